// Looking back at a game: first what went well, then each turn, and another go at those missed.

import { button } from "../board/pieces.js";
import { isYou, nameOf, portrait } from "../board/players.js";
import { art, h } from "../lib/dom.js";
import { say, sayCount } from "../lib/words.js";
import { Desk } from "./desk.js";
import { drawSummary, tellSummary } from "./summary.js";

/** @import { Page } from "../lib/mounting.js" */
/** @import { MakeGame, Play, Scene, View } from "../board/types.js" */
/** @import { Tally } from "./summary.js" */

/**
 * @typedef {object} Step
 * @property {number} seat
 * @property {"biggest" | "smaller" | "missed" | "none"} outcome
 * @property {boolean} stealing
 * @property {Play | null} found
 * @property {Play | null} best
 * @property {object} position
 * @property {string | null} in_hand The play that was found, if hints should lead past it.
 * @property {object} view
 */

/** @typedef {{base: View, opening: object, steps: Step[], tallies: Tally[], ours: number[], back: string}} Given */

export class Review extends Desk {
  /** @param {Page} page @param {MakeGame} makeGame @param {Given} given */
  constructor(page, makeGame, given) {
    super(page, makeGame, given.base);
    this.given = given;
    this.missed = given.steps.filter(
      (step) => step.outcome === "missed" && given.ours.includes(step.seat),
    );
    /** The steps being gone through, and which of them is on the board. @type {Step[]} */
    this.path = [];
    this.index = -1;
    this.trying = false;
    this.revealed = false;
    /** @type {Set<Step>} */
    this.mended = new Set();
    // A game that was ended at once has no steps, but the board still needs cards to lay out.
    this.view = { ...given.base, ...given.opening };
    if (given.steps.length > 0) this.view = this.viewOf(given.steps[0]);
  }

  /** @returns {Step | undefined} */
  get step() {
    return this.path[this.index];
  }

  /** @param {Step} step @returns {View} */
  viewOf({ view, seat, position, stealing }) {
    return { ...this.given.base, ...view, seat, contested: stealing, exact_position: position };
  }

  /** Off either end is the summary. @param {Step[]} path @param {number} index */
  goTo(path, index) {
    Object.assign(this, { path, index, trying: path === this.missed, revealed: false });
    if (this.step) this.view = this.viewOf(this.step);
    this.startAfresh();
  }

  get position() {
    return { ...super.position, in_hand: this.step?.in_hand };
  }

  takesCard() {
    this.trying = true;
    this.praise = null;
    return false;
  }

  /** @param {{ok: boolean, message: string, play: Play | null}} verdict */
  judged(verdict) {
    super.judged(verdict);
    if (!verdict.ok || !this.step) return;
    this.trying = false;
    this.mended.add(this.step);
  }

  parts() {
    const { step, view, path, index, given } = this;
    if (!step) {
      const left = this.missed.filter((each) => !this.mended.has(each));
      const retry = this.tap(() =>
        this.goTo(this.missed, Math.max(0, this.missed.indexOf(left[0]))),
      );
      this.scene = undefined;
      this.caption = tellSummary(given.base, given.tallies, given.ours);
      return [
        drawSummary(given.base, given.tallies, given.ours, this.missed.length - left.length, [
          h("a.button", { href: given.back }, art("back"), say("Back")),
          given.steps.length > 0 &&
            button(
              left.length ? "all" : "main",
              "eye",
              say("See each turn"),
              this.tap(() => this.goTo(given.steps, 0)),
              { class: !left.length && "main" },
            ),
          left.length > 0 &&
            button(
              "main",
              "again",
              sayCount("Try {count} again", "Try {count} again", left.length),
              retry,
              { class: "main" },
            ),
        ]),
      ];
    }
    const move = (/** @type {number} */ by) => this.tap(() => this.goTo(path, index + by));
    const heading = [
      button("back", "back", h("span.unseen", {}, say("Back")), move(-1), { class: "repeats" }),
      portrait(view, step.seat),
      h(
        "span",
        {},
        say("{name}: {number} of {count}", {
          name: nameOf(view, step.seat),
          number: index + 1,
          count: path.length,
        }),
      ),
      button("on", "pass", h("span.unseen", {}, say("Forward")), move(1), { class: "repeats" }),
      button(
        "summary",
        "star",
        h("span.optional", {}, say("Summary")),
        this.tap(() => this.goTo([], -1)),
      ),
    ];
    return this.layOut(heading, this.makeScene(step, move(1)));
  }

  /** @param {Step} step @param {() => void} onward @returns {Scene} */
  makeScene(step, onward) {
    const next = { label: say("Next"), icon: "pass", act: onward };
    const reveal = button(
      "reveal",
      "eye",
      say("Show me"),
      this.tap(() => Object.assign(this, { revealed: true, trying: false })),
    );
    if (this.praise?.play)
      return this.resting({
        caption: this.praise.words,
        work: [this.game.worked(this.praise.play)],
        main: next,
      });
    if (this.trying) return this.working({ buttons: step.best ? [reveal] : [] });
    const hidden =
      step.outcome === "missed" && !this.revealed && this.given.ours.includes(step.seat);
    const retry = this.tap(() => this.takesCard());
    const buttons = hidden
      ? [reveal]
      : step.outcome === "smaller" || step.outcome === "missed"
        ? [button("retry", "again", say("Try it"), retry)]
        : [];
    return this.resting({
      caption: this.tell(step),
      work: step.outcome === "none" ? [] : [drawComparison(step, hidden)],
      buttons,
      main: hidden ? { label: say("Try it"), icon: "again", act: retry } : next,
    });
  }

  /** @param {Step} step */
  tell({ outcome, seat, stealing }) {
    const [you, values] = [isYou(this.view, seat), { name: nameOf(this.view, seat) }];
    if (outcome === "none") return say("There was no easy play here.");
    if (outcome === "missed")
      return stealing
        ? say("There was a steal hiding here.")
        : say("There was a play hiding here.");
    if (outcome === "biggest")
      return you
        ? say("You found the biggest play!")
        : say("{name} found the biggest play!", values);
    return you
      ? say("You found a play! There was a bigger one too.")
      : say("{name} found a play. There was a bigger one too.", values);
  }
}

/** @param {Step} step @param {boolean} hidden whether the best play is kept back for another go */
function drawComparison({ outcome, found, best }, hidden) {
  /** @param {string} caption @param {string} sum */
  const column = (caption, sum) =>
    h("figure", {}, h("figcaption", {}, caption), h("p.sum.long", {}, sum));
  const count = (/** @type {Play} */ play) => ({ count: play.cards.length });
  return h(
    "div.shown.beside",
    {},
    column(
      found ? say("Found: {count} cards", count(found)) : say("Found"),
      found?.shown ?? say("Not yet"),
    ),
    best &&
      outcome !== "biggest" &&
      column(say("Best: {count} cards", count(best)), hidden ? "?" : best.shown),
  );
}
