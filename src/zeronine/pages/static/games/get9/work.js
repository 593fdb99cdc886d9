// Draws the tray's play, with the buttons that join cards, add digits and move brackets.

import { art, h } from "../../lib/dom.js";
import { say, sayCount, spoken } from "../../lib/words.js";
import { knowsCrossSums } from "./cross_sums.js";
import { digitsAdded, faceName, signOf } from "./pieces.js";
import { targetOf } from "./target.js";

/** @import { Child, Table } from "../../board/types.js" */
/** @import { Get9View } from "./story.js" */
/** @import { Step, Tray } from "./tray.js" */

/** @param {Tray} tray @param {Get9View} view @param {Table} table @returns {Child[]} */
export function drawWork(tray, view, table) {
  const { rules } = view;
  const crossSums = rules.level === "advanced";
  // 99 takes two; only joined cards reach a number that takes three.
  const mostCrossSums = rules.join ? 3 : 2;

  /** @param {number} index */
  function number(index) {
    const cards = tray.numbers[index];
    const terms = cards.map((card) =>
      h(
        "button.term",
        {
          key: `tray-${card.key}`,
          "data-heir": card.key,
          "aria-label": say("Put back {card}", { card: card.value }),
          onclick: table.tap(() => tray.removeCard(card)),
        },
        String(card.value),
      ),
    );
    const joining = tray.joining === index;
    const join =
      rules.join &&
      cards.length === 1 &&
      h(
        "button.button.tool",
        {
          key: `join-${index}`,
          "aria-pressed": joining,
          "aria-label": say("Join a card to {card}", { card: cards[0].value }),
          onclick: table.tap(() => (tray.joining = joining ? null : index)),
        },
        art("join"),
      );
    const gap = (cards.length === 0 || joining) && h("span.gap");
    const joined = cards.length + Number(joining) > 1;
    return h(
      "span.slot",
      { key: `number-${index}` },
      h("span.number", { class: joined && "joined" }, terms, gap),
      join,
    );
  }

  /** @param {number} index @param {Step | null} step */
  function sign(index, step) {
    if (!step) return h("span.slot", { key: `sign-${index}` }, h("span.gap.for-die"));
    const name = faceName(step.operation);
    const term = h(
      "button.term.sign",
      {
        key: `tray-die-${step.die}`,
        "data-heir": `die-${step.die}`,
        "aria-label": say("Put back {card}", { card: name }),
        onclick: table.tap(() => tray.removeDie(step.die)),
      },
      signOf(step.operation),
    );
    const tool =
      crossSums &&
      h(
        "button.button.tool",
        {
          key: `cross-sum-${index}`,
          "aria-pressed": step.crossSums > 0,
          "aria-label": say("Add the digits after {sign}", { sign: name }),
          onclick: table.tap(() => {
            step.crossSums = (step.crossSums + 1) % (mostCrossSums + 1);
            knowsCrossSums(view);
          }),
        },
        digitsAdded(),
      );
    return h("span.slot", { key: `sign-${index}` }, term, tool);
  }

  const calculations = tray.fold(number, (index, left, right, inner) => {
    const step = tray.steps[index];
    const times = step?.crossSums ?? 0;
    const bracket = (/** @type {string} */ text) =>
      inner &&
      times === 0 &&
      tray.orderMatters &&
      h("span.term.bracket", { role: "img", "aria-label": spoken(text) }, text);
    const tag =
      times > 0 && h("span.tag", {}, sayCount("digits added", "digits added {count} times", times));
    return h(
      "span.step",
      { class: times > 0 && "summed" },
      bracket("("),
      left,
      sign(index, step),
      right,
      bracket(")"),
      tag,
    );
  });
  const regroup =
    tray.isChain &&
    (tray.orderMatters || crossSums) &&
    h(
      "button.button.tool",
      {
        key: "brackets",
        "aria-label": say("Move the brackets"),
        onclick: table.tap(() => (tray.rightFirst = !tray.rightFirst)),
      },
      art("brackets"),
    );
  const [first, second] = calculations;
  return [
    h(
      "div.calculation",
      {
        class:
          `${tray.steps.length > 1 ? "long" : ""} ${crossSums || rules.join ? "with-tools" : ""}`.trim(),
      },
      first,
      second && h("span.term.faint.and", {}, say("and")),
      second,
      h("span.term.faint.target", {}, `= ${targetOf(view)} ?`),
      regroup,
    ),
  ];
}
