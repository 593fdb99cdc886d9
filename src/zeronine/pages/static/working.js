// A button whose answer takes seconds says that it has been heard.

import { find, findAll } from "./lib/dom.js";

const DOWNLOAD_MS = 10000;

/** @param {import("./lib/mounting.js").Page} page */
export function mount(page) {
  const note = find("#working");
  let keep = () => {};

  function clear() {
    note.textContent = "";
  }

  for (const button of findAll("[data-working]")) {
    button.addEventListener("click", () => {
      keep();
      note.textContent = button.dataset.working ?? "";
      // A download leaves the page where it is, and no event tells of its arrival.
      if ("download" in button.dataset) keep = page.after(DOWNLOAD_MS, clear);
    });
  }

  // Back may bring the page back just as it was left.
  page.listen(window, "pagehide", clear);
}
