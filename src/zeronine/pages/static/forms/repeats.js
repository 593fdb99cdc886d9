// Tells a slip of the hand from a wish to do something again.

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
}
