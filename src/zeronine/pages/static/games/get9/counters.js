// One step of a calculation as counters: on ten-frames, in an array, or shared into groups.

import { CELL, box, counter, drawing, times } from "../../board/picture.js";
import { h } from "../../lib/dom.js";

/** `target` is 0 for a step that only leads to another. @typedef {{target: number, missed: boolean}} Aim */

/** The target's number on a gold tag, to the left of its gold squares. @param {number} target @param {number} height */
function tagged(target, height) {
  const scale = Math.sqrt(height / (2 * CELL));
  const width = target ? (22 + 12 * String(target).length) * scale : 0;
  const end = width / scale - 2;
  const tag = h(
    "g.tag",
    { transform: `translate(0 ${height / 2 - CELL * scale}) scale(${scale})` },
    h("path", { d: `M0 15H${end - 9}l9 15l-9 15H0z` }),
    h("text", { x: end / 2 - 3, y: 37 }, String(target)),
  );
  return { tag: target > 0 && tag, width };
}

/** @param {string} kind @param {number} target @param {number} across @param {number} down @param {Element[]} parts */
function laid(kind, target, across, down, parts) {
  const height = Math.max(2, down) * CELL;
  const { tag, width } = tagged(target, height);
  const transform = `translate(${width} ${(height - down * CELL) / 2})`;
  return drawing(kind, width + across * CELL, height, tag, h("g", { transform }, parts));
}

/** Where a counter lies: five to a row, as on the cards. @param {number} index @returns {[number, number]} */
const onFrames = (index) => [(index % 5) + 5.3 * Math.floor(index / 10), Math.floor(index / 5) % 2];

/** The outline of a ten-frame's first squares. @param {number} frame @param {number} count */
function goalIn(frame, count) {
  const [top, bottom] = [Math.min(count, 5) * CELL, Math.max(count - 5, 0) * CELL];
  const left = onFrames(10 * frame)[0] * CELL;
  const lower = bottom ? `H${left + bottom}v${CELL}` : "";
  return h("path.goal", { d: `M${left} 0h${top}v${CELL}${lower}H${left}z` });
}

/** @param {number} start @param {number} change @param {Aim} aim @param {number} least how many frames to keep in sight */
export function drawFrames(start, change, { target, missed }, least) {
  const [end, most] = [start + change, Math.max(start, start + change)];
  const frames = Math.max(least, Math.ceil(Math.max(most, target) / 10));
  const goals = times(Math.ceil(target / 10), (frame) =>
    goalIn(frame, Math.min(10, target - 10 * frame)),
  );
  const squares = times(10 * frames, (index) => {
    const [x, y] = onFrames(index);
    return `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h-${CELL}z`;
  });
  const counters = times(most, (index) => {
    const [x, y] = onFrames(index);
    if (index < end) return [counter(index < start ? "first" : "second", x, y)];
    const cross = `M${x * CELL + 6} ${y * CELL + 6}l18 18m0 -18l-18 18`;
    return [counter("gone", x, y), h("path.cross", { d: cross })];
  });
  const gap = times(missed ? Math.abs(end - target) : 0, (index) =>
    box(end < target ? "short" : "over", ...onFrames(Math.min(end, target) + index), 1, 1, 2),
  );
  const parts = [h("path.squares", { d: squares.join("") }), ...goals, ...gap, ...counters.flat()];
  return laid("frames", target, 5.3 * frames - 0.3, 2, parts);
}

/** The target is laid out in the same lines, to show how many of them fill it. @param {number} size @param {number | null} count @param {number} target */
export function arrayShape(size, count, target) {
  const lines = Math.max(count ?? 1, Math.ceil(target / size), 1);
  return { across: Math.max(size, lines), down: Math.min(size, lines), inRows: size >= lines };
}

/** @param {number} size of each line @param {number | null} count of lines, if it is chosen @param {Aim} aim */
export function drawArray(size, count, { target, missed }) {
  const { across, down, inRows } = arrayShape(size, count, target);
  /** @param {number} index @returns {[number, number]} */
  const place = (index) => {
    const [along, line] = [index % size, Math.floor(index / size)];
    return inRows ? [along, line] : [line, along];
  };
  const end = size * (count ?? 1);
  const kindOf = (/** @type {number} */ index) =>
    count === null ? "waiting" : Math.floor(index / size) % 2 ? "second" : "first";
  return laid(down > 2 ? "array.upright" : "array", target, across, down, [
    ...times(target, (index) => box("goal", ...place(index), 1, 1, 1)),
    ...times(missed ? Math.abs(end - target) : 0, (index) =>
      box(end < target ? "short" : "over", ...place(Math.min(end, target) + index), 1, 1, 2),
    ),
    ...times(end, (index) => counter(kindOf(index), ...place(index))),
  ]);
}

/** Each box is one group, so the boxes are what is counted. @param {number} whole @param {number} size @param {Aim} aim */
export function drawGroups(whole, size, { target, missed }) {
  const down = Math.ceil(size / Math.ceil(size / 4));
  const across = Math.ceil(size / down);
  const full = Math.floor(whole / size);
  const leftOf = (/** @type {number} */ group) => group * (across + 0.3);
  const boxes = times(Math.max(full, target), (group) => {
    const around = (/** @type {string} */ kind) => box(kind, leftOf(group), 0, across, down);
    const gap = missed && (group >= target ? "over" : group >= full && "short");
    return [around(group < target ? "goal" : "group"), ...(gap ? [around(gap)] : [])];
  });
  // What is left over is in no group, so it lies after the boxes.
  const counters = times(whole, (index) => {
    const [group, at] = [Math.floor(index / size), index % size];
    const x = leftOf(group < full ? group : boxes.length) + Math.floor(at / down);
    return counter(group < full ? "first" : "second", x, at % down);
  });
  const width = leftOf(boxes.length) + Math.ceil((whole % size) / down);
  return laid("groups", target, Math.max(1, width), down, [...boxes.flat(), ...counters]);
}
