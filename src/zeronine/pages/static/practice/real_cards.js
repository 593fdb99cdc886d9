// The cards from a real table: check an answer, get hints, or see every play.

import { run } from "../board/surface.js";
import { art, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { Desk } from "./desk.js";

/** @import { Game, Table, View } from "../board/types.js" */

class RealCards extends Desk {
  /** @param {(table: Table) => Game} makeGame @param {{view: View, change: string}} given */
  constructor(makeGame, { view, change }) {
    super(makeGame, view);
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
          prompt: say("Tap in your answer, and I will check it."),
          main: main && { ...main, label: say("Check it") },
        }),
      );
    }
    const main = { label: say("Try another"), icon: "again", act: this.tap(() => {}) };
    return this.layOut(
      heading,
      this.resting({ prompt: praise.words, work: [this.game.worked(praise.play)], main }),
    );
  }
}

run(RealCards);
