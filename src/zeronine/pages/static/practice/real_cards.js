// The cards from a real table: check an answer, get hints, or see every play.

import { art, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { Desk } from "./desk.js";

/** @import { Page } from "../lib/mounting.js" */
/** @import { MakeGame, View } from "../board/types.js" */

export class RealCards extends Desk {
  /** @param {Page} page @param {MakeGame} makeGame @param {{view: View, change: string}} given */
  constructor(page, makeGame, { view, change }) {
    super(page, makeGame, view);
    this.change = change;
  }

  tapped() {
    super.tapped();
    this.praise = null;
  }

  parts() {
    const heading = [
      h("a.button", { href: this.change }, art("back"), say("Change the cards")),
      h("button.button", { key: "every", "data-open": "plays" }, art("eye"), say("Every play")),
    ];
    const { praise } = this;
    if (!praise?.play) {
      const { main } = this.game.scene(this.view);
      return this.layOut(
        heading,
        this.working({
          caption: say("Tap in your answer, and I will check it."),
          main: main && { ...main, label: say("Check it") },
        }),
      );
    }
    const main = { label: say("Try another"), icon: "again", act: this.tap(() => {}) };
    return this.layOut(
      heading,
      this.resting({ caption: praise.words, work: [this.game.worked(praise.play)], main }),
    );
  }
}
