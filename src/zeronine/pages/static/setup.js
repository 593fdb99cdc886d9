// The set-up form works without this. With it, seats are added by a tap and show their animals.

import { art, find, findAll, patch } from "./lib/dom.js";

export function mount() {
  const list = find(".seats");
  const rows = findAll("li", list);
  const selects = rows.map((row) => /** @type {HTMLSelectElement} */ (row.querySelector("select")));
  const adders = findAll("[data-add]");
  const people = (list.dataset.people ?? "").split(" ");
  const learners = (list.dataset.learners ?? "").split(" ").filter(Boolean);
  const bots = (list.dataset.bots ?? "").split(" ");
  const spare = (list.dataset.spare ?? "").split(" ");
  /** @type {Record<string, string>} */
  const faces = JSON.parse(list.dataset.faces ?? "{}");
  const botKinds = (list.dataset.botKinds ?? "").split(" ");
  const teamUp = find("#team-up");
  const team = /** @type {HTMLSelectElement[]} */ (findAll("#team select"));

  const taken = () => selects.map((select) => select.value).filter(Boolean);

  /** Who sits in a seat of this kind. @param {string} kind */
  const childrenIn = (kind) =>
    kind === "team" ? [team[0]?.value ?? "", team[1]?.value ?? ""] : [kind];

  /** This device's learners who have no seat yet. */
  function standing() {
    const seated = taken().flatMap(childrenIn);
    return learners.filter((animal) => !seated.includes(animal));
  }

  /** @param {string[]} kinds */
  function seat(kinds) {
    const children = kinds.map(childrenIn);
    const used = children.flat().filter((child) => learners.includes(child));
    /** As the server does it: a learner keeps their animal, and the rest take what is left. @param {string} child */
    function animalOf(child) {
      if (learners.includes(child)) return child;
      const face = faces[child] ?? (kinds.includes("buddy") ? spare[0] : faces.buddy);
      const animals = botKinds.includes(child) ? [face, ...spare] : [...people, ...bots];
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
    list.dispatchEvent(new Event("seated", { bubbles: true }));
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
      const kind = adder.dataset.add ?? "";
      seat([...taken(), kind === "person" ? (standing()[0] ?? kind) : kind]);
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
    // Whoever had the seat stays in it, so that their progress is still kept.
    const pair = [learners.includes(kinds[index]) ? kinds[index] : "", standing()[0] ?? ""];
    team.forEach((select, role) => (select.value = pair[role]));
    seat(kinds.map((kind, other) => (other === index ? "team" : kind)));
    selects[index].focus();
  });

  seat(taken());
}
