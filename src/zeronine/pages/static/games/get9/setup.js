// Keeps Get 9's choices possible together, and hides those that do not apply.

import { offerTargets } from "../../forms/targets.js";
import { find, findAll } from "../../lib/dom.js";

const LEAST_FOR_TWO_DICE = 20;

export function mount() {
  const form = /** @type {HTMLFormElement} */ (find("main form"));

  /** @param {string} name @param {string} value */
  const radio = (name, value) =>
    /** @type {HTMLInputElement} */ (find(`[name="${name}"][value="${value}"]`));

  /** Choices that had to give way, and come back when they can. @type {Set<HTMLInputElement>} */
  const displaced = new Set();
  let isAsItCame = true;

  /** @param {HTMLInputElement} choice @param {boolean} impossible @param {HTMLInputElement} instead */
  function ruleOut(choice, impossible, instead) {
    choice.disabled = impossible;
    // A form that comes with it ruled out holds what the last game had to have, not what was chosen.
    if (impossible && (choice.checked || isAsItCame)) {
      displaced.add(choice);
      instead.checked = true;
    } else if (!impossible && displaced.delete(choice)) choice.checked = true;
  }

  /** Faces that nobody has changed start as the level's own. */
  function followLevel() {
    /** @type {Record<string, string>} */
    const usual = JSON.parse(find("#own-faces").dataset.usual ?? "");
    const wanted = usual[String(new FormData(form).get("level"))];
    for (const die of findAll(".faces-of-die")) {
      const faces = /** @type {HTMLSelectElement[]} */ (findAll("select", die));
      const untouched = Object.values(usual).includes(faces.map((face) => face.value).join(""));
      if (untouched) faces.forEach((face, side) => (face.value = wanted[side]));
    }
  }

  function reconcile() {
    if (radio("faces", "usual").checked) followLevel();
    const seats = new FormData(form).getAll("seat").filter(Boolean);
    const players = seats.length;
    const isBig = offerTargets(form) >= LEAST_FOR_TWO_DICE;
    ruleOut(
      radio("dice", "1"),
      radio("level", "advanced").checked || seats.includes("team") || isBig,
      radio("dice", "2"),
    );
    ruleOut(radio("deck", "half"), players > 4, radio("deck", "full"));

    find("#crowded").hidden = players <= (radio("deck", "half").checked ? 3 : 6);
    for (const part of findAll("[data-as-published]"))
      part.hidden = radio("style", "lively").checked;
    find("[data-lively]").hidden = !radio("style", "lively").checked;
    find("#own-faces").hidden = !radio("faces", "own").checked;
    find("#die-1").hidden = radio("dice", "1").checked;
  }

  radio("style", "published").addEventListener(
    "change",
    () => (radio("target", "9").checked = true),
  );
  form.addEventListener("change", reconcile);
  form.addEventListener("seated", reconcile);
  reconcile();
  isAsItCame = false;
}
