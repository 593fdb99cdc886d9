// A play as two rows of counters, where each take-away counter cancels the adding one above it.

import { CELL, box, counter, drawPicture, drawing, times } from "../../board/picture.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/words.js";

const BETWEEN_GROUPS = 0.5;
/** Room for the 0 after a group. */
const ZERO = 1;

/** @param {number[]} cards */
const total = (cards) => cards.reduce((sum, card) => sum + card, 0);

/** The places of the fewest cards that make this sum. @param {number[]} cards @param {number} sum */
function fewestMaking(cards, sum) {
  /** @type {Map<number, number[]>} */
  const ways = new Map([[0, []]]);
  for (const [place, card] of cards.entries())
    for (const [made, way] of [...ways])
      if (way.length + 1 < (ways.get(made + card)?.length ?? Infinity))
        ways.set(made + card, [...way, place]);
  return ways.get(sum);
}

/** A pair or group is set aside as soon as a card brings it to 0, so later cards never move it. @param {number[]} cards */
export function inGroups(cards) {
  /** @type {number[][]} */
  const groups = [];
  /** @type {number[]} */
  let open = [];
  for (const card of cards) {
    const places = fewestMaking(open, -card);
    if (places) groups.push([...places.map((place) => open[place]), card]);
    open = places ? open.filter((_, place) => !places.includes(place)) : [...open, card];
  }
  return { groups, open };
}

/** How long each row is. @param {number[]} cards */
const rowsOf = (cards) =>
  [1, -1].map((sign) => total(cards.filter((card) => card * sign > 0)) * sign);

/** Each card is one bar of counters. @param {number[]} cards @param {number} left @param {boolean} missed */
function drawRows(cards, left, missed) {
  const [added, taken] = rowsOf(cards);
  const [pairs, reached] = [Math.min(added, taken), [0, 0]];
  const bars = cards.map((card) => {
    const [row, size] = [Number(card < 0), Math.abs(card)];
    const start = reached[row];
    reached[row] += size;
    const counters = times(size, (index) =>
      counter(start + index < pairs ? "paired" : "single", left + start + index, row),
    );
    const bar = box("stick", left + start, row, size, 1, 1.5);
    return h("g", { class: row ? "taking" : "adding" }, bar, counters);
  });
  const ties = times(pairs, (index) => `M${(left + index + 0.5) * CELL} ${CELL / 2}v${CELL}`);
  const gap = times(Math.abs(added - taken), (index) =>
    counter(missed ? "short" : "waiting", left + pairs + index, Number(added > taken)),
  );
  return [...bars, pairs > 0 && h("path.ties", { d: ties.join("") }), ...gap];
}

/** @param {number[]} cards */
export function tellSides(cards) {
  const sum = total(cards);
  if (sum === 0) return say("Both sides are the same.");
  return sum > 0 ? say("The adding side has more.") : say("The take-away side has more.");
}

/** @param {number[]} cards in the order in which they were picked @param {boolean} [wasTried] */
export function drawCancelling(cards, wasTried = false) {
  const { groups, open } = inGroups(cards);
  const sum = total(open);
  const missed = wasTried && sum !== 0;
  let left = 0;
  const done = groups.map((group) => {
    const [start, [size]] = [left, rowsOf(group)];
    left += size + ZERO + BETWEEN_GROUPS;
    return h(
      "g.cancelled",
      {},
      box("zero", start, 0, size + ZERO, 2, -2),
      drawRows(group, start, false),
      h("text", { x: (start + size + ZERO / 2) * CELL, y: CELL + 9 }, "0"),
    );
  });
  const empty = cards.length === 0;
  const rest = empty
    ? [box("waiting", 0, 0, 5, 1, 1.5), box("waiting", 0, 1, 5, 1, 1.5)]
    : drawRows(open, left, missed);
  const across = empty ? 5 : open.length ? left + Math.max(...rowsOf(open)) : left - BETWEEN_GROUPS;
  return drawPicture(
    empty ? say("The cards you pick go here.") : tellSides(cards),
    [drawing("cancelling", across * CELL, 2 * CELL, done, rest)],
    missed && say("{gap} left over", { gap: Math.abs(sum) }),
  );
}
