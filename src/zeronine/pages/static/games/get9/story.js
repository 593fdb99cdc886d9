// Get 9 in words.

import { cardFace, laidOut, tellStock } from "../../board/pieces.js";
import { isYou, nameOf, portrait } from "../../board/players.js";
import { h } from "../../lib/dom.js";
import { say, sayCount } from "../../lib/words.js";
import { drawDie, faceName, smallCard } from "./pieces.js";

/** @import { TableEvent, View } from "../../board/types.js" */

/**
 * @typedef {object} Play
 * @property {string} shown
 * @property {string[]} lines
 * @property {string} text
 * @property {number[]} cards
 * @property {{numbers: number[][], steps: {operation: string, cross_sums: number}[], right_first: boolean}[]} calculations
 */

/**
 * @typedef {View & {
 *   rules: {level: string, join: boolean, dice: number, faces: string[], target?: number},
 *   position: {hand: number[], dice: string},
 *   hands: number[][],
 *   live_dice: boolean[],
 *   first_play: Play | null,
 *   claimant: number | null,
 * }} Get9View
 */

/** @param {string} dice */
const diceNames = (dice) => [...dice].map(faceName).join(", ");

/** The sentence for an event, without its calculation. @param {View} view @param {TableEvent} event */
function headline(view, { kind, seat, cards, dice = "" }) {
  const values = {
    name: nameOf(view, seat),
    count: cards.length,
    cards: cards.join(", "),
    dice: diceNames(dice),
  };
  // These do not say "Lucky": once the deck is empty, even a wild die may bring no play.
  const turnedWild = sayCount("The die turned wild.", "The dice turned wild.", dice.length);
  /** @type {Record<string, [you: string, another: string]>} */
  const sentences = {
    threw: [
      say("You drew {cards} and threw {dice}.", values),
      say("{name} drew {cards} and threw {dice}.", values),
    ],
    "turned-wild": [turnedWild, turnedWild],
    "drew-more": [say("You also drew {cards}.", values), say("{name} also drew {cards}.", values)],
    blank: [say("A blank! You miss this turn."), say("A blank! {name} misses this turn.", values)],
    offered: [say("You used one die."), say("{name} used one die.", values)],
    scored: [say("Yes! You get {count} cards.", values), say("{name} gets {count} cards.", values)],
    kept: [
      say("No steal. You get {count} cards.", values),
      say("No steal. {name} gets {count} cards.", values),
    ],
    stole: [say("You steal {count} cards!", values), say("{name} steals {count} cards!", values)],
    passed: [say("You passed."), say("{name} passed.", values)],
    claimed: [say("You try to steal."), say("{name} tries to steal.", values)],
    declined: [say("You did not steal."), say("{name} did not steal.", values)],
  };
  return sentences[kind]?.[isYou(view, seat) ? 0 : 1] ?? "";
}

/** @param {View} view @param {TableEvent} event */
export function tell(view, event) {
  const sentence = headline(view, event);
  return event.play && event.kind !== "kept" ? `${event.play.shown}. ${sentence}` : sentence;
}

/** @param {View} view @param {TableEvent & {play?: Play}} event */
export function layOut(view, event) {
  const who = portrait(view, event.seat);
  if (event.kind === "blank") return laidOut(who, headline(view, event), [], drawDie("span", "_"));
  // With no steal to be had, the play has already been kept, and is shown as that.
  if (
    !event.play ||
    (event.kind === "offered" &&
      view.last_play?.number === event.number + 1 &&
      view.last_play.kind === "kept")
  ) {
    return null;
  }
  const cards = h("span.few", { "aria-hidden": true }, event.cards.map(smallCard));
  return laidOut(who, headline(view, event), event.play.lines, event.cards.length > 0 && cards);
}

/** Cards with the dice between them. The written sum has the brackets. @param {Play} play */
export function asCards({ calculations }) {
  return calculations.flatMap(({ numbers, steps, right_first: rightFirst }, which) => {
    const needsBrackets = steps.length > 1 && steps.some((step) => step.operation !== "+");
    const opens = needsBrackets ? Number(rightFirst) : NaN;
    return [
      which > 0 && h("span.apart"),
      ...numbers.flatMap((cards, index) => [
        index > 0 && drawDie("span", steps[index - 1].operation),
        index === opens && h("span.around", {}, "("),
        ...cards.map((value) => h("span.card", {}, cardFace(String(value), value, 3))),
        index === opens + 1 && h("span.around", {}, ")"),
      ]),
    ];
  });
}

/** @param {Get9View} view @param {number} seat */
export function tellHand(view, seat) {
  return say("Cards: {cards}.", { cards: view.hands[seat].join(", ") });
}

/** @param {Get9View} view */
export function tellMiddle(view) {
  const { dice } = view.position;
  return [
    dice ? say("Dice: {dice}.", { dice: diceNames(dice) }) : say("The dice are not thrown yet."),
    ...tellStock(view.stock),
  ];
}
