// What a review keeps until its tab is closed. Where storage is blocked, it lasts until a reload.

import { find } from "../lib/dom.js";

/** @import { Page } from "../lib/mounting.js" */

/** @param {string} name @param {string} text @returns {boolean} whether it was kept */
export function keep(name, text) {
  try {
    sessionStorage.setItem(`zeronine.${name}`, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export function recall(name) {
  try {
    return sessionStorage.getItem(`zeronine.${name}`);
  } catch {
    return null;
  }
}

/**
 * No host stores a record that was opened from a file. So the tab keeps its review, under an
 * address that Back, a reload or a change of language can return to.
 * @param {(page: Page) => void} mount
 */
export function keepingOpenedRecords(mount) {
  return (/** @type {Page} */ page) => {
    const given = find("#given");
    const text = given.textContent ?? "";
    const { id, address, steps, back } = JSON.parse(text);
    if (!steps) {
      const kept = recall(`review.${id}`);
      if (!kept) return location.replace(back);
      given.textContent = kept;
    } else if (address && keep(`review.${id}`, text)) history.replaceState(null, "", address);
    mount(page);
  };
}
