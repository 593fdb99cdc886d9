// Each child's own level, dice and target on the set-up form, and who is safe from steals.

import { answerTo, radiosFor } from "../../forms/targets.js";
import { find, findAll, h, patch, withArt } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { facesOf, portraitOf } from "../../setting_up/line_up.js";

/** @import { Player, Seated } from "../../setting_up/line_up.js" */

const QUESTIONS = ["level", "dice", "target"];

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (find(`main [name="${name}"]`));

/** The answers are in fields such as `level_0`. A row of pictures for each child edits them. */
export class OwnLevels {
  /** @param {(row: HTMLElement, hasTeam: boolean) => void} keepPossible */
  constructor(keepPossible) {
    this.keepPossible = keepPossible;
    /** @type {Player[]} */
    this.players = [];
    /** By seat. @type {Map<number, HTMLElement>} */
    this.rows = new Map();
  }

  get people() {
    return [...this.players.keys()].filter((seat) => !this.players[seat].isBot);
  }

  get areOn() {
    return field("own_levels").checked && this.people.length > 1;
  }

  /** Answers move with their child, and a newcomer brings those that she usually gives.
   * @param {Seated} seated */
  reseat({ players, from, usual }) {
    const answers = players.map(({ kind }, seat) => {
      if (from[seat] < 0) return usual[kind] ?? {};
      const held = QUESTIONS.map((name) => [name, field(`${name}_${from[seat]}`).value]);
      return { ...Object.fromEntries(held), safe: field(`safe_${from[seat]}`).checked && "yes" };
    });
    this.players = players;
    answers.forEach((own, seat) => {
      for (const name of QUESTIONS) field(`${name}_${seat}`).value = own[name] ?? "";
      field(`safe_${seat}`).checked = own.safe === "yes";
    });
    const shared = (/** @type {string} */ name) => answerTo(name, find("#shared-level"));
    const differs = (/** @type {number} */ seat) =>
      from[seat] < 0 &&
      QUESTIONS.some((name) => (answers[seat][name] ?? shared(name)) !== shared(name));
    if (this.people.length > 1 && this.people.some(differs) && !this.areOn) {
      // Those who were here first stay at the level that is showing.
      for (const seat of this.people.filter((each) => from[each] >= 0))
        for (const name of QUESTIONS) field(`${name}_${seat}`).value = shared(name);
      field("own_levels").checked = true;
    }
    this.rows.clear();
  }

  switchOff() {
    for (const box of findAll('[name="own_levels"], [data-safe] input'))
      /** @type {HTMLInputElement} */ (box).checked = false;
  }

  /** @returns {HTMLElement[]} the rows that hold */
  draw() {
    const { areOn, people, players } = this;
    offer(field("own_levels"), people.length > 1);
    findAll("[data-safe]").forEach((tile, seat) => {
      offer(field(`safe_${seat}`), people.includes(seat));
      for (const name of QUESTIONS)
        field(`${name}_${seat}`).disabled = !(areOn && people.includes(seat));
      if (!people.includes(seat)) return;
      patch(findAll(".portrait", tile)[0], facesOf(players[seat]));
      findAll(".called", tile)[0].textContent = say("{name}: safe", { name: players[seat].name });
    });
    if (!areOn) this.rows.clear();
    if (this.rows.size === 0) {
      for (const seat of areOn ? people : []) this.rows.set(seat, this.rowFor(seat));
      find("#own-levels").replaceChildren(...this.rows.values());
    }
    for (const [seat, row] of this.rows) {
      this.keepPossible(row, players[seat].kind === "team");
      for (const name of QUESTIONS) field(`${name}_${seat}`).value = answerTo(name, row);
    }
    find("#own-levels").hidden = !areOn;
    find("#shared-level").hidden = areOn;
    return areOn ? [...this.rows.values()] : [find("#shared-level")];
  }

  /** @param {number} seat */
  rowFor(seat) {
    const [shared, player] = [find("#shared-level"), this.players[seat]];
    const copy = /** @type {HTMLElement} */ (shared.cloneNode(true));
    copy.removeAttribute("id");
    copy.hidden = false;
    for (const name of QUESTIONS) {
      const radios = radiosFor(name, copy);
      const own = field(`${name}_${seat}`).value;
      const answer = radios.some((radio) => radio.value === own) ? own : answerTo(name, shared);
      for (const radio of radios) {
        radio.dataset.for = name;
        radio.name = `${name} of ${seat}`;
        radio.setAttribute("form", "none"); // So that it is not posted.
        radio.checked = radio.defaultChecked = radio.value === answer;
      }
    }
    const whose = h("p", { "data-read": "" }, portraitOf(player), player.name);
    const row = h(
      "div.own-level",
      { role: "group", "aria-label": player.name },
      withArt(whose),
      copy,
    );
    return /** @type {HTMLElement} */ (row);
  }
}

/** @param {HTMLInputElement} box @param {boolean} isOffered */
function offer(box, isOffered) {
  box.disabled = !isOffered;
  /** @type {HTMLElement} */ (box.closest("label")).hidden = !isOffered;
}
