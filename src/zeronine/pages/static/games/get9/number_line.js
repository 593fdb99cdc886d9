// One step of a calculation as hops along a number line, for numbers that counters cannot show.

import { drawing, times, withRoom } from "../../board/picture.js";
import { h } from "../../lib/dom.js";

/** @import { Aim } from "./counters.js" */
/** @import { Sum } from "./steps.js" */

const MOST_HOPS = 12;
const MOST_TICKS = 40;
const LINE = 44;

/** Where each hop starts and ends. Dividing is not hopping, so it has none. @param {Sum} sum @returns {number[][]} */
function hopsOf({ left, operation, right, result }) {
  if (left === null || right === null || result === null) return [];
  if ("+-".includes(operation)) return left === result ? [] : [[left, result]];
  const ways = [
    [left, right],
    [right, left],
  ];
  const way = ways.find(([, count]) => Number.isInteger(count) && count > 0 && count <= MOST_HOPS);
  if (operation !== "*" || !way || result === 0) return [];
  return times(way[1], (index) => [way[0] * index, way[0] * (index + 1)]);
}

/** @param {Sum} sum @param {Aim} aim @param {number} width */
export function drawNumberLine(sum, { target, missed }, width) {
  const { left, operation, right, result, fromCard } = sum;
  const [hops, at] = [hopsOf(sum), right === null ? left : result];
  const places = [0, 10, target, at ?? 0, ...hops.flat()];
  const [low, high] = [Math.floor(Math.min(...places)), Math.ceil(Math.max(...places))];
  const x = (/** @type {number} */ number) => 20 + ((number - low) * (width - 40)) / (high - low);
  let unit = 1;
  while ((high - low) / unit > MOST_TICKS * (unit === 1 ? 1.5 : 1)) unit *= 10;
  const first = Math.ceil(low / unit);
  const marks = times(Math.floor(high / unit) - first + 1, (index) => (first + index) * unit);
  const ticks = marks.map((mark) => {
    const reach = mark % (5 * unit) ? 3 : 6;
    return `M${x(mark)} ${LINE - reach}v${2 * reach}`;
  });
  const start = fromCard && left !== null && (right === null || "+-".includes(operation));
  // A round number under the counter would give the total away.
  const round = marks.filter((mark) => mark % (unit === 1 ? 10 : 5 * unit) === 0 && mark !== at);
  const labels = [0, ...(start ? [left] : []), ...round].map((number) => ({
    x: x(number),
    text: String(number).replace("-", "−"),
  }));
  const flag = 12 + 12 * String(target).length;
  const arcs = hops.map(
    ([from, to]) => `M${x(from)} ${LINE}Q${x((from + to) / 2)} 0 ${x(to)} ${LINE}`,
  );
  return drawing(
    "line",
    width,
    70,
    missed && at !== null && h("path.stretch", { d: `M${x(at)} ${LINE}H${x(target)}` }),
    h("path.ticks", { d: `M4 ${LINE}H${width - 4}${ticks.join("")}` }),
    arcs.length > 0 && h("path.hop", { d: arcs.join("") }),
    target > 0 &&
      h(
        "g.tag",
        { transform: `translate(${x(target)})` },
        h("path", { d: `M0 ${LINE}V28l-6 -6H${-flag / 2}V-2h${flag}V22H6l-6 6` }),
        h("text", { y: 17 }, String(target)),
      ),
    at !== null && h("circle.second", { cx: x(at), cy: LINE, r: 7 }),
    withRoom(labels).map((label) => h("text", { x: label.x, y: 70 }, label.text)),
  );
}
