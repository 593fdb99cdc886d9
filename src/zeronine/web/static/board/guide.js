// The guided turn: points at each thing to tap, on the real board, until a play is made.

import { h } from "../lib/dom.js";
import { isOn, turn } from "../lib/settings.js";
import { say } from "../lib/words.js";
import { button } from "./pieces.js";

/** @import { Game, Table, View } from "./types.js" */

export class Guide {
  /** @param {string} tableId @param {Game} game @param {() => void} redraw */
  constructor(tableId, game, redraw) {
    this.tableId = tableId;
    this.game = game;
    this.redraw = redraw;
    this.active = false;
    this.asked = "";
    /** @type {{play: unknown} | undefined} */
    this.example = undefined;
  }

  /** @param {View} view @param {Table} table */
  offer(view, table) {
    if (view.actions.length === 0 || view.last_play || isOn(`guided.${view.game}`)) return null;
    return h(
      "div.news",
      { key: "offer" },
      h("span", {}, say("First time?")),
      button(
        "guide-yes",
        "eye",
        say("Show me"),
        table.tap(() => this.set(view, true)),
      ),
      button(
        "guide-no",
        "close",
        say("No thanks"),
        table.tap(() => this.set(view, false)),
      ),
    );
  }

  /** @param {View} view @param {boolean} active */
  set(view, active) {
    this.active = active;
    turn(`guided.${view.game}`, true);
  }

  /** What to point at now, if anything. @param {View} view */
  step(view) {
    if (!this.active || view.actions.length === 0) return null;
    if (!view.actions.includes("play")) return this.game.guide(view, null);
    if (this.asked !== view.prompt) this.fetchExample(view.prompt);
    return this.example ? this.game.guide(view, this.example.play) : null;
  }

  /** @param {string} prompt */
  async fetchExample(prompt) {
    this.asked = prompt;
    this.example = undefined;
    try {
      const response = await fetch(`/t/${this.tableId}/example`);
      const example = await response.json();
      if (this.asked !== prompt || !response.ok) return;
      this.example = example;
      this.redraw();
    } catch {
      this.asked = "";
    }
  }
}
