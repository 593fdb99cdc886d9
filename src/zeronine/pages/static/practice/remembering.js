// What a review keeps, mostly until its tab is closed. Where storage is blocked, until a reload.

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

const REVEALED = "zeronine.revealed";
const MOST_REVEALED = 200;

/** The latest missed plays that any tab of this browser has shown. @returns {string[]} */
function revealed() {
  try {
    return localStorage.getItem(REVEALED)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

/** @param {string} review @param {number} step */
export const wasRevealed = (review, step) => revealed().includes(`${review}:${step}`);

/** @param {string} review @param {number} step */
export function noteRevealed(review, step) {
  const latest = [...new Set([...revealed(), `${review}:${step}`])].slice(-MOST_REVEALED);
  try {
    localStorage.setItem(REVEALED, latest.join(" "));
  } catch {
    // This tab still knows.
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
