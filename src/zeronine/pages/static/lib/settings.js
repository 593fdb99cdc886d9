// This device's own switches. They still work, unremembered, where storage is blocked.

/** @type {Map<string, boolean>} */
const chosen = new Map();

/** A pupil's supports are never stored, so the next child on a school's tablet does not get them. */
export function takeSupports() {
  for (const support of document.documentElement.dataset.supports?.split(" ") ?? [])
    chosen.set(support, true);
}

/** @param {string} name Every switch starts off, but for the letter keys. */
export function isOn(name) {
  return chosen.get(name) ?? stored(name) ?? name === "keys";
}

/** @param {string} name @param {boolean} on */
export function turn(name, on) {
  chosen.set(name, on);
  try {
    localStorage.setItem(`zeronine.${name}`, String(on));
  } catch {
    // Private browsing, or a school's policy.
  }
}

/** @param {string} name */
function stored(name) {
  try {
    const value = localStorage.getItem(`zeronine.${name}`);
    return value === null ? undefined : value === "true";
  } catch {
    return undefined;
  }
}
