// Zero-Sum's cards: black ones add, red ones take away, and each shows its sign.

import { cardFace } from "../../board/pieces.js";
import { h } from "../../lib/dom.js";
import { spoken } from "../../lib/words.js";

/** @import { Card } from "../../board/pieces.js" */

/** @param {number} value */
export const signed = (value) => `${value < 0 ? "−" : "+"}${Math.abs(value)}`;

/** @param {number[]} values */
export const listed = (values) => values.map((value) => spoken(signed(value))).join(", ");

/** Adding cards first, each kind in the order given. @param {Card[]} cards */
export function addingFirst(cards) {
  return [...cards.filter((card) => card.value > 0), ...cards.filter((card) => card.value < 0)];
}

/** @param {number} value */
export function smallCard(value) {
  return h("span.card", { class: value < 0 && "red" }, signed(value));
}

/** @param {Card} card @param {boolean} chosen @param {() => void} onclick */
export function drawCard({ key, value }, chosen, onclick) {
  return h(
    "button.card",
    {
      key,
      class: value < 0 && "red",
      "data-dealt": "",
      "aria-pressed": chosen,
      onclick,
    },
    cardFace(signed(value), Math.abs(value), 2),
  );
}
