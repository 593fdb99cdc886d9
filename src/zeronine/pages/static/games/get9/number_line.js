// One step of a calculation as hops along a number line.

import { h } from "../../lib/dom.js";
import { spoken } from "../../lib/words.js";
import { signOf } from "./pieces.js";

/** @typedef {[left: number, operation: string, right: number, result: number]} WorkedStep */

const MOST_HOPS = 12;

/** Where the hops start, how long each is, and how many there are. @param {WorkedStep} step */
function hopsOf([left, operation, right, result]) {
  if (operation === "+") return [left, right, 1];
  if (operation === "-") return [left, -right, 1];
  if (operation === "/") return [0, right, result];
  return [0, Math.max(left, right), Math.min(left, right)];
}

/** @param {WorkedStep} step */
export function drawNumberLine(step) {
  const [left, operation, right, result] = step;
  let [start, size, count] = hopsOf(step);
  if (count > MOST_HOPS) [size, count] = [size * count, 1];
  const end = start + size * count;
  const top = Math.max(start, end, 10);
  const x = (/** @type {number} */ number) => 18 + (number * 264) / top;
  let ticks = "M6 62H294";
  for (let number = 0; number <= top; number += top > 36 ? Math.abs(size) || top : 1)
    ticks += `M${x(number)} 57v10`;
  const hops = Array.from({ length: size ? count : 0 }, (_, index) => {
    const [from, to] = [x(start + size * index), x(start + size * (index + 1))];
    return `M${from} 62Q${(from + to) / 2} 6 ${to} 62`;
  });
  const sum = `${left} ${signOf(operation)} ${right} = ${result}`;
  const labels = [...new Set([start, end])].map((number) =>
    h("text", { x: x(number), y: 94 }, String(number)),
  );
  const hopLabel = count === 1 ? `${size < 0 ? "−" : "+"}${Math.abs(size)}` : `${count} × ${size}`;
  return h(
    "svg.number-line",
    { viewBox: "0 0 300 100", role: "img", "aria-label": spoken(sum) },
    h("path.ticks", { d: ticks }),
    h("path.hop", { d: hops.join("") || "M0 0" }),
    h("circle", { cx: x(end), cy: 62, r: 7 }),
    h("text.size", { x: x((start + end) / 2), y: 24 }, hopLabel),
    labels,
  );
}
