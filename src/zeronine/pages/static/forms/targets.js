// Offers only the targets that suit the chosen level.

import { find, findAll } from "../lib/dom.js";

/** @param {HTMLFormElement} form @returns {number} the target that is then chosen */
export function offerTargets(form) {
  const { targets = "", usual } = find("[data-targets]").dataset;
  /** @type {number[]} */
  const offered = JSON.parse(targets)[String(new FormData(form).get("level"))];
  const choices = /** @type {HTMLInputElement[]} */ (findAll('[name="target"]', form));
  const isOffered = (/** @type {HTMLInputElement} */ choice) => offered.includes(+choice.value);
  const isLost = choices.some((choice) => choice.checked && !isOffered(choice));
  for (const choice of choices) {
    /** @type {HTMLElement} */ (choice.closest("label")).hidden = !isOffered(choice);
    if (isLost) choice.checked = choice.value === usual;
  }
  return Number(new FormData(form).get("target"));
}

export function mount() {
  const form = /** @type {HTMLFormElement} */ (find("[data-targets]").closest("form"));
  form.addEventListener("change", () => offerTargets(form));
  offerTargets(form);
}
