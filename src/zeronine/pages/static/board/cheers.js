// The moment that a right answer gets: a ribbon, a tune and confetti, all bigger for a bigger play.

import { art, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { throwConfetti } from "./motion.js";
import { chime } from "./sound.js";

/** @import { TableEvent, View } from "./types.js" */

/** `number` tells one cheer from the next. @typedef {{size: 0 | 1 | 2 | 3, words: string, number: number}} Cheer */

export const BIGGEST = /** @type {const} */ (3);
const TUNES = /** @type {const} */ (["right", "score", "great", "wow"]);
const CONFETTI = [0, 10, 22, 40];

/** Words take turns by `number`, so a reload or a second screen shows the same.
 * @param {number} cards in the play @param {number} number @returns {Cheer} */
export function cheerFor(cards, number) {
  const size = cards > 3 ? BIGGEST : cards === 3 ? 2 : 1;
  const choices = [
    [say("You got it!"), say("Nice one!"), say("That’s it!"), say("Well done!"), say("Hooray!")],
    [say("Great play!"), say("Well spotted!"), say("Super!")],
    [say("Wow!"), say("Amazing!"), say("What a play!")],
  ][size - 1];
  return { size, words: choices[number % choices.length], number };
}

/** Null unless it is a play by someone at this device. @param {View} view @param {TableEvent} [event] @returns {Cheer | null} */
export function cheerAtTable(view, event) {
  if (!event?.play || !view.held.includes(event.seat) || view.seats[event.seat].bot) return null;
  const { number } = event;
  // It is right, but the cards may yet be stolen.
  if (event.cards.length === 0) return { size: 0, words: say("That’s right!"), number };
  if (event.victim !== undefined) return { size: BIGGEST, words: say("What a steal!"), number };
  // Rounds can be all of one length, so the event's number alone might always pick the same words.
  return { ...cheerFor(event.play.cards.length, number + view.scores[event.seat]), number };
}

/** Put the ribbon on a tray. It takes no room, so nothing moves from under a finger.
 * @param {Element} tray @param {Cheer | null} cheer */
export function withCheer(tray, cheer) {
  if (!cheer) return tray;
  const stars = () => Array.from({ length: cheer.size }, () => art("star"));
  tray.classList.add("cheering");
  tray.prepend(
    h(
      "p.cheer",
      { key: `cheer-${cheer.number}`, "data-size": cheer.size },
      cheer.size === 0 ? art("check") : stars(),
      h("strong", {}, cheer.words),
      stars(),
    ),
  );
  return tray;
}

/** Once, when its ribbon has been drawn. @param {Cheer} cheer */
export function celebrate({ size }) {
  chime(TUNES[size]);
  throwConfetti(".cheer", CONFETTI[size]);
}
