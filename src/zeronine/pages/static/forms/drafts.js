// What has been filled in outlasts a change of language, and a visit to another page and Back.

import { findAll } from "../lib/dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */
/** @typedef {{answers: Record<string, string | boolean>, open: number[]}} Draft */

const KEY = "zeronine.draft";
const NEVER_KEPT = '[type="hidden"], [type="file"], [autocomplete$="password"]';

/** For a host that keeps one document, where storage may be blocked. @type {Draft | undefined} */
let inHand;

/**
 * Call it before the page's own scripts start, so that they find the form as it was left.
 * @param {import("../lib/mounting.js").Page} page
 * @returns {() => void} which tells those scripts, once they have started, what has changed
 */
export function keepDrafts(page) {
  const draft = takeCarried() ?? history.state?.draft;
  const changed = draft ? fillIn(draft) : [];
  keepForBack(undefined);

  const beforeLeaving = () => keepForBack(draftOf(isWorthComingBackTo));
  page.listen(document, "click", ({ target }) => target.closest?.("a[href]") && beforeLeaving());
  page.listen(document, "submit", ({ target: form }) => {
    // A refused form shows its answers as its defaults, so unchanged ones are carried too.
    if (form.matches(".languages")) carry(draftOf(() => true));
    else if (form.getAttribute("method") !== "post") beforeLeaving();
  });

  return () => changed.forEach((form) => form.dispatchEvent(new Event("change")));
}

/** Each field, under a name that it has in every language. */
function fields() {
  /** @type {Map<string, Field>} */
  const found = new Map();
  for (const each of findAll("form :is(input, select, textarea)[name]")) {
    if (each.matches(NEVER_KEPT) || each.closest("#board")) continue;
    const field = /** @type {Field} */ (each);
    const path = field.form?.getAttribute("action")?.split("?")[0];
    let name = `${path} ${field.name} ${isTick(field) ? field.value : ""}`;
    while (found.has(name)) name += "+";
    found.set(name, field);
  }
  return found;
}

/** @param {Field} field @returns {field is HTMLInputElement & {type: "radio" | "checkbox"}} */
function isTick(field) {
  return field.type === "radio" || field.type === "checkbox";
}

/** A browser's history is kept on disk, so it gets no names. @param {Field} field */
function isWorthComingBackTo(field) {
  if (field instanceof HTMLSelectElement) {
    const usual = [...field.options].findIndex((option) => option.defaultSelected);
    return field.selectedIndex !== Math.max(0, usual);
  }
  if (isTick(field)) return field.checked !== field.defaultChecked;
  return field.matches('[type="number"], [data-keep]') && field.value !== field.defaultValue;
}

/** @param {(field: Field) => boolean} isWanted @returns {Draft | undefined} */
function draftOf(isWanted) {
  const answers = [...fields()]
    .filter(([, field]) => isWanted(field))
    .map(([name, field]) => [name, isTick(field) ? field.checked : field.value]);
  const open = findAll("form details").flatMap((each, at) => (each.matches("[open]") ? [at] : []));
  return answers.length ? { answers: Object.fromEntries(answers), open } : undefined;
}

/** @param {Draft} draft @returns the forms that it has changed */
function fillIn({ answers, open }) {
  /** @type {Set<HTMLFormElement>} */
  const changed = new Set();
  for (const [name, field] of fields()) {
    const property = isTick(field) ? "checked" : "value";
    if (!(name in answers) || Reflect.get(field, property) === answers[name]) continue;
    Reflect.set(field, property, answers[name]);
    if (field.form) changed.add(field.form);
  }
  for (const at of open) findAll("form details")[at]?.setAttribute("open", "");
  return [...changed];
}

/** @param {Draft | undefined} draft */
function keepForBack(draft) {
  if (draft || history.state?.draft) history.replaceState({ ...history.state, draft }, "");
}

/** To the very next page, which forgets it. @param {Draft | undefined} draft */
function carry(draft) {
  inHand = draft;
  try {
    if (draft) sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // Private browsing, or a school's policy.
  }
}

/** @returns {Draft | undefined} */
function takeCarried() {
  const held = inHand;
  inHand = undefined;
  try {
    const stored = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return stored ? JSON.parse(stored) : held;
  } catch {
    return held;
  }
}
