// A report's Print button, and the time zone that its days and weeks are counted in.

import { find } from "../../../pages/static/lib/dom.js";

export function mount() {
  const printButton = document.querySelector("[data-print]");
  printButton?.removeAttribute("hidden");
  printButton?.addEventListener("click", () => window.print());

  const minutes = -new Date().getTimezoneOffset();
  const zone = `zeronine_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone ?? ""}:${minutes}`;
  const isKept = () => document.cookie.split("; ").includes(zone);

  if (!isKept()) {
    const { cookiePath, offset } = find("[data-offset]").dataset;
    document.cookie = `${zone}; path=${cookiePath}; max-age=31536000; samesite=lax`;
    // A browser that refuses the cookie would otherwise reload for ever.
    if (isKept() && Number(offset) !== minutes) location.reload();
  }
}
