// Says what happens: to a screen reader always, and aloud when "Read to me" is on.

import { find, h } from "../lib/dom.js";
import { readAloud } from "../lib/voice.js";
import { spoken } from "../lib/words.js";

const LINES_KEPT = 30;

/** @param {string[]} sentences @param {boolean} interrupt whether this answers a tap */
export function announce(sentences, interrupt) {
  if (sentences.length === 0) return;
  const log = find("#announcer");
  log.append(...sentences.map((sentence) => h("p", {}, spoken(sentence))));
  while (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
  readAloud(sentences, interrupt);
}
