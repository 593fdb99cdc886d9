// Offers only the targets that suit the chosen level.

import { find, findAll } from "../lib/dom.js";

/** The radio buttons for one question, which a seat's own copies name as `data-for`.
 * @param {string} name @param {ParentNode} within */
export function radiosFor(name, within) {
  const selector = `[type="radio"]:is([name="${name}"], [data-for="${name}"])`;
  return /** @type {HTMLInputElement[]} */ (findAll(selector, within));
}

/** @param {string} name @param {ParentNode} within */
export const answerTo = (name, within) =>
  radiosFor(name, within).find((radio) => radio.checked)?.value ?? "";

/** @param {ParentNode} within one level and its targets @returns {number} the one then chosen */
export function offerTargets(within) {
  const { targets = "", usual } = findAll("[data-targets]", within)[0].dataset;
  /** @type {number[]} */
  const offered = JSON.parse(targets)[answerTo("level", within)] ?? [Number(usual)];
  const isLost = !offered.includes(Number(answerTo("target", within)));
  for (const choice of radiosFor("target", within)) {
    /** @type {HTMLElement} */ (choice.closest("label")).hidden = !offered.includes(+choice.value);
    if (isLost) choice.checked = choice.value === usual;
  }
  return Number(answerTo("target", within));
}

export function mount() {
  const form = /** @type {HTMLFormElement} */ (find("[data-targets]").closest("form"));
  form.addEventListener("change", () => offerTargets(form));
  offerTargets(form);
}
