// "Copy link" buttons. The clipboard API is missing on plain HTTP; the old way works there too.

import { find, h } from "./lib/dom.js";
import { say } from "./lib/words.js";

/** @param {import("./lib/mounting.js").Page} page */
export function mount(page) {
  page.listen(document, "click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-copy]");
    if (!(button instanceof HTMLElement)) return;
    const link = button.dataset.copy ?? "";
    const box = /** @type {HTMLInputElement} */ (h("input.unseen", { value: link, readonly: "" }));
    button.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button.focus();
    find("#status").textContent = copied
      ? say("Copied: {link}", { link })
      : say("Copy this link: {link}", { link });
  });
}
