// Tells a slip of the hand from a wish to do something again.

import { findAll } from "../lib/dom.js";
import { newId } from "../lib/post.js";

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

  // A form with `once` in its address makes one thing however often it is sent. After Back, it is
  // meant to make another.
  page.listen(window, "pageshow", ({ persisted }) => {
    for (const form of persisted ? findAll('form[action*="?once="]') : [])
      form.setAttribute("action", `${form.getAttribute("action")?.split("?")[0]}?once=${newId()}`);
  });
}
