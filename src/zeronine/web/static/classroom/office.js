// Small comforts on the pages for accounts and classes. Each page works as a plain form too.

import { findAll } from "../../../pages/static/lib/dom.js";
import { watchClassList } from "./class_list.js";

/** @param {import("../../../pages/static/lib/mounting.js").Page} page */
export function mount(page) {
  for (const button of findAll("[data-reveal]")) {
    const input = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
    button.addEventListener("click", () => {
      const show = input.type === "password";
      input.type = show ? "text" : "password";
      button.setAttribute("aria-pressed", `${show}`);
    });
  }

  for (const button of findAll("[data-print]")) button.addEventListener("click", () => print());

  for (const all of /** @type {HTMLInputElement[]} */ (findAll("[data-all]"))) {
    const column = /** @type {HTMLInputElement[]} */ (findAll(`[name^="${all.dataset.all}-"]`));
    const isTick = all.type === "checkbox";
    if (isTick) all.checked = column.every((each) => each.checked);
    all.addEventListener("change", () => {
      for (const each of column) {
        if (isTick) each.checked = all.checked;
        else each.value = all.value;
      }
    });
  }

  // The page has other forms and links, and any of them would lose unsaved ticks.
  for (const form of findAll("#saved")) {
    let unsaved = false;
    form.addEventListener("change", () => (unsaved = true));
    form.addEventListener("submit", () => (unsaved = false));
    page.listen(window, "beforeunload", (event) => unsaved && event.preventDefault());
  }

  watchClassList(page);
}
