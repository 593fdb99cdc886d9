// Tapping a card or a die types it into the box above.

import { findAll } from "../lib/dom.js";

export function mount() {
  for (const palette of findAll(".palette")) {
    const box = /** @type {HTMLInputElement} */ (findAll("input", palette)[0]);
    palette.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (!button) return;
      const pieces = box.value.split(/[\s,]+/).filter(Boolean);
      box.value = (
        button.dataset.piece ? [...pieces, button.dataset.piece] : pieces.slice(0, -1)
      ).join("  ");
      box.scrollLeft = box.scrollWidth;
    });
  }
}
