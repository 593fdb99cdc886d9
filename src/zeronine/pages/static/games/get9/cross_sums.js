// Introduces cross sums, on the empty tray of a child's first advanced game.

import { button } from "../../board/pieces.js";
import { h } from "../../lib/dom.js";
import { isOn, turn } from "../../lib/settings.js";
import { say } from "../../lib/words.js";
import { digitsAdded } from "./pieces.js";
import { targetOf } from "./target.js";

/** @import { Child, Table } from "../../board/types.js" */
/** @import { Get9View } from "./story.js" */

/** Children share devices, so each animal is told for itself. @param {Get9View} view */
const switchOf = (view) => `cross-sums.${view.seats[view.seat ?? view.turn].animal}`;

/** @param {Get9View} view */
export const isNewToCrossSums = (view) => view.rules.level === "advanced" && !isOn(switchOf(view));

/** @param {Get9View} view */
export const knowsCrossSums = (view) => turn(switchOf(view), true);

/** It makes the target, where six times a card can, and never starts from it. @param {Get9View} view */
function exampleFor(view) {
  const digitsOf = (/** @type {number} */ card) => [...String(6 * card)].map(Number);
  const totalOf = (/** @type {number} */ card) => digitsOf(card)[0] + digitsOf(card)[1];
  const card = [6, 8].find((each) => totalOf(each) === targetOf(view)) ?? 7;
  return { card, product: 6 * card, digits: digitsOf(card).join(" + "), total: totalOf(card) };
}

/** @param {Get9View} view */
export const sayCrossSums = (view) =>
  say("New! You may add the digits of an answer: {product} gives {digits}.", exampleFor(view));

/** @param {Get9View} view @param {Table} table @returns {Child[]} */
export function drawCrossSums(view, table) {
  const { card, product, digits, total } = exampleFor(view);
  const done = table.tap(() => knowsCrossSums(view));
  return [
    h(
      "div.introduction",
      {},
      h("span.sum", {}, `6 × ${card} = `, h("mark", {}, String(product))),
      h("span.how", {}, digitsAdded(), say("Add the digits")),
      h("span.sum", {}, h("mark", {}, digits), ` = ${total}`),
      button("cross-sums", "check", say("Got it"), done),
    ),
  ];
}
