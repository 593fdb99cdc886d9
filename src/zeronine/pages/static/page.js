// Every plain page: the speaker reads it out, and a resting finger blocks no tap.

import { countEveryFinger } from "./lib/fingers.js";
import { readAloud, wireSpeakers, wordsOf } from "./lib/voice.js";

/** @param {import("./lib/mounting.js").Page} page */
export function mount(page) {
  countEveryFinger(page);
  wireSpeakers(page, () => wordsOf(document));
  readAloud(wordsOf(document));
}
