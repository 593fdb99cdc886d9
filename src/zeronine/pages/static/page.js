// Every plain page: the speaker reads it out.

import { readAloud, wireSpeakers, wordsOf } from "./lib/voice.js";

/** @param {import("./lib/mounting.js").Page} page */
export function mount(page) {
  wireSpeakers(page, () => wordsOf(document));
  readAloud(wordsOf(document));
}
