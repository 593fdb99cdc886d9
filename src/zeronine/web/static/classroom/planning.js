// The lesson form shows only the choices that apply.

import { find, findAll } from "../../../pages/static/lib/dom.js";

export function mount() {
  const form = /** @type {HTMLFormElement} */ (find("#free"));

  function showWhatApplies() {
    const answers = new FormData(form);
    /** @type {Record<string, string>} */
    const chosen = {
      forKind: String(answers.get("kind")),
      forPairing: String(answers.get("pairing")),
      forGame: String(answers.get("preset")).split(":")[0],
    };
    for (const part of findAll("[data-for-kind], [data-for-game]")) {
      part.hidden = Object.entries(chosen).some(
        ([name, answer]) => part.dataset[name]?.split(" ").includes(answer) === false,
      );
    }
  }

  for (const rules of findAll("[data-rules]")) {
    rules.addEventListener("change", ({ target }) => {
      const changed = /** @type {HTMLInputElement} */ (target).name;
      if (rules.dataset.rules?.split(" ").includes(changed))
        findAll('[name="preset"]', rules)[0].click();
    });
  }

  form.addEventListener("change", showWhatApplies);
  showWhatApplies();
}
