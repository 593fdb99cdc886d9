// The tool beside the board: a multiplication chart, or a number chart until there is a use for that.

import { times } from "../../board/picture.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { targetOf } from "./target.js";

/** @import { Get9View } from "./story.js" */

const FACTORS = times(12, (index) => index + 1);

/** @param {Get9View} view */
const multiplies = ({ rules, position }) =>
  rules.level !== "beginner" || /[*/]/.test(rules.faces.join("") + position.dice);

/** @param {Get9View} view */
export const chartTitle = (view) => (multiplies(view) ? say("Times chart") : say("Number chart"));

/** @param {Get9View} view @param {number | undefined} card the first on the tray */
export const drawChart = (view, card) =>
  multiplies(view) ? [drawTimesChart(card)] : drawNumberChart(targetOf(view), card);

/** Rows of ten to count along, up to the biggest number that two cards make. @param {number} target @param {number | undefined} card */
function drawNumberChart(target, card) {
  const last = 10 * Math.ceil(Math.max(24, target) / 10);
  const numbers = times(last + 1, (number) =>
    h(
      "li",
      {
        class: [number === target && "goal", number === card && "start"].filter(Boolean).join(" "),
      },
      String(number),
    ),
  );
  const caption =
    card === undefined
      ? say("Tap a card, then count to {target}.", { target })
      : say("Start at {card}. How many hops to {target}?", { card, target });
  return [h("ol.number-chart", {}, numbers), h("p.chart-caption", {}, caption)];
}

/** @param {number | undefined} card */
function drawTimesChart(card) {
  const heading = (/** @type {number} */ factor, /** @type {string} */ scope) =>
    h("th", { scope }, String(factor));
  const rows = FACTORS.map((row) =>
    h(
      "tr",
      { class: row === card && "start" },
      heading(row, "row"),
      FACTORS.map((column) => h("td", { class: row === column && "square" }, String(row * column))),
    ),
  );
  return h(
    "table.chart",
    { "aria-label": say("Multiplication chart") },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "col" }, "×"),
        FACTORS.map((factor) => heading(factor, "col")),
      ),
    ),
    h("tbody", {}, rows),
  );
}
