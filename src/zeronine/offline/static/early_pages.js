// The pages that were made with the site, and so can be shown before Python is ready.

/** @import { Asked, Site } from "./types.js" */

const KEY = "zeronine.language";

export class EarlyPages {
  /** @param {Site} site */
  constructor(site) {
    this.pages = site.early;
    const wanted = navigator.languages.map((each) => each.split("-")[0].toLowerCase());
    /** A guess. Python's page takes the place of ours if it differs. */
    this.language = [stored(), ...wanted].find((each) => each && each in this.pages) ?? "en";
  }

  /** @param {Asked} asked @param {string} cameFrom */
  pageFor({ method, address, pairs = [] }, cameFrom) {
    const chosen = new Map(pairs).get("language");
    if (chosen && chosen in this.pages) [this.language, address] = [chosen, cameFrom];
    else if (method !== "GET") return undefined;
    const html = this.pages[this.language][address];
    return html ? { address, html } : undefined;
  }

  /** @param {string} language */
  remember(language) {
    this.language = language;
    try {
      localStorage.setItem(KEY, language);
    } catch {
      // The browser's own language is the guess next time.
    }
  }
}

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
