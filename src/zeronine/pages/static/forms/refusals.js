// The reason that a form was refused is brought into view, and given to a screen reader.

import { findAll } from "../lib/dom.js";

export function showRefusal() {
  // A page's standing warnings come before its forms.
  const reason = findAll('main .notice[role="alert"]:not([hidden])').pop();
  if (!reason) return;
  // An alert that arrives with its page is often not spoken. What has the focus always is.
  const field = document.querySelector("main [autofocus]");
  if (field) field.setAttribute("aria-describedby", (reason.id ||= "refusal"));
  else {
    reason.tabIndex = -1;
    reason.focus({ preventScroll: true });
  }
  reason.scrollIntoView({ block: "center" });
}
