// Tells a grown-up whether this works offline, and how safe the games are.

import { find, h, patch } from "../../pages/static/lib/dom.js";
import { say } from "../../pages/static/lib/words.js";

/** @import { Unkept } from "./storage.js" */

/**
 * @typedef {object} Facts
 * @property {"ready" | "soon" | "never"} offline
 * @property {boolean} [hasUpdate]
 * @property {boolean} [isPersisted]
 * @property {Unkept} [unkept]
 */

/** @param {Unkept} why */
export function tellUnkept(why) {
  return {
    full: say(
      "This device is full. You can play, but new games and progress will not be kept. To keep progress, save it to a file from My progress.",
    ),
    blocked: say(
      "This browser will not let us save. You can play, but games and progress will not be kept.",
    ),
    private: say(
      "This looks like a private window. You can play, but games and progress will not be kept.",
    ),
    newer: say(
      "A newer zeronine has saved games here. They are safe, but open only in that one. What you play here will not be kept.",
    ),
  }[why];
}

export class Standing {
  /** @param {Facts} facts */
  constructor(facts) {
    this.facts = facts;
  }

  /** @param {Partial<Facts>} news */
  learn(news) {
    Object.assign(this.facts, news);
    if (document.querySelector("#standing")) this.draw();
  }

  draw() {
    const { offline, hasUpdate, isPersisted, unkept } = this.facts;
    // Only Safari has this, and it is true on the Home Screen.
    const isSafariTab =
      Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
    const sentences = [
      {
        ready: say("Ready to play with no internet."),
        soon: say("Getting ready to play with no internet…"),
        never: say("This page needs its network to open. The one file does not."),
      }[offline],
      hasUpdate && say("A new version is ready. It starts next time you open zeronine."),
      unkept && tellUnkept(unkept),
      !unkept &&
        !isPersisted &&
        say("Games are kept in this browser. In a private window, they will not be kept."),
      isSafariTab &&
        say(
          "Tap Share, then Add to Home Screen. Otherwise Safari may delete the games after a week away.",
        ),
    ];
    patch(
      find("#standing"),
      sentences.flatMap((each) => (each ? [h("span", {}, each)] : [])),
    );
  }
}
