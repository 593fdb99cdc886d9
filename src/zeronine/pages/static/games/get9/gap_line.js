// A gap puzzle's line, drawn as the tray draws a play.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { pictureOfTray } from "./picture.js";
import { OPERATIONS, signOf } from "./pieces.js";
import { Tray } from "./tray.js";

/** @import { Child } from "../../board/types.js" */
/** @import { Get9View } from "./story.js" */

/** A line has one cross sum at most. It may have brackets inside it. */
const CROSS_SUM = /^(.*)cs\(((?:[^()]|\([^()]*\))*)\)(.*)$/;

/** @param {string} line as in `cs(6 × □) + 3 = 9` @param {number | undefined} card */
function trayOf(line, card) {
  const tray = new Tray();
  const [left] = line.split("=");
  const signs = left.match(/[+−×÷]/g) ?? [];
  tray.numbers = (left.match(/[\d□]+/g) ?? []).map((digits) =>
    digits.includes("□") && card === undefined
      ? []
      : [{ key: "", value: Number(digits.replace("□", String(card))) }],
  );
  tray.steps = signs.map((sign, die) => ({
    die,
    operation: OPERATIONS.find((each) => signOf(each) === sign) ?? "",
    crossSums: 0,
  }));
  tray.rightFirst = tray.isChain && /[+−×÷] (cs)?\(/.test(left);
  const summed = left.match(CROSS_SUM)?.[2].match(/[+−×÷]/g)?.length;
  const step = summed && tray.steps[tray.isChain ? Number(tray.rightFirst === (summed === 1)) : 0];
  if (step) step.crossSums = 1;
  return tray;
}

/** @param {Get9View} view @param {string} line @param {number | undefined} card @param {boolean} wasTried @returns {Child[]} */
export function drawGapLine(view, line, card, wasTried) {
  const gap = card === undefined ? h("span.gap") : h("span.term.filled", {}, String(card));
  const terms = (/** @type {string} */ text) =>
    text.split(/(□)/).map((part) => (part === "□" ? gap : part && h("span.term", {}, part)));
  const [, before = line, summed, after = ""] = line.match(CROSS_SUM) ?? [];
  return [
    h(
      "div.gap-line",
      {},
      terms(before),
      summed && h("span.step.summed", {}, terms(summed), h("span.tag", {}, say("digits added"))),
      terms(after),
    ),
    pictureOfTray(trayOf(line, card), view, wasTried),
  ];
}
