// The guided turn: points at each thing to tap, on the real board, until a play is made.

import { h } from "../lib/dom.js";
import { isOn, turn } from "../lib/settings.js";
import { say } from "../lib/words.js";
import { TOP_RUNG } from "./hints.js";
import { button } from "./pieces.js";

/** @import { Surface } from "./surface.js" */
/** @import { Hint } from "./types.js" */

export class Guide {
  /** @param {Surface} board */
  constructor(board) {
    this.board = board;
    this.active = false;
    this.asked = "";
    /** @type {Hint | null} */
    this.answer = null;
  }

  offer() {
    const { view } = this.board;
    const isFirst = !view.last_play && !isOn(`guided.${view.game}`);
    if (!view.coach || view.actions.length === 0 || !isFirst) return null;
    return h(
      "div.news",
      { key: "offer" },
      h("span", {}, say("First time?")),
      button(
        "guide-yes",
        "eye",
        say("Show me"),
        this.board.tap(() => this.set(true)),
      ),
      button(
        "guide-no",
        "close",
        say("No thanks"),
        this.board.tap(() => this.set(false)),
      ),
    );
  }

  /** @param {boolean} active */
  set(active) {
    this.active = active;
    this.asked = "";
    turn(`guided.${this.board.view.game}`, true);
  }

  /** What to point at now, if anything. */
  step() {
    const { view, game } = this.board;
    if (!this.active || view.actions.length === 0) return null;
    if (!view.actions.includes("play")) return game.guide(view, null);
    if (this.asked !== view.prompt) this.fetchAnswer(view.prompt);
    return this.answer && game.guide(view, this.answer.play);
  }

  /** @param {string} prompt */
  async fetchAnswer(prompt) {
    this.asked = prompt;
    this.answer = null;
    const answer = await this.board.fetchHint(TOP_RUNG, {});
    if (this.asked !== prompt) return;
    this.answer = answer;
    this.board.draw();
  }
}
