// The set-up form's seats. Tap a seat, and then the face of whoever is to have it.

import { byKey, find, findAll, h, patch } from "./lib/dom.js";
import { readAloud } from "./lib/voice.js";
import { say } from "./lib/words.js";
import { lineUp, portraitOf } from "./setting_up/line_up.js";

/** @import { Cast, Player } from "./setting_up/line_up.js" */

const FEWEST_PLAYERS = 2;
const ROLES = ["finder", "grower"];

/** @param {string} selector */
const inputs = (selector) => /** @type {HTMLInputElement[]} */ (findAll(`main input${selector}`));

export function mount() {
  const form = /** @type {HTMLFormElement} */ (find("main form"));
  /** @type {Cast} */
  const cast = JSON.parse(find("#cast").textContent ?? "");
  const fields = inputs('[name="seat"]');
  const kinds = () => fields.map((field) => field.value).filter(Boolean);
  const team = () => ROLES.map((role) => String(new FormData(form).get(role) ?? ""));
  const players = () => lineUp(kinds(), team(), cast);
  /** The seat that the faces are for. At first that is her opponent's. */
  let chosen = Math.min(1, kinds().length - 1);

  /** A learner of this device who has no seat yet. */
  function standing() {
    const seated = players().flatMap((player) => player.animals);
    return cast.learners.find((animal) => !seated.includes(animal));
  }

  /** @param {string[]} next @param {number[]} from the seat that each had, or -1 */
  function seat(next, from = next.map((_, index) => index)) {
    fields.forEach((field, index) => (field.value = next[index] ?? ""));
    draw();
    const detail = { players: players(), from, usual: cast.usual };
    form.dispatchEvent(new CustomEvent("seated", { detail }));
  }

  /** @param {string} kind */
  function put(kind) {
    const before = players();
    const isLastChild = before.every((player, index) => player.isHere === (index === chosen));
    // The bots that are kept for grown-ups are on offer whichever seat is chosen.
    if (isLastChild && cast.bots.includes(kind)) chosen = chosen ? 0 : 1;
    if (kind === "friend" && before[chosen].isHere) return;
    const next = kinds();
    next[chosen] = kind === "friend" ? (standing() ?? "person") : kind;
    if (isLastChild && kind in cast.usual) recall(cast.usual[kind]);
    const isNew = (/** @type {number} */ index) => next[index] !== before[index].kind;
    seat(
      next,
      next.map((_, index) => (isNew(index) ? -1 : index)),
    );
    if (kind === "friend" && find("#rivals").hidden) byKey(`seat-${chosen}`)?.focus();
  }

  /** @param {Record<string, string>} answers */
  function recall(answers) {
    for (const radio of inputs('[type="radio"]'))
      if (answers[radio.name] === radio.value && !ROLES.includes(radio.name)) radio.checked = true;
    form.dispatchEvent(new Event("recalled"));
  }

  /** @param {Player} player */
  function noteOn({ kind, isBot }) {
    const offered = findAll(`[data-kind="${kind}"]`)[0];
    if (isBot) return (offered.querySelector("small") ?? offered).textContent;
    if (kind === "guest") return say("on another device");
    return kind === "person" && say("Visitor");
  }

  /** @param {Player} player @param {number} index */
  function drawSeat(player, index) {
    const onclick = () => ((chosen = index), draw());
    return h(
      "li",
      { key: `place-${index}` },
      h(
        "button.seat",
        { key: `seat-${index}`, "aria-pressed": index === chosen, onclick },
        h("span.unseen", {}, `${say("Player {number}", { number: index + 1 })}: `),
        portraitOf(player),
        h("span.called", {}, `${player.name} `, h("small", {}, noteOn(player))),
      ),
    );
  }

  function draw() {
    const all = players();
    const [player, others] = [all[chosen], all.filter((_, index) => index !== chosen)];
    const taken = others.flatMap(({ kind }) => (kind === "team" ? team() : [kind]));
    const number = chosen + 1;
    patch(find(".seats"), all.map(drawSeat));
    find("#picker").setAttribute("aria-label", say("Who is player {number}?", { number }));
    find("#rivals").hidden = player.isHere && !others.some((each) => each.isHere);
    find("#children").hidden = !player.isHere || player.kind === "team";
    find("#team").hidden = player.kind !== "team";
    for (const face of findAll("[data-kind]")) {
      const { kind = "" } = face.dataset;
      const isChosen = kind === "friend" ? player.isHere : kind === player.kind;
      face.setAttribute("aria-pressed", String(isChosen));
      face.toggleAttribute("disabled", kind in cast.names && taken.includes(kind));
    }
    ROLES.forEach((role, place) => {
      const elsewhere = [...kinds(), team()[1 - place]].filter(Boolean);
      for (const radio of inputs(`[name="${role}"]`))
        radio.disabled = !radio.checked && elsewhere.includes(radio.value);
    });
    for (const adder of findAll("[data-add]")) adder.hidden = all.length >= fields.length;
    find("#team-up").setAttribute("aria-pressed", String(kinds().includes("team")));
    find("#remove").hidden = all.length <= FEWEST_PLAYERS;
    find("#remove span").textContent = say("Remove {name}", { name: player.name });
    find("#about-even").hidden = !inputs('[name="even"]')[0].checked;
  }

  /** Whoever had the seat stays in it, so that their progress is still kept. */
  function toggleTeam() {
    const next = kinds();
    if (next.includes("team")) {
      chosen = next.indexOf("team");
      next[chosen] = team()[0] || "person";
    } else {
      const first = players().findIndex((player) => player.isHere);
      chosen = Math.max(0, first);
      const pair = [next[chosen] in cast.names ? next[chosen] : "", standing() ?? ""];
      ROLES.forEach(
        (role, at) => (inputs(`[name="${role}"][value="${pair[at]}"]`)[0].checked = true),
      );
      next[chosen] = "team";
    }
    seat(next);
  }

  for (const face of findAll("[data-kind]"))
    face.addEventListener("click", () => put(face.dataset.kind ?? ""));

  for (const adder of findAll("[data-add]")) {
    adder.addEventListener("click", () => {
      const [kind, before] = [adder.dataset.add ?? "", kinds()];
      chosen = before.length;
      seat([...before, kind === "person" ? (standing() ?? kind) : kind], [...before.keys(), -1]);
      if (adder.hidden) byKey(`seat-${chosen}`)?.focus();
    });
  }

  find("#remove").addEventListener("click", () => {
    const before = kinds();
    const staying = [...before.keys()].filter((index) => index !== chosen);
    chosen = Math.max(0, chosen - 1);
    seat(
      staying.map((index) => before[index]),
      staying,
    );
    byKey(`seat-${chosen}`)?.focus();
  });

  find("#team-up").addEventListener("click", toggleTeam);
  find("#team").addEventListener("change", () => seat(kinds()));
  form.addEventListener("change", draw);
  form.addEventListener("click", ({ target }) => {
    const tapped = target instanceof Element && target.closest(".option, .face, .seat");
    const called = tapped && tapped.querySelector(".called");
    if (called) readAloud([called.textContent ?? ""]);
  });
  seat(kinds());
}
