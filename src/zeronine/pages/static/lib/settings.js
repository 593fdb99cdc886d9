// This device's own switches. They still work, unremembered, where storage is blocked.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {Map<string, boolean>} */
const chosen = new Map();

/** A pupil's supports are never stored, so the next child on a school's tablet does not get them. */
export function takeSupports() {
  for (const support of document.documentElement.dataset.supports?.split(" ") ?? [])
    chosen.set(support, true);
}

/** @param {string} name Every switch starts off, but for the letter keys and sound at home. */
export function isOn(name) {
  return chosen.get(name) ?? stored(name) ?? ["keys", "sound"].includes(name);
}

/** @param {string} name @param {boolean} on @param {Store} [store] */
export function turn(name, on, store = "localStorage") {
  chosen.set(name, on);
  try {
    window[store].setItem(`zeronine.${name}`, String(on));
  } catch {
    // Private browsing, or a school's policy.
  }
}

/** @param {string} name */
export function isOnForThisTab(name) {
  return chosen.get(name) ?? stored(name, "sessionStorage") ?? false;
}

/** It lasts through a reload, and goes with the tab. @param {string} name @param {boolean} on */
export function turnForThisTab(name, on) {
  turn(name, on, "sessionStorage");
}

/** @param {string} name @param {Store} [store] */
function stored(name, store = "localStorage") {
  try {
    const value = window[store].getItem(`zeronine.${name}`);
    return value === null ? undefined : value === "true";
  } catch {
    return undefined;
  }
}
