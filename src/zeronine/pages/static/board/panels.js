// The dialogs and the side panel. Safari 15 has no <dialog>, so focus is kept in by hand.

import { find, findAll } from "../lib/dom.js";
import { isOn, turn } from "../lib/settings.js";
import { readAloud, wordsOf } from "../lib/voice.js";

/** @type {HTMLElement | undefined} */
let opener;

export function openDialog() {
  return findAll(".veil:not([hidden])").shift();
}

/** @param {HTMLElement} dialog @param {boolean} open */
function show(dialog, open) {
  dialog.hidden = !open;
  find(".room").toggleAttribute("inert", open);
  (open ? findAll("[data-close]", dialog)[0] : opener)?.focus();
  if (open) readAloud(wordsOf(dialog));
}

/** @param {HTMLElement} dialog @param {KeyboardEvent} event */
function keepInside(dialog, event) {
  if (event.key === "Escape") show(dialog, false);
  if (event.key !== "Tab") return;
  const stops = findAll("button, a, input, select", dialog).filter((each) => each.offsetParent);
  const [last, first] = event.shiftKey ? [stops[0], stops.pop()] : [stops.pop(), stops[0]];
  if (document.activeElement === last || !dialog.contains(document.activeElement)) {
    event.preventDefault();
    first?.focus();
  }
}

/**
 * @param {import("../lib/mounting.js").Page} page
 * @param {() => void} redraw fills whichever panel has opened
 */
export function wirePanels(page, redraw) {
  page.onLeaving(() => (opener = undefined));
  page.listen(document, "click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-open]");
    if (!(button instanceof HTMLElement)) return;
    opener = button;
    find(`#${button.dataset.open}`).hidden = false;
    redraw();
    show(find(`#${button.dataset.open}`), true);
  });
  for (const dialog of findAll(".veil")) {
    dialog.addEventListener("click", ({ target }) => {
      const closes = target instanceof Element && target.closest("[data-close]");
      if (closes || target === dialog) show(dialog, false);
    });
  }
  page.listen(document, "keydown", (event) => {
    const dialog = openDialog();
    if (dialog) keepInside(dialog, event);
  });

  for (const toggle of findAll("[data-setting]")) {
    const name = toggle.dataset.setting ?? "";
    toggle.setAttribute("aria-pressed", `${isOn(name)}`);
    toggle.addEventListener("click", () => {
      turn(name, !isOn(name));
      toggle.setAttribute("aria-pressed", `${isOn(name)}`);
    });
  }

  const [side, sideButton] = [find("#side"), find("#side-button")];
  const toggleSide = () => {
    side.hidden = !side.hidden;
    find(".room").classList.toggle("with-side", !side.hidden);
    sideButton.setAttribute("aria-expanded", `${!side.hidden}`);
    sideButton.focus();
    redraw();
  };
  for (const button of [sideButton, find("#side-close")])
    button.addEventListener("click", toggleSide);
  for (const part of [sideButton, side]) {
    part.addEventListener("keydown", ({ key }) => key === "Escape" && !side.hidden && toggleSide());
  }
}
