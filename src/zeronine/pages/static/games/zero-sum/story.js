// Zero-Sum in words.

import { cardFace, laidOut, tellStock } from "../../board/pieces.js";
import { isYou, nameOf, portrait } from "../../board/players.js";
import { h } from "../../lib/dom.js";
import { say, sayCount } from "../../lib/words.js";
import { drawSum } from "./balance.js";
import { listed, signed } from "./cards.js";

/** @import { TableEvent, View } from "../../board/types.js" */
/** @typedef {View & {position: {hand: number[], row: number[]}, hand_sizes: number[]}} ZeroSumView */

/** @param {View} view @param {TableEvent} event */
export function tell(view, { kind, seat, play, cards }) {
  const values = { name: nameOf(view, seat), play: play?.shown ?? "", count: cards.length };
  const you = isYou(view, seat);
  if (kind === "drew") return you ? say("You drew a card.") : say("{name} drew a card.", values);
  if (kind === "passed") return you ? say("You passed.") : say("{name} passed.", values);
  return you
    ? say("Yes! {play}. You get {count} cards.", values)
    : say("{name} played {play} and gets {count} cards.", values);
}

/** @param {View} view @param {TableEvent} event */
export function layOut(view, { seat, play, cards }) {
  if (!play) return null;
  const values = { name: nameOf(view, seat), count: cards.length };
  const caption = isYou(view, seat)
    ? say("Yes! You get {count} cards", values)
    : say("{name} gets {count} cards", values);
  return laidOut(portrait(view, seat), caption, [play.shown], drawSum(play.cards));
}

/** Adding cards first, as the sum is written. @param {{cards: number[]}} play */
export function asCards({ cards }) {
  const inOrder = [...cards].sort(
    (a, b) => Math.sign(b) - Math.sign(a) || Math.abs(b) - Math.abs(a),
  );
  return inOrder.map((value) =>
    h("span.card", { class: value < 0 && "red" }, cardFace(signed(value), Math.abs(value), 2)),
  );
}

/** @param {ZeroSumView} view @param {number} seat @param {boolean} inSight */
export function tellHand(view, seat, inSight) {
  if (inSight) return say("In hand: {cards}.", { cards: listed(view.position.hand) });
  return sayCount("{count} hidden card.", "{count} hidden cards.", view.hand_sizes[seat]);
}

/** @param {ZeroSumView} view */
export function tellMiddle(view) {
  return [
    say("In the middle: {cards}.", { cards: listed(view.position.row) }),
    ...tellStock(view.stock),
  ];
}
