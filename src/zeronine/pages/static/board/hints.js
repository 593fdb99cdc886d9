// The hint ladder: each tap on "Hint" climbs one rung. A hint stays only while it is true.

import { findAll, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { button } from "./pieces.js";

/** @import { Surface } from "./surface.js" */
/** @import { Hint, OnTray, Scene } from "./types.js" */

export const TOP_RUNG = 5;

const A_CARD = /^(hand|row):/;
/** What can be tapped while the worked answer covers the tray. */
const OFF_THE_TRAY = /^(hand:|row:|die-|main$)/;

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {OnTray} tray */
const cardsOn = ({ chosen }) =>
  Object.entries(chosen).flatMap(([place, cards]) => cards.map((card) => `${place}:${card}`));

/** @param {Hint} hint @param {OnTray} then @param {OnTray} now */
function stillHolds({ kind, lasts }, then, now) {
  if (["gap", "answer", "none"].includes(kind) || isSame(then, now)) return true;
  if (kind === "card") return isSame(then.chosen, now.chosen);
  return lasts && keepsAll(then, now);
}

/** @param {OnTray} then @param {OnTray} now */
function keepsAll(then, now) {
  /** @param {OnTray} tray @param {string} card */
  const count = (tray, card) => cardsOn(tray).filter((other) => other === card).length;
  return cardsOn(then).every((card) => count(now, card) >= count(then, card));
}

export class Hints {
  /** @param {Surface} surface */
  constructor(surface) {
    this.surface = surface;
    this.rung = 0;
    /** @type {Hint | null} */
    this.hint = null;
    /** The tray that the hint is about. @type {OnTray} */
    this.givenFor = { chosen: {} };
    /** How many cards were on the tray before the hint put any back. */
    this.cardsBefore = 0;
    this.pictured = false;
    /** Whether the hint has left a box on the tray. */
    this.leftAGap = false;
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

  /** What the child sees on the tray: nothing, while the text box is in its place. @returns {OnTray} */
  get tray() {
    const { game, typing } = this.surface;
    return typing.open ? game.emptyTray : this.surface.onTray();
  }

  /** @param {number} rung @returns {Promise<void>} */
  async show(rung) {
    const { surface, round } = this;
    surface.game.stopAsking();
    const asked = this.tray;
    const hint = await surface.fetchHint(rung, asked);
    if (round !== this.round) return;
    if (hint && !isSame(asked, this.tray)) return this.show(rung);
    if (hint) {
      // Cards left under the text box would be in the way of a lit one.
      if (!hint.keeps_chosen || surface.typing.open) surface.putBack(hint);
      this.cardsBefore = cardsOn(asked).length;
      this.leftAGap = hint.kind === "gap" && !surface.typing.open && surface.leaveGap(hint);
      const pictured = Boolean(hint.play);
      Object.assign(this, { rung, hint, givenFor: this.tray, lit: undefined, pictured });
      surface.nudge("");
    }
    surface.draw([], true);
  }

  /** The scene with a "Hint" button, and with the latest hint. @param {Scene} scene @returns {Scene} */
  addTo(scene) {
    const { surface } = this;
    // A hint's play is typed whole, and may have nothing of what the box would begin with.
    if (this.rung > 0 && scene.typing) scene = { ...scene, typing: { ...scene.typing, lead: "" } };
    const climb = surface.tap(() => this.climb());
    const label = h("span.optional", {}, say("Hint"));
    const buttons = [button("hint", "bulb", label, climb, { class: "repeats" }), ...scene.buttons];
    if (this.hint && !stillHolds(this.hint, this.givenFor, this.tray)) this.hint = null;
    const { hint } = this;
    if (!hint) return { ...scene, buttons };
    const tap = this.nextTap(hint, scene);
    const leads = hint.kind === "card" && tap && !A_CARD.test(tap.key);
    const pointed = leads || hint.play ? tap?.key : undefined;
    if (scene.asking && !leads) return { ...scene, buttons, pointed };
    const pictured = this.pictured && OFF_THE_TRAY.test(tap?.key ?? "main");
    const work = pictured && hint.play ? [surface.game.worked(hint.play)] : scene.work;
    const line = hint.line && !hint.words.includes(hint.line) && !this.lineOnTray && hint.line;
    const caption = [this.tellPutBack(hint), leads ? tap.words : hint.words, line];
    return {
      ...scene,
      buttons,
      work,
      pointed,
      caption: caption.filter(Boolean).join(" "),
      hinted: true,
    };
  }

  /** The hint's line, while the tray shows all that it says. The steps of a cross sum say more. */
  get lineOnTray() {
    const line = this.hint?.line;
    const isThere =
      this.leftAGap && !this.surface.typing.open && keepsAll(this.givenFor, this.tray);
    return line && isThere && !line.includes("→") ? line : "";
  }

  /** The next tap toward the hint's play, where that is built on the tray. @param {Hint} hint @param {Scene} scene */
  nextTap({ toward }, { typing, main }) {
    const { surface } = this;
    if (!toward || !typing || surface.typing.open) return null;
    const tap = surface.game.guide(surface.view, toward);
    if (tap?.key !== "main" || !main) return tap;
    return { ...tap, words: say("Now tap “{button}”.", { button: main.label }) };
  }

  /** @param {Hint} hint */
  tellPutBack({ keeps_chosen: keeps, kept, cards_only: cardsOnly }) {
    if (keeps || !isSame(this.givenFor, this.tray)) return "";
    if (cardsOnly) return say("Try your cards this way.");
    if (kept) return say("Let’s put the rest back.");
    return this.cardsBefore === 1 ? say("Let’s put that back.") : say("Let’s put those back.");
  }

  /** @param {HTMLElement} board */
  lightUp(board) {
    const { scene } = this.surface;
    if (scene?.hinted && this.hint?.kind === "gap" && this.leftAGap)
      findAll(".work .gap", board).pop()?.classList.add("asked");
    // A lit card would say something of a hand that is covered.
    if (!this.hint?.lit || !scene?.hinted || scene.pointed) return;
    const [place, value] = this.hint.lit;
    const cards = findAll(`.card[data-key^="${place}:${value}:"]`, board);
    // Of equal cards, one that is not picked yet; and then it stays that one.
    this.lit ??= cards.find((card) => card.getAttribute("aria-pressed") !== "true") ?? cards[0];
    this.lit?.classList.add("lit");
  }
}
