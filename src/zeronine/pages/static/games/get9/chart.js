// The multiplication chart.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/words.js";

const FACTORS = Array.from({ length: 12 }, (_, index) => index + 1);

export function drawChart() {
  const heading = (/** @type {number} */ factor, /** @type {string} */ scope) =>
    h("th", { scope }, String(factor));
  const rows = FACTORS.map((row) =>
    h(
      "tr",
      {},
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
