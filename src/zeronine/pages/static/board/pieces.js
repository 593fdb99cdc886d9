// Cards and buttons, as both games draw them.

import { art, h } from "../lib/dom.js";
import { sayCount, spoken } from "../lib/words.js";

/** @import { Attribute, Child } from "../lib/dom.js" */
/** @typedef {{key: string, value: number}} Card */

/** Give equal cards different keys. @param {string} place @param {number[]} values @returns {Card[]} */
export function keyed(place, values) {
  return values.map((value, index) => {
    const copy = values.slice(0, index).filter((other) => other === value).length;
    return { key: `${place}:${value}:${copy}`, value };
  });
}

/** @param {string} text @param {number} dots @param {number} rows of five @returns {Child[]} */
export function cardFace(text, dots, rows) {
  return [
    h("span.corner", { "aria-hidden": true }, text),
    h("span", { "aria-hidden": true }, text),
    h("span.unseen", {}, spoken(text)),
    art(`n${dots}`, "dots", `0 0 50 ${10 * rows}`),
  ];
}

/** @param {string} [key] */
export function cardBack(key) {
  return h("span.card.back", { key, "data-dealt": key && "" });
}

/** @param {number | null} left */
export function tellStock(left) {
  return left === null
    ? []
    : [sayCount("{count} card left to draw.", "{count} cards left to draw.", left)];
}

/** @param {number | null} left @param {() => void} [onclick] a short cut for a button that is also there */
export function drawStock(left, onclick) {
  if (left === null) return null;
  const label = sayCount("{count} card left", "{count} cards left", left);
  return h(
    "span.stock.card",
    { key: "stock", class: left > 0 && "back", role: "img", "aria-label": label, onclick },
    h("span.count", {}, String(left)),
  );
}

/**
 * @param {string} key @param {string} icon @param {Child} label @param {() => void} act
 * @param {Record<string, Attribute>} [attributes]
 */
export function button(key, icon, label, act, attributes = {}) {
  return h("button.button", { key, onclick: act, ...attributes }, art(icon), label);
}

/**
 * A play laid out for reading.
 * @param {Child} who @param {string} caption @param {string[]} lines @param {Child | Child[]} [picture]
 */
export function laidOut(who, caption, lines, picture) {
  const long = lines.join("").length > 22;
  const sums = lines.map((line) => h("p.sum", { class: long && "long" }, line));
  return h(
    "div.shown",
    {},
    h("figure", {}, caption && h("figcaption", {}, who, caption), sums),
    picture,
  );
}

/** A right play above its picture. @param {string[]} lines @param {Child} picture */
export function workedOut(lines, picture) {
  const shown = laidOut(null, "", lines, picture);
  shown.classList.add("worked");
  return shown;
}
