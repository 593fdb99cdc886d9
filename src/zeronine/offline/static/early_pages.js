// The pages that were made with the site, and so can be shown before Python is ready.

/** @import { Asked, Site } from "./types.js" */

const KEY = "zeronine.language";

export class EarlyPages {
  /** @param {Site} site */
  constructor(site) {
    this.pages = site.early;
    this.americanLines = site.american;
    const wanted = [stored() ?? "", ...navigator.languages].map(withoutCountry);
    /** A guess. Python's page takes the place of ours if it differs. */
    this.chosen = wanted.find((each) => each in this.pages) ?? "en";
  }

  /** English is in the variety that the browser asks for, by the rule of Python's `english_of`. */
  get language() {
    const telling = navigator.languages.find((each) => /^en-|-us$/i.test(each)) ?? "";
    return this.chosen === "en" && /-us\b/i.test(telling) ? "en-US" : this.chosen;
  }

  /** @param {Asked} asked @param {string} cameFrom */
  pageFor({ method, address, pairs = [] }, cameFrom) {
    const chosen = new Map(pairs).get("language");
    if (chosen && chosen in this.pages) [this.chosen, address] = [chosen, cameFrom];
    else if (method !== "GET") return undefined;
    const lines = this.pages[this.chosen][address]?.split("\n");
    if (!lines) return undefined;
    if (this.language === "en-US") Object.assign(lines, this.americanLines[address]);
    return { address, html: lines.join("\n") };
  }

  /** @param {string} language */
  remember(language) {
    this.chosen = withoutCountry(language);
    try {
      localStorage.setItem(KEY, this.chosen);
    } catch {
      // The browser's own language is the guess next time.
    }
  }
}

/** @param {string} language */
function withoutCountry(language) {
  return language.split("-")[0].toLowerCase();
}

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
