// A round on the board: an example that is pointed out tap by tap, a few puzzles, and a look back.

import { cheerFor } from "../board/cheers.js";
import { art, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { drawSwap, Puzzles } from "./puzzle.js";

/** @import { Child, Play, Scene } from "../board/types.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * @typedef {object} Place
 * @property {"example" | "helped" | "easier" | "own" | "again" | "comeback"} role
 * @property {string | null} idea
 * @property {number} place How many puzzles came before this one.
 * @property {number} length
 * @property {Play | null} example
 * @property {boolean} may_skip
 * @property {string} [onward] The page to go to in place of a look back.
 */

export class Round extends Puzzles {
  /** A steal begins with the first play on the tray. */
  chosenAtFirst = "";

  startAfresh() {
    super.startAfresh();
    this.chosenAtFirst = this.chosen;
  }

  /** The cards on the tray, to compare. */
  get chosen() {
    return String(Object.values(this.onTray().chosen).flat());
  }

  get round() {
    return /** @type {Puzzle & {round: Place}} */ (this.puzzle).round;
  }

  get maySkip() {
    return this.round.may_skip;
  }

  /** All of its steps go to one address. @param {string} [name] */
  link(name) {
    return super.link(name === "swap" ? name : "steps");
  }

  /** @param {string} step @param {object} body */
  askStep(step, body) {
    return super.askStep(step, { ...body, step });
  }

  turnToLookBack() {
    if (this.round.onward) location.replace(this.round.onward);
    else super.turnToLookBack();
  }

  newCheer() {
    const { number, found, reply } = this.puzzle;
    return cheerFor(reply?.play?.cards.length ?? 0, number + found.length);
  }

  /** The idea is said as a puzzle begins, for a child who cannot read it. */
  get spoken() {
    const isFresh = !this.note && !this.scene?.hinted && !this.puzzle.done && !this.isLookingBack;
    const isBare = this.chosen === this.chosenAtFirst;
    return isFresh && isBare ? [this.news, super.spoken].filter(Boolean).join(" ") : super.spoken;
  }

  get news() {
    const { role, idea } = this.round;
    return role === "again" ? say("Here is one from before. Try it again!") : idea || super.news;
  }

  /** @returns {Child[]} */
  heading() {
    const { role, place, length } = this.round;
    const done = place + Number(this.puzzle.done);
    const stones = Array.from({ length }, (_, index) =>
      index < done
        ? h("span.passed", {}, art("check"))
        : index === done
          ? h("span.here", {}, art(this.view.seats[0].animal, "animal"))
          : h("span"),
    );
    const label = say("Puzzle {number} of {length}", { number: place + 1, length });
    return [
      length > 1 && h("span.stones", { role: "img", "aria-label": label }, stones),
      role === "example" &&
        h("span.watch", {}, art("eye"), h("span.optional", {}, say("Follow the arrow"))),
      this.partner && drawSwap(this.partner, this.link("swap")),
    ];
  }

  /** In an example, the arrow points at each tap and there is nothing else to choose. @returns {Scene} */
  makeScene() {
    const scene = super.makeScene();
    const { example } = this.round;
    if (!example || this.praise) return scene;
    const tap = scene.introduction ?? this.game.guide(this.view, example);
    if (!tap) return scene;
    const isFirstTap = !scene.introduction && !scene.asking && this.chosen === this.chosenAtFirst;
    const caption = isFirstTap ? `${this.puzzle.task} ${tap.words}` : tap.words;
    const skip = this.maySkip ? [this.skipButton()] : [];
    return { ...scene, caption, pointed: tap.key, buttons: skip, typing: undefined };
  }
}
