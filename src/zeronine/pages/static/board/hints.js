// The hint ladder: each tap on "Hint" climbs one rung.

import { findAll, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { button } from "./pieces.js";

/** @import { Surface } from "./surface.js" */
/** @import { Hint, Scene } from "./types.js" */

export const TOP_RUNG = 5;

export class Hints {
  /** @param {Surface} surface */
  constructor(surface) {
    this.surface = surface;
    this.rung = 0;
    /** @type {Hint | null} */
    this.hint = null;
    this.pictured = false;
    /** @type {HTMLElement | undefined} */
    this.lit = undefined;
    /** Changes with the question, so that a hint that arrives too late is dropped. */
    this.round = 0;
  }

  reset() {
    this.rung = 0;
    this.hint = null;
    this.round++;
  }

  /** The worked answer fills the tray only until the child starts to tap it in. */
  putPictureAway() {
    this.pictured = false;
  }

  /** Show again the hint that was reached before the page was loaded. */
  resume() {
    this.rung = this.surface.view.hints ?? 0;
    if (this.rung > 0) this.show(this.rung);
  }

  climb() {
    return this.show(Math.min(this.rung + 1, TOP_RUNG));
  }

  /** @param {number} rung */
  async show(rung) {
    const { surface, round } = this;
    const hint = await surface.fetchHint(rung, surface.game.chosen());
    if (round !== this.round) return;
    if (hint) {
      if (!hint.keeps_chosen) {
        surface.game.reset(surface.view, true);
        hint.words = `${say("Let’s put those back.")} ${hint.words}`;
      }
      Object.assign(this, { rung, hint, lit: undefined, pictured: Boolean(hint.play) });
      surface.nudge("");
    }
    surface.draw([], true);
  }

  /** The scene with a "Hint" button, and with the latest hint. @param {Scene} scene @returns {Scene} */
  addTo(scene) {
    const { hint, surface } = this;
    const label = h("span.optional", {}, say("Hint"));
    const buttons = [
      button(
        "hint",
        "bulb",
        label,
        surface.tap(() => this.climb()),
        { class: "repeats" },
      ),
      ...scene.buttons,
    ];
    if (!hint || scene.asking) return { ...scene, buttons };
    const work = this.pictured && hint.play ? [surface.game.worked(hint.play)] : scene.work;
    const caption =
      hint.line && !hint.words.includes(hint.line) ? `${hint.words} ${hint.line}` : hint.words;
    return { ...scene, buttons, work, caption, hinted: true };
  }

  /** @param {HTMLElement} board */
  lightUp(board) {
    const { scene } = this.surface;
    // A lit card would say something of a hand that is covered.
    if (!this.hint?.lit || !(scene?.hinted || scene?.asking)) return;
    const [place, value] = this.hint.lit;
    const cards = findAll(`.card[data-key^="${place}:${value}:"]`, board);
    // Of equal cards, one that is not picked yet; and then it stays that one.
    this.lit ??= cards.find((card) => card.getAttribute("aria-pressed") !== "true") ?? cards[0];
    this.lit?.classList.add("lit");
  }
}
