// A gap puzzle's line, with its picture.

import { h } from "../../lib/dom.js";
import { drawCancelling } from "./cancelling.js";
import { signed } from "./cards.js";

/** The line has the sign, so a card of the other kind must show its own. @param {number} card @param {string} before */
const inGap = (card, before) =>
  card < 0 === /−\s*$/.test(before) ? String(Math.abs(card)) : `(${signed(card)})`;

/** @param {string} line as in `8 − □ − 2 = 0` @param {number | undefined} card @param {boolean} wasTried */
export function drawGapLine(line, card, wasTried) {
  const [before, after] = line.split("□");
  const gap = card === undefined ? h("span.gap") : h("span.term.filled", {}, inGap(card, before));
  const terms = line.split("=")[0].match(/(− )?\d+/g) ?? [];
  const cards = terms.map((term) => Number(term.replace("− ", "-")));
  return [
    h("div.gap-line", {}, h("span.term", {}, before), gap, h("span.term", {}, after)),
    drawCancelling(card === undefined ? cards : [...cards, card], wasTried),
  ];
}
