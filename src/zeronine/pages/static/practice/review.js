// Looking back at a game: first what went well, then each turn, and another go at those missed.

import { TOP_RUNG } from "../board/hints.js";
import { button } from "../board/pieces.js";
import { isYou, nameOf, portrait } from "../board/players.js";
import { art, h } from "../lib/dom.js";
import { say, sayCount } from "../lib/words.js";
import { Desk } from "./desk.js";
import { keep, noteRevealed, recall, wasRevealed } from "./remembering.js";
import { drawSummary, tellSummary } from "./summary.js";

/** @import { Page } from "../lib/mounting.js" */
/** @import { Links, MakeGame, Play, Scene, View } from "../board/types.js" */
/** @import { Tally } from "./summary.js" */

/**
 * @typedef {object} Step
 * @property {number} seat
 * @property {"biggest" | "smaller" | "missed" | "none"} outcome
 * @property {boolean} stealing
 * @property {boolean} shown Whether a hint gave away the play that was made.
 * @property {number[][]} [seen] The cards of the plays that hints showed in the game, in order.
 * @property {number[]} found_answers The missed steps that `found` would give away, by number.
 * @property {number[]} best_answers The same for `best`.
 * @property {Play | null} found
 * @property {Play | null} best
 * @property {object} position
 * @property {string | null} in_hand The play that was found, if hints should lead past it.
 * @property {object} view
 */

/**
 * @typedef {object} Given
 * @property {string} id The same whenever this game is looked back at.
 * @property {View} base
 * @property {object} opening
 * @property {Step[]} steps
 * @property {Tally[]} tallies
 * @property {number[]} ours
 * @property {string} back
 * @property {{links: Links, view: View} | null} [table] If friends may be waiting for this player.
 */

/** @typedef {"shown" | "practised" | "found"} Retry Practised is made after being shown. */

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
    /** What has come of each missed step, by its number. @type {Record<number, Retry>} */
    this.retries = JSON.parse(recall(`retries.${given.id}`) ?? "{}");
    if (given.table)
      page.transport.subscribe(page, given.table.links, given.table.view, {
        view() {},
        trouble() {},
      });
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
    Object.assign(this, { path, index, trying: path === this.missed });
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
    const { step } = this;
    if (!verdict.ok || !step) return;
    this.trying = false;
    if (!this.missed.includes(step) || this.retryOf(step) === "found") return;
    const number = this.given.steps.indexOf(step);
    const cards = String([...(verdict.play?.cards ?? [])].sort((one, other) => one - other));
    const wasSeen =
      this.retryOf(step) ||
      wasRevealed(this.given.id, number) ||
      step.seen?.some((seen) => String(seen) === cards);
    this.record(number, wasSeen ? "practised" : "found");
  }

  drawn() {
    super.drawn();
    if (this.step && this.hints.rung >= TOP_RUNG) this.reveal(this.step.best_answers);
  }

  /** @param {Step} step @returns {Retry | undefined} */
  retryOf(step) {
    return this.retries[this.given.steps.indexOf(step)];
  }

  /** @param {number} number @param {Retry} retry */
  record(number, retry) {
    this.retries[number] = retry;
    keep(`retries.${this.given.id}`, JSON.stringify(this.retries));
  }

  /** Those of these steps whose plays are still kept back for another go. @param {number[]} numbers */
  hiddenAmong(numbers) {
    return numbers.filter(
      (number) => this.missed.includes(this.given.steps[number]) && !this.retries[number],
    );
  }

  /** @param {number[]} numbers */
  reveal(numbers) {
    for (const number of this.hiddenAmong(numbers)) {
      this.record(number, "shown");
      noteRevealed(this.given.id, number);
    }
  }

  /** One child's best play may be the steal of what another has still to find. */
  talliesToShow() {
    const { steps, tallies } = this.given;
    const hidden = steps.filter((step) => this.hiddenAmong(step.found_answers).length > 0);
    return tallies.map((tally) =>
      hidden.some((step) => step.found?.shown === tally.finest?.shown)
        ? { ...tally, finest: null }
        : tally,
    );
  }

  parts() {
    const { step, view, path, index, given } = this;
    if (!step) {
      const left = this.missed.filter((each) => (this.retryOf(each) ?? "shown") === "shown");
      const count = (/** @type {Retry} */ retry) =>
        this.missed.filter((each) => this.retryOf(each) === retry).length;
      const retries = { found: count("found"), practised: count("practised") };
      const retry = this.tap(() =>
        this.goTo(this.missed, Math.max(0, this.missed.indexOf(left[0]))),
      );
      const tallies = this.talliesToShow();
      this.scene = undefined;
      this.caption = tellSummary(given.base, tallies, given.ours);
      return [
        drawSummary(given.base, tallies, given.ours, retries, [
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
      this.tap(() => {
        this.reveal([
          ...step.found_answers,
          ...(step.outcome === "biggest" ? [] : step.best_answers),
        ]);
        this.trying = false;
      }),
    );
    if (this.praise?.play)
      return this.resting({
        caption: this.praise.words,
        work: [this.game.worked(this.praise.play)],
        main: next,
      });
    if (this.trying) return this.working({ buttons: step.best ? [reveal] : [] });
    const hides = {
      found: this.hiddenAmong(step.found_answers).length > 0,
      best: step.outcome !== "biggest" && this.hiddenAmong(step.best_answers).length > 0,
    };
    const isHiding = hides.found || hides.best;
    const pictured =
      step.outcome === "biggest" ? !hides.found && step.found : !hides.best && step.best;
    const isToTry = this.missed.includes(step) && !this.retryOf(step);
    const retry = this.tap(() => this.takesCard());
    const buttons = isHiding
      ? [reveal]
      : step.outcome === "smaller" || step.outcome === "missed"
        ? [button("retry", "again", say("Try it"), retry)]
        : [];
    return this.resting({
      caption:
        isHiding && !isToTry
          ? `${this.tell(step)} ${say("It stays hidden, so that you can try it first.")}`
          : this.tell(step),
      work:
        step.outcome === "none"
          ? []
          : [drawComparison(step, hides), pictured && this.game.picture(pictured)],
      buttons,
      main: isToTry ? { label: say("Try it"), icon: "again", act: retry } : next,
    });
  }

  /** @param {Step} step */
  tell(step) {
    const { outcome, seat, stealing, shown } = step;
    if (shown) return say("A hint showed how to make this play.");
    if (this.retryOf(step) === "found") return say("You went back and found this one!");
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

/** @param {Step} step @param {{found: boolean, best: boolean}} hides which plays are kept back for another go */
function drawComparison({ outcome, found, best }, hides) {
  /** @param {string} caption @param {string} sum */
  const column = (caption, sum) =>
    h("figure", {}, h("figcaption", {}, caption), h("p.sum.long", {}, sum));
  const count = (/** @type {Play} */ play) => ({ count: play.cards.length });
  return h(
    "div.shown.beside",
    {},
    column(
      found ? say("Found: {count} cards", count(found)) : say("Found"),
      hides.found ? "?" : (found?.shown ?? say("Not yet")),
    ),
    best &&
      outcome !== "biggest" &&
      column(say("Best: {count} cards", count(best)), hides.best ? "?" : best.shown),
  );
}
