// The map opens where she is. With "Read to me" on, it names whatever she points at.

import { mount as bringIntoView } from "./in_view.js";
import { findAll } from "./lib/dom.js";
import { readAloud } from "./lib/voice.js";

export function mount() {
  bringIntoView();
  for (const link of findAll(".trail-map a")) {
    const name = (link.querySelector(".stop-name") ?? link).textContent?.trim() ?? "";
    link.addEventListener("focus", () => readAloud([name]));
    // A map that scrolls under a resting pointer must not talk over the page's own words.
    let isNamed = false;
    link.addEventListener("pointerleave", () => (isNamed = false));
    link.addEventListener("pointermove", () => {
      if (!isNamed) readAloud([name]);
      isNamed = true;
    });
  }
}
