// The play being tapped in. It knows where pieces go, and nothing about what they make.

import { keyed } from "../../board/pieces.js";

/** @import { Card } from "../../board/pieces.js" */
/** @import { Play } from "./story.js" */
/** @typedef {{die: number, operation: string, crossSums: number}} Step */

export class Tray {
  constructor() {
    /** Two numbers are one step, three a chain, four two calculations. @type {Card[][]} */
    this.numbers = [[], []];
    /** @type {(Step | null)[]} */
    this.steps = [null];
    this.rightFirst = false;
    /** The number that the next card joins. @type {number | null} */
    this.joining = null;
  }

  /** A whole play, laid out with its dice in order. @param {Play} play */
  static of({ calculations }) {
    const tray = new Tray();
    const numbers = calculations.flatMap((each) => each.numbers);
    const cards = keyed("hand", numbers.flat());
    tray.numbers = numbers.map((number) => cards.splice(0, number.length));
    tray.rightFirst = calculations[0].right_first;
    tray.steps = calculations
      .flatMap((each) => each.steps)
      .map(({ operation, cross_sums: crossSums }, die) => ({ die, operation, crossSums }));
    return tray;
  }

  get isChain() {
    return this.numbers.length === 3;
  }

  get isEmpty() {
    return this.numbers.flat().length === 0 && !this.steps.some(Boolean);
  }

  /** The first gap from the left. @returns {"card" | "die" | null} */
  get needs() {
    if (this.joining !== null) return "card";
    const number = this.numbers.findIndex((cards) => cards.length === 0);
    const step = this.steps.indexOf(null);
    if (step >= 0 && (number < 0 || number > this.numberBefore(step))) return "die";
    return number < 0 ? null : "card";
  }

  /** Whether moving the brackets of a chain could change its value. */
  get orderMatters() {
    const [first, second] = this.steps;
    if (!this.isChain || !first || !second) return false;
    const regroups = ["++", "+-", "**"].includes(first.operation + second.operation);
    return !regroups || this.rightFirst || first.crossSums + second.crossSums > 0;
  }

  /** @param {number} step */
  numberBefore(step) {
    return this.isChain ? step : 2 * step;
  }

  /** @param {Card} card */
  hasCard(card) {
    return this.numbers.flat().some((other) => other.key === card.key);
  }

  /** @param {number} die */
  hasDie(die) {
    return this.steps.some((step) => step?.die === die);
  }

  /** @param {Card} card @param {number} dice how many can be used @returns {boolean} whether it found a place */
  addCard(card, dice) {
    const gap =
      this.numbers[this.joining ?? -1] ?? this.numbers.find((cards) => cards.length === 0);
    this.joining = null;
    if (gap) gap.push(card);
    else if (this.steps.length < dice && !this.needs) this.grow([card], []);
    else return false;
    return true;
  }

  /** @param {number} die @param {string} operation */
  addDie(die, operation) {
    this.joining = null;
    if (!this.steps.includes(null)) this.grow([]);
    this.steps[this.steps.indexOf(null)] = { die, operation, crossSums: 0 };
  }

  /** @param {Card} card */
  removeCard(card) {
    this.numbers = this.numbers.map((cards) => cards.filter((other) => other.key !== card.key));
    this.shrink();
  }

  /** @param {number} die */
  removeDie(die) {
    this.steps = this.steps.map((step) => (step?.die === die ? null : step));
    this.shrink();
  }

  /** @param {Card[][]} numbers */
  grow(...numbers) {
    this.numbers.push(...numbers);
    this.steps.push(null);
  }

  /** When either end has been emptied, what is left is a single step again. */
  shrink() {
    this.joining = null;
    const extra = this.numbers.length - 2;
    if (extra === 0) return;
    if (!this.steps[1] && this.numbers.slice(2).flat().length === 0) {
      this.numbers.splice(2);
      this.steps.pop();
    } else if (!this.steps[0] && this.numbers.slice(0, extra).flat().length === 0) {
      this.numbers.splice(0, extra);
      this.steps.shift();
    } else return;
    this.rightFirst = false;
  }

  /**
   * Each calculation, built from its parts in the order in which they group.
   * @template T
   * @param {(index: number) => T} number
   * @param {(index: number, left: T, right: T, inner: boolean) => T} step
   */
  fold(number, step) {
    if (!this.isChain)
      return this.steps.map((_, at) => step(at, number(2 * at), number(2 * at + 1), false));
    if (this.rightFirst) return [step(0, number(0), step(1, number(1), number(2), true), false)];
    return [step(1, step(0, number(0), number(1), true), number(2), false)];
  }

  /** As the coach reads it, in `get9/teaching/tray.py`. @param {string} dice their faces */
  forTheCoach(dice) {
    const numbers = this.numbers.map((cards) => cards.map((card) => card.value));
    const steps = this.steps.map(
      (step) =>
        step && { face: dice[step.die], operation: step.operation, cross_sums: step.crossSums },
    );
    return {
      chosen: { hand: numbers.flat() },
      built: { numbers, steps, right_first: this.rightFirst },
    };
  }

  get text() {
    const calculations = this.fold(
      (index) => this.numbers[index].map((card) => card.value).join("|"),
      (index, left, right, inner) => {
        const { operation = "", crossSums = 0 } = this.steps[index] ?? {};
        const text = `${"cs(".repeat(crossSums)}${left} ${operation} ${right}${")".repeat(crossSums)}`;
        return inner && crossSums === 0 ? `(${text})` : text;
      },
    );
    return calculations.join(" and ");
  }
}
