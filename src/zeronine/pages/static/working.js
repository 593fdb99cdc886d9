// A button whose answer takes seconds says that it has been heard.

import { find, findAll } from "./lib/dom.js";

const DOWNLOAD_MS = 10000;

const note = find("#working");
let timer = 0;

function clear() {
  note.textContent = "";
}

for (const button of findAll("[data-working]")) {
  button.addEventListener("click", () => {
    clearTimeout(timer);
    note.textContent = button.dataset.working ?? "";
    // A download leaves the page where it is, and no event tells of its arrival.
    if ("download" in button.dataset) timer = window.setTimeout(clear, DOWNLOAD_MS);
  });
}

// Back may bring the page back just as it was left.
window.addEventListener("pagehide", clear);
