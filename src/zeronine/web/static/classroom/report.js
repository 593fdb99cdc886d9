// A report's Print button, and the time zone that its days and weeks are counted in.

const printButton = document.querySelector("[data-print]");
printButton?.removeAttribute("hidden");
printButton?.addEventListener("click", () => window.print());

const minutes = -new Date().getTimezoneOffset();
const zone = `zeronine_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone ?? ""}:${minutes}`;
const isKept = () => document.cookie.split("; ").includes(zone);

if (!isKept()) {
  document.cookie = `${zone}; path=/teach; max-age=31536000; samesite=lax`;
  const drawnIn = Number(document.querySelector("[data-offset]")?.getAttribute("data-offset"));
  // A browser that refuses the cookie would otherwise reload for ever.
  if (isKept() && drawnIn !== minutes) location.reload();
}
