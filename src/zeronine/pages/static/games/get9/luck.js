// The house rule that saves a dead turn, shown as luck on the table.

import { keyed } from "../../board/pieces.js";
import { isYou } from "../../board/players.js";
import { say, sayCount } from "../../lib/words.js";

/** @import { Get9View } from "./story.js" */
/** @typedef {{fell: string, turnedWild: boolean, cards: number[]}} Luck */

/** What has happened since this turn's throw. @param {Get9View} view @returns {Luck} */
export function luckOf({ events, position }) {
  const start = events.map((event) => event.kind).lastIndexOf("threw");
  const since = position.dice && start >= 0 ? events.slice(start) : [];
  return {
    fell: since[0]?.dice ?? "",
    turnedWild: since.some((event) => event.kind === "turned-wild"),
    cards: since.find((event) => event.kind === "drew-more")?.cards ?? [],
  };
}

/** The keys of the extra cards. Of several alike, those are the last. @param {Get9View} view */
export function luckyCards(view) {
  const hand = keyed("hand", view.position.hand).reverse();
  const take = (/** @type {number} */ value) =>
    hand.splice(
      hand.findIndex((card) => card.value === value),
      1,
    )[0]?.key;
  return new Set(luckOf(view).cards.map(take));
}

/** For the player whose luck it is; or else nothing. @param {Get9View} view */
export function sayLuck(view) {
  const { fell, turnedWild, cards } = luckOf(view);
  if (view.contested || !isYou(view, view.turn)) return "";
  if (cards.length > 0 && turnedWild)
    return sayCount(
      "Lucky! You get a wild die and {count} more card.",
      "Lucky! You get a wild die and {count} more cards.",
      cards.length,
    );
  if (cards.length > 0)
    return sayCount(
      "Lucky! You get {count} more card.",
      "Lucky! You get {count} more cards.",
      cards.length,
    );
  if (!turnedWild) return "";
  return fell.length > 1
    ? say("Lucky! Your dice turned wild.")
    : say("Lucky! Your die turned wild.");
}
