// Runs first, in any browser at all. Unless it marks the page, the paper kits show in place of play.

if (
  window.WebAssembly &&
  "Tag" in WebAssembly &&
  "DecompressionStream" in window &&
  "adoptedStyleSheets" in document &&
  "Worker" in window
)
  document.documentElement.setAttribute("data-can-play", "");
