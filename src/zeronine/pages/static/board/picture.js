// The picture under a calculation. It never has the total in numerals: the child works that out.

import { h } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

/** The side of one counter's square, in a drawing's own units. */
export const CELL = 30;

/** @template T @param {number} count @param {(index: number) => T} make */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** It keeps its shape, and is as big as the strip allows. @param {string} kind @param {number} width @param {number} height @param {(Child | Child[])[]} parts */
export function drawing(kind, width, height, ...parts) {
  const size = { width: width + 8, height: height + 8 };
  return h(`svg.${kind}`, { viewBox: `-4 -4 ${size.width} ${size.height}`, ...size }, ...parts);
}

/** A box round some squares. @param {string} kind @param {number} x @param {number} y @param {number} across @param {number} down */
export function box(kind, x, y, across, down, inset = 0) {
  const [width, height] = [across * CELL - 2 * inset, down * CELL - 2 * inset];
  return h(`rect.${kind}`, { x: x * CELL + inset, y: y * CELL + inset, width, height, rx: 8 });
}

/** @param {string} kind @param {number} x @param {number} y */
export const counter = (kind, x, y) =>
  h(`circle.${kind}`, { cx: (x + 0.5) * CELL, cy: (y + 0.5) * CELL, r: 10 });

/**
 * @param {string} label what it shows, for a screen reader
 * @param {Child[]} drawings
 * @param {string | false} [gap] how far out a wrong answer is
 */
export function drawPicture(label, drawings, gap) {
  return h(
    "div.thinking",
    { class: gap && "missed" },
    h("div.drawings", { role: "img", "aria-label": label }, drawings),
    gap && h("p.how-far", {}, gap),
  );
}

/**
 * Labels along a line, without any that would run into an earlier one.
 * @template {{x: number, text: string}} T @param {T[]} labels the most wanted first
 */
export function withRoom(labels, letter = 12) {
  /** @type {T[]} */
  const kept = [];
  /** @param {T} one @param {T} other */
  const clash = (one, other) =>
    Math.abs(one.x - other.x) < ((one.text.length + other.text.length + 1.5) * letter) / 2;
  for (const label of labels) if (!kept.some((other) => clash(label, other))) kept.push(label);
  return kept;
}
