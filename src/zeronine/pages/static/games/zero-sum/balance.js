// A play as counters on the two pans of a balance, or as hops along a number line.

import { withRoom } from "../../board/picture.js";
import { h } from "../../lib/dom.js";
import { isOn } from "../../lib/settings.js";
import { tellSides } from "./cancelling.js";
import { signed } from "./cards.js";

/** @param {number[]} sizes */
const total = (sizes) => sizes.reduce((sum, size) => sum + size, 0);

/** @param {number[]} cards */
export function drawSum(cards) {
  const added = cards.filter((card) => card > 0);
  const taken = cards.filter((card) => card < 0).map(Math.abs);
  const tilt = Math.sign(total(taken) - total(added));
  const parts = isOn("number-line") ? numberLine(added, taken) : balance(added, taken, tilt);
  return h(
    "svg.sum-picture",
    { viewBox: "0 0 300 120", role: "img", "aria-label": tellSides(cards) },
    parts,
  );
}

/** @param {number[]} added @param {number[]} taken @param {number} tilt */
function balance(added, taken, tilt) {
  const drop = 13 * tilt;
  const most = Math.max(total(added), total(taken));
  return [
    h("path.stand", { d: "M150 96l-15 22h30z" }),
    h("path.beam", { d: `M72 ${96 - drop}L228 ${96 + drop}` }),
    pan(added, "adding", 72, 96 - drop, most),
    pan(taken, "taking", 228, 96 + drop, most),
  ];
}

/**
 * @param {number[]} sizes @param {string} kind @param {number} x @param {number} y
 * @param {number} most on either pan, so that both stack their counters alike
 */
function pan(sizes, kind, x, y, most) {
  const across = most <= 15 ? 5 : most <= 50 ? 10 : 20;
  const step = Math.min(22, 124 / across);
  const counters = Array.from({ length: total(sizes) }, (_, index) =>
    h("circle", {
      cx: x + ((index % across) - (across - 1) / 2) * step,
      cy: y - 15 - (Math.floor(index / across) + 0.5) * step,
      r: step * 0.4,
    }),
  );
  return h(
    "g",
    { class: kind },
    h("path.beam", { d: `M${x} ${y}v-12m-66-7l4 7h124l4-7` }),
    counters,
  );
}

/** Adding cards hop forward above the line, and take-away cards hop back below it. @param {number[]} added @param {number[]} taken */
function numberLine(added, taken) {
  const lowest = Math.min(0, total(added) - total(taken));
  const highest = Math.max(5, total(added));
  const x = (/** @type {number} */ number) => 14 + ((number - lowest) * 272) / (highest - lowest);
  let ticks = "M4 60H296";
  for (let number = lowest; number <= highest; number++) ticks += `M${x(number)} 56v8`;
  let at = 0;
  const spans = [...added, ...taken.map((size) => -size)].map((card) => {
    const [from, to] = [x(at), x((at += card))];
    return { card, from, to, x: (from + to) / 2, text: signed(card) };
  });
  const labelled = [1, -1].flatMap((up) =>
    withRoom(
      spans.filter(({ card }) => card * up > 0),
      9,
    ),
  );
  const hops = spans.map((span) => {
    const { card, from, to, x: middle } = span;
    const up = Math.sign(card);
    return h(
      "g",
      { class: card > 0 ? "adding" : "taking" },
      h("path.hop", { d: `M${from} 60Q${middle} ${60 - 58 * up} ${to} 60` }),
      labelled.includes(span) && h("text", { x: middle, y: card > 0 ? 24 : 111 }, span.text),
    );
  });
  return [
    h("path.ticks", { d: ticks }),
    ...hops,
    h("circle.start", { cx: x(0), cy: 60, r: 12 }),
    h("text", { x: x(0), y: 67 }, "0"),
    at !== 0 && h("circle", { cx: x(at), cy: 60, r: 6 }),
  ];
}
