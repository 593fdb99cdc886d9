// The set-up form works without this. With it, seats are added by a tap and show their animals.

import { art, find, findAll, patch } from "./lib/dom.js";

const list = find(".seats");
const rows = findAll("li", list);
const selects = rows.map((row) => /** @type {HTMLSelectElement} */ (row.querySelector("select")));
const adders = findAll("[data-add]");
const people = (list.dataset.people ?? "").split(" ");
const bots = (list.dataset.bots ?? "").split(" ");
const botKinds = (list.dataset.botKinds ?? "").split(" ");
const teamUp = find("#team-up");

const taken = () => selects.map((select) => select.value).filter(Boolean);

/** @param {string[]} kinds */
function seat(kinds) {
  const team = ["finder", "grower"].map((role) => findAll(`[name="${role}"]`)[0] ?? null);
  const children = kinds.map((kind) =>
    kind === "team"
      ? team.map((select) => /** @type {HTMLSelectElement | null} */ (select)?.value ?? "")
      : [kind],
  );
  const used = children.flat().filter((child) => people.includes(child));
  /** As the server does it: a learner keeps their animal, and the rest take what is left. @param {string} child */
  function animalOf(child) {
    if (people.includes(child)) return child;
    const animals = botKinds.includes(child)
      ? [...bots, ...[...people].reverse()]
      : [...people, ...bots];
    used.push(animals.find((animal) => !used.includes(animal)) ?? "");
    return used[used.length - 1];
  }
  find("#team").hidden = !kinds.includes("team");
  teamUp.hidden = kinds.includes("team");
  rows.forEach((row, index) => {
    selects[index].value = kinds[index] ?? "";
    row.hidden = !kinds[index];
    patch(
      findAll(".portrait", row)[0],
      (children[index] ?? []).map((child) => art(animalOf(child), "animal")),
    );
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

find("#team").addEventListener("change", () => seat(taken()));
teamUp.addEventListener("click", () => {
  const kinds = taken();
  const index = Math.max(
    0,
    kinds.findIndex((kind) => kind !== "guest" && !botKinds.includes(kind)),
  );
  seat(kinds.map((kind, other) => (other === index ? "team" : kind)));
  selects[index].focus();
});

seat(taken());
