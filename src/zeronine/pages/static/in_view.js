// Opens a long page at the part that matters.

/** It waits until the host has done its own scrolling. */
export function mount() {
  queueMicrotask(() =>
    document.querySelector("[data-in-view]")?.scrollIntoView({ block: "center" }),
  );
}
