// Get 9's cards and dice.

import { cardFace } from "../../board/pieces.js";
import { h } from "../../lib/dom.js";
import { say, spoken } from "../../lib/words.js";

/** @import { Card } from "../../board/pieces.js" */
/** @import { Attribute } from "../../lib/dom.js" */

export const WILD = "?";
const BLANK = "_";
export const OPERATIONS = ["+", "-", "*", "/"];

/** @param {string} face */
export const signOf = (face) => ({ "-": "−", "*": "×", "/": "÷", [BLANK]: "" })[face] ?? face;

/** @param {string} face */
export function faceName(face) {
  return { [WILD]: say("wild"), [BLANK]: say("blank") }[face] ?? spoken(signOf(face));
}

/** Two digits with a plus between them. They are left empty: the child does the arithmetic. */
export const digitsAdded = () => h("span.digits", { "aria-hidden": true }, h("i"), "+", h("i"));

/** @param {number} value */
export function smallCard(value) {
  return h("span.card", {}, String(value));
}

/** @param {Card} card @param {boolean} chosen @param {() => void} onclick @param {boolean} [isLucky] */
export function drawCard({ key, value }, chosen, onclick, isLucky) {
  return h(
    "button.card",
    { key, "data-dealt": "", "aria-pressed": chosen, class: isLucky && "lucky", onclick },
    cardFace(String(value), value, 3),
  );
}

/** @param {string} tag @param {string} face @param {Record<string, Attribute>} [attributes] */
export function drawDie(tag, face, attributes = {}) {
  return h(`${tag}.die${face === WILD ? ".wild" : ""}`, attributes, signOf(face));
}

/** @param {string} thrown */
export function throwAhead(thrown) {
  const faces = [...thrown];
  return {
    picture: faces.map((face) => drawDie("span", face)),
    words: say("A throw to come: {dice}.", { dice: faces.map(faceName).join(", ") }),
  };
}
