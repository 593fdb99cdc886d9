// Every sentence on a page passes through here, so that it can be found and translated.

/** @typedef {Record<string, string | number>} Values */

/** @typedef {{forms: Record<string, string[]>, plurals: string}} Catalogue */

/** @type {Catalogue["forms"]} */
let forms = {};
let plurals = "";
/** @type {Record<string, string>} */
let animals = {};
/** Pupils go by their names, in place of their animals'. @type {Record<string, string>} */
let pupils = {};

export const language = () => document.documentElement.lang;

/** Speak as the page that is now shown does. @param {Catalogue} [catalogue] None, for English. */
export function takeWords(catalogue = { forms: {}, plurals: "" }) {
  ({ forms, plurals } = catalogue);
  animals = JSON.parse(document.querySelector("#animals")?.textContent ?? "{}");
  pupils = JSON.parse(document.querySelector("#names")?.textContent ?? "{}");
}

/** @param {string} template @param {Values} values */
function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} template @param {Values} [values] */
export function say(template, values = {}) {
  return filled(forms[template]?.[0] ?? template, values);
}

/** @param {string} singular @param {string} plural @param {number} count @param {Values} [values] */
export function sayCount(singular, plural, count, values = {}) {
  const form = Number(plurals[count < 100 ? count : 100 + (count % 100)]);
  const template = forms[singular]?.[form] ?? (count === 1 ? singular : plural);
  return filled(template, { count, ...values });
}

/** Signs as words, because voices and screen readers skip them or call − a dash. @param {string} text */
export function spoken(text) {
  /** @type {Record<string, string>} */
  const words = {
    "+": say("plus"),
    "−": say("minus"),
    "×": say("times"),
    "÷": say("divided by"),
    "=": say("equals"),
    "□": say("what"),
    "→": say("then"),
    "(": say("open bracket"),
    ")": say("close bracket"),
  };
  return text
    .replace(/[+−×÷=□→()]/g, (sign) => ` ${words[sign]} `)
    .replace(/\s+/g, " ")
    .trim();
}

/** @param {Record<string, string>} names by animal */
export function knowAs(names) {
  if (JSON.stringify(names) === JSON.stringify(pupils)) return;
  pupils = names;
  window.dispatchEvent(new Event("named"));
}

/** A right-to-left name must not reorder the sentence around it. @param {string} name */
export function isolated(name) {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {string} animal */
export function animalName(animal) {
  return isolated(pupils[animal] ?? animals[animal] ?? animal);
}
