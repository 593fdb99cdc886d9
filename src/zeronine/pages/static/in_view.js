// Opens a long page at the part that matters: in the middle, or "nearest" for the least scrolling.

/** It waits until the host has done its own scrolling. */
export function mount() {
  const part = document.querySelector("[data-in-view]");
  const block = part?.getAttribute("data-in-view") === "nearest" ? "nearest" : "center";
  queueMicrotask(() => part?.scrollIntoView({ block }));
}
