// Keeps Get 9's choices possible together, and hides those that do not apply.

import { answerTo, offerTargets, radiosFor } from "../../forms/targets.js";
import { find, findAll } from "../../lib/dom.js";
import { OwnLevels } from "./own_levels.js";

const LEAST_FOR_TWO_DICE = 20;
const IN_THE_BOX = {
  target: "9",
  dice: "2",
  deck: "full",
  blank: "turn",
  refill: "no",
  faces: "usual",
};

export function mount() {
  const form = /** @type {HTMLFormElement} */ (find("main form"));
  const shared = find("#shared-level");
  // A lesson's form has no seats.
  const own = document.querySelector("#own-levels") && new OwnLevels(keepPossible);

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

  /** @param {HTMLElement} row a level, dice and a target @param {boolean} hasTeam */
  function keepPossible(row, hasTeam) {
    const isBig = offerTargets(row) >= LEAST_FOR_TWO_DICE;
    const [one, two] = radiosFor("dice", row);
    ruleOut(one, answerTo("level", row) === "advanced" || hasTeam || isBig, two);
  }

  /** Faces that nobody has changed start as the level's own. */
  function followLevel() {
    /** @type {Record<string, string>} */
    const usual = JSON.parse(find("#own-faces").dataset.usual ?? "");
    const wanted = usual[answerTo("level", shared)] ?? usual.beginner;
    findAll(".faces-of-die").forEach((_, die) => {
      const names = [...wanted].map((_, side) => `face_${die}_${side}`);
      const untouched = Object.values(usual).includes(
        names.map((name) => answerTo(name, form)).join(""),
      );
      if (untouched) names.forEach((name, side) => (radio(name, wanted[side]).checked = true));
    });
  }

  /** @param {HTMLElement[]} rows */
  function advise(rows) {
    const dice = new Set(rows.map((row) => answerTo("dice", row)));
    const isEven = radio("even", "yes").checked;
    const isAnyoneSafe = findAll("[data-safe] :checked:enabled").length > 0;
    const couldBeBig = !dice.has("1") || (dice.has("2") && !isAnyoneSafe);
    find("#our-target").hidden = rows.every((row) => answerTo("target", row) === IN_THE_BOX.target);
    find("#big-head-start").hidden = !(isEven && couldBeBig && (own?.people.length ?? 0) > 1);
    find("#uneven-dice").hidden = isEven || dice.size < 2;
  }

  function reconcile() {
    if (radio("faces", "usual").checked) followLevel();
    const seats = new FormData(form).getAll("seat").filter(Boolean);
    const players = seats.length;
    keepPossible(shared, seats.includes("team"));
    ruleOut(radio("deck", "half"), players > 4, radio("deck", "full"));
    const rows = own?.draw() ?? [shared];
    if (own) advise(rows);

    find("#crowded").hidden = players <= (radio("deck", "half").checked ? 3 : 6);
    for (const part of findAll("[data-as-published]"))
      part.hidden = radio("style", "lively").checked;
    find("[data-lively]").hidden = !radio("style", "lively").checked;
    find("#own-faces").hidden = !radio("faces", "own").checked;
    find("#die-1").hidden = rows.every((row) => answerTo("dice", row) === "1");
  }

  /** What "As published" took the place of, for "Lively" to bring back. */
  let replaced = [radio("deck", "half")];

  radio("style", "published").addEventListener("change", () => {
    if (!own) return void (radio("target", IN_THE_BOX.target).checked = true);
    replaced = Object.keys(IN_THE_BOX).map((name) =>
      radio(name, answerTo(name, radiosFor(name, shared).length ? shared : form)),
    );
    for (const [name, value] of Object.entries(IN_THE_BOX)) radio(name, value).checked = true;
    displaced.clear();
    own.switchOff();
    radio("even", "yes").checked = false;
  });
  radio("style", "lively").addEventListener("change", () => {
    if (own) for (const choice of replaced) choice.checked = true;
  });
  form.addEventListener("change", reconcile);
  form.addEventListener("recalled", () => displaced.clear());
  form.addEventListener("seated", (event) => {
    own?.reseat(/** @type {CustomEvent} */ (event).detail);
    reconcile();
  });
  reconcile();
  isAsItCame = false;
}
