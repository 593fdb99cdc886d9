// Tells a slip of the hand from a wish to do something again.

import { findAll } from "../lib/dom.js";

/** Longer than the slowest double tap, which a browser counts as two single ones. */
const SETTLING_MS = 700;

/** @param {import("../lib/mounting.js").Page} page */
export function watchForRepeats(page) {
  // A quick host shows the next page between the two halves of a double tap. There, "Resume" lies
  // where "Pause all" did.
  let isFirst = true;
  /** @param {MouseEvent} event */
  function dropSecondHalf(event) {
    if (isFirst && event.detail === 2) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    isFirst = false;
  }
  page.listen(window, "click", dropSecondHalf, true);

  // A page marks what has just changed under the finger. Its buttons wait a moment.
  for (const changed of findAll("[data-settling]")) {
    /** @param {Event} event */
    const hold = (event) => changed.hasAttribute("data-settling") && event.preventDefault();
    for (const button of findAll("button", changed)) page.listen(button, "click", hold);
    page.after(SETTLING_MS, () => changed.removeAttribute("data-settling"));
  }
}
