// The first page of a review: what went well.

import { isYou, nameOf, portrait } from "../board/players.js";
import { art, h } from "../lib/dom.js";
import { say, sayCount } from "../lib/words.js";

/** @import { Child, Play, View } from "../board/types.js" */
/** @typedef {{turns: number, shown: number, chances: number, found: number, biggest: number, steals: number, finest: Play | null}} Tally */

/** @param {Tally} tally */
function praise({ turns, shown, chances, found, biggest, steals, finest }) {
  const lines = [
    found > 0 &&
      (chances === 1
        ? say("Found a play in the only turn that had one.")
        : say("Found a play in {found} of the {chances} turns that had one.", { found, chances })),
    biggest > 0 &&
      sayCount(
        "Found the biggest play {count} time.",
        "Found the biggest play {count} times.",
        biggest,
      ),
    steals > 0 && sayCount("Spotted {count} steal.", "Spotted {count} steals.", steals),
    shown > 0 &&
      sayCount(
        "Made {count} play with the coach’s help.",
        "Made {count} plays with the coach’s help.",
        shown,
      ),
    finest && say("Best play: {play}", { play: finest.shown }),
  ].filter((line) => typeof line === "string");
  if (lines.length > 0) return lines;
  if (turns === 0) return [say("Had no turn in this game.")];
  return [sayCount("Took {count} turn.", "Kept going for {count} turns.", turns)];
}

/** @param {View} view @param {Tally[]} tallies @param {number[]} seats */
export function tellSummary(view, tallies, seats) {
  const told = seats.map((seat) => `${nameOf(view, seat)}: ${praise(tallies[seat]).join(" ")}`);
  return [say("What went well"), ...told].join(". ");
}

/** @param {View} view @param {Tally[]} tallies @param {number[]} seats @param {{found: number, practised: number}} retries @param {Child[]} buttons */
export function drawSummary(view, tallies, seats, { found, practised }, buttons) {
  const rows = seats.map((seat) =>
    h(
      "li",
      {},
      h(
        "h3",
        {},
        portrait(view, seat),
        !isYou(view, seat) && nameOf(view, seat),
        isYou(view, seat) && say("You"),
      ),
      h(
        "ul",
        {},
        praise(tallies[seat]).map((line) => h("li", {}, art("check"), line)),
      ),
    ),
  );
  return h(
    "section.result.paper",
    { tabindex: 0, "aria-label": say("Summary") },
    h("h2", {}, say("What went well")),
    h("ul.praise", {}, rows),
    found > 0 &&
      h(
        "p.notice",
        {},
        sayCount(
          "You went back and found {count} more!",
          "You went back and found {count} more!",
          found,
        ),
      ),
    practised > 0 &&
      h(
        "p",
        {},
        sayCount(
          "You practised {count} play after seeing it.",
          "You practised {count} plays after seeing them.",
          practised,
        ),
      ),
    h("div.buttons", {}, buttons),
  );
}
