// What keeps a game fair, in the open: each seat's head start, its own target, and who is safe.

import { art, h } from "../lib/dom.js";
import { say, sayCount } from "../lib/words.js";

/** @import { View } from "./types.js" */

/** @typedef {{level: string, target: number, safe: boolean}} OwnRules */

/** @param {View} view @param {number} seat */
export const headStartOf = (view, seat) => view.head_start?.points[seat] ?? 0;

/** Cards won, and any head start. @param {View} view */
export const pointsOf = (view) => view.scores.map((cards, seat) => cards + headStartOf(view, seat));

/** A target is worth showing only where they are not all the same. @param {View} view @param {number} seat */
function termsOf(view, seat) {
  const { seats = [] } = /** @type {{seats?: OwnRules[]}} */ (view.rules);
  const differ = seats.some((own) => own.target !== seats[0].target);
  return { target: differ && seats[seat]?.target, safe: seats[seat]?.safe };
}

/** @param {View} view @param {number} seat */
export function tellTerms(view, seat) {
  const [{ target, safe }, start] = [termsOf(view, seat), headStartOf(view, seat)];
  return [
    start && sayCount("{count} is a head start.", "{count} are a head start.", start),
    target && say("Makes {target}.", { target }),
    safe && say("Safe from steals."),
  ].filter(Boolean);
}

/** @param {View} view @param {number} seat */
export function drawTerms(view, seat) {
  const [{ target, safe }, start] = [termsOf(view, seat), headStartOf(view, seat)];
  const badges = [
    start > 0 && h("span.head-start", {}, art("flag"), String(start)),
    target && h("span.own-target", {}, `= ${target}`),
    safe && h("span.safe", {}, art("shield")),
  ].flatMap((badge) => badge || []);
  const title = tellTerms(view, seat).join(" ");
  return badges.length > 0 && h("span.terms", { "aria-hidden": true, title }, badges);
}

/** For the start of a game. @param {View} view @param {(seat: number) => string} nameOf */
export function tellHeadStarts(view, nameOf) {
  if (!view.head_start) return "";
  if (!view.head_start.known) return say("No head start yet. First we need a game to go by!");
  const told = view.head_start.points.flatMap((count, seat) =>
    count ? say("Head start: {name}, {count}.", { name: nameOf(seat), count }) : [],
  );
  return told.join(" ") || say("Your games have been so close that nobody needs a head start!");
}

/** One for each point, to lie in a pile with the cards. @param {View} view @param {number} seat */
export function drawFlags(view, seat) {
  return Array.from({ length: headStartOf(view, seat) }, () =>
    h("span.card.flag", {}, art("flag")),
  );
}

/** For the result. @param {View} view @param {(seat: number) => string} nameOf */
export function drawReckoning(view, nameOf) {
  if (!view.head_start || view.winners.length === 0) return null;
  const points = pointsOf(view);
  const lines = view.head_start.points.flatMap((start, seat) =>
    start
      ? sayCount(
          "{name}: {count} card + {start} head start = {points}",
          "{name}: {count} cards + {start} head start = {points}",
          view.scores[seat],
          { name: nameOf(seat), start, points: points[seat] },
        )
      : [],
  );
  if (!view.head_start.known) lines.push(say("Play again, and this game will set the head start."));
  const drawn = lines.map((line) => h("p", {}, art("flag"), line));
  return drawn.length > 0 && h("div.reckoning", {}, drawn);
}
