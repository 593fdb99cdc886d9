// Keeps Get 9's choices possible together, and hides those that do not apply.

import { find, findAll } from "../../lib/dom.js";

const form = /** @type {HTMLFormElement} */ (find("form"));

/** @param {string} name @param {string} value */
const radio = (name, value) =>
  /** @type {HTMLInputElement} */ (find(`[name="${name}"][value="${value}"]`));

function reconcile() {
  const players = new FormData(form).getAll("seat").filter(Boolean).length;
  radio("dice", "1").disabled = radio("level", "advanced").checked;
  if (radio("dice", "1").disabled) radio("dice", "2").checked = true;
  radio("deck", "half").disabled = players > 4;
  if (radio("deck", "half").disabled) radio("deck", "full").checked = true;

  find("#crowded").hidden = players <= (radio("deck", "half").checked ? 3 : 6);
  for (const part of findAll("[data-as-published]")) part.hidden = radio("style", "lively").checked;
  find("#own-faces").hidden = !radio("faces", "own").checked;
  find("#die-1").hidden = radio("dice", "1").checked;
}

form.addEventListener("change", reconcile);
form.addEventListener("seated", reconcile);
reconcile();
