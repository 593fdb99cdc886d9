// The set-up form works without this. With it, seats are added by a tap and show their animals.

import { art, find, findAll, patch } from "./lib/dom.js";

const list = find(".seats");
const rows = findAll("li", list);
const selects = rows.map((row) => /** @type {HTMLSelectElement} */ (row.querySelector("select")));
const adders = findAll("[data-add]");
const people = (list.dataset.people ?? "").split(" ");
const bots = (list.dataset.bots ?? "").split(" ");

const taken = () => selects.map((select) => select.value).filter(Boolean);

/** @param {string[]} kinds */
function seat(kinds) {
  /** @type {string[]} */
  const used = [];
  rows.forEach((row, index) => {
    const kind = kinds[index] ?? "";
    const isBot =
      Boolean(kind) && !adders.some((each) => each.dataset.add === kind && !each.dataset.bot);
    const animals = isBot ? [...bots, ...[...people].reverse()] : [...people, ...bots];
    used.push(animals.find((animal) => !used.includes(animal)) ?? "");
    selects[index].value = kind;
    row.hidden = !kind;
    patch(findAll(".portrait", row)[0], [art(used[index], "animal")]);
    findAll("[data-remove]", row)[0].hidden = kinds.length <= 2;
  });
  for (const adder of adders) adder.hidden = kinds.length >= rows.length;
  list.dispatchEvent(new CustomEvent("seated", { bubbles: true, detail: kinds.length }));
}

rows.forEach((row, index) => {
  selects[index].addEventListener("change", () => seat(taken()));
  findAll("[data-remove]", row)[0].addEventListener("click", () => {
    seat(taken().filter((_, other) => other !== index));
    selects[Math.max(0, index - 1)].focus();
  });
});

for (const adder of adders) {
  adder.addEventListener("click", () => {
    seat([...taken(), adder.dataset.add ?? ""]);
    if (adder.hidden) selects[selects.length - 1].focus();
  });
}

seat(taken());
