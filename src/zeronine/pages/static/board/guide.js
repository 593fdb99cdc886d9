// The guided turn: points at each thing to tap, on the real board, until a play is made.

import { h } from "../lib/dom.js";
import { isOn, isOnForThisTab, turn, turnForThisTab } from "../lib/settings.js";
import { say } from "../lib/words.js";
import { TOP_RUNG } from "./hints.js";
import { button } from "./pieces.js";

/** @import { Surface } from "./surface.js" */
/** @import { Hint, Scene } from "./types.js" */

export class Guide {
  /** @param {Surface} board @param {string} table the address of its page */
  constructor(board, table) {
    this.board = board;
    this.table = table;
    this.asked = "";
    /** @type {Hint | null} */
    this.answer = null;
  }

  /** Children share devices, so each animal is asked for itself. @param {number | null} seat */
  switchesOf(seat) {
    const { game, seats } = this.board.view;
    const animal = seats[seat ?? 0].animal;
    return { seen: `guided.${game}.${animal}`, active: `guiding.${this.table}.${animal}` };
  }

  offer() {
    const { view } = this.board;
    if (!view.coach || view.actions.length === 0 || view.seat === null) return null;
    if (view.scores[view.seat] > 0 || isOn(this.switchesOf(view.seat).seen)) return null;
    const choose = (/** @type {boolean} */ active) => this.board.tap(() => this.set(active));
    return h(
      "div.news",
      { key: "offer" },
      h("span", {}, say("First time?")),
      button("guide-yes", "eye", say("Show me"), choose(true)),
      button("guide-no", "close", say("No thanks"), choose(false)),
    );
  }

  /** @param {boolean} active */
  set(active, seat = this.board.view.seat) {
    const switches = this.switchesOf(seat);
    this.asked = "";
    turn(switches.seen, true);
    turnForThisTab(switches.active, active);
  }

  /** The scene with the guide's words and pointer. Null if it has nothing to show. @param {Scene} scene */
  addTo(scene) {
    const tap = this.nextTap();
    return tap && { ...scene, caption: tap.words || scene.caption, pointed: tap.key };
  }

  nextTap() {
    const { view, game, typing } = this.board;
    if (view.actions.length === 0 || typing.open) return null;
    if (!isOnForThisTab(this.switchesOf(view.seat).active)) return null;
    if (!view.actions.includes("play")) return game.guide(view, null);
    if (this.asked !== view.prompt) this.fetchAnswer(view.prompt);
    return this.answer && game.guide(view, this.answer.play);
  }

  /** @param {string} prompt */
  async fetchAnswer(prompt) {
    this.asked = prompt;
    this.answer = null;
    const answer = await this.board.fetchHint(TOP_RUNG, this.board.game.onTray(), true);
    if (this.asked !== prompt) return;
    this.answer = answer;
    this.board.draw();
  }
}
