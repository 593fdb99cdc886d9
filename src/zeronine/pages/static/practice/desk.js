// One position on the board with no game around it: what puzzles, reviews and real cards share.

import { celebrate, cheerFor, withCheer } from "../board/cheers.js";
import { drawActions, drawHand, drawMiddle, drawTray } from "../board/layout.js";
import { chime } from "../board/sound.js";
import { Surface } from "../board/surface.js";
import { h } from "../lib/dom.js";

/** @import { Cheer } from "../board/cheers.js" */
/** @import { Child, Command, OnTray, Play, Scene } from "../board/types.js" */

export class Desk extends Surface {
  /** The right answer that is being shown, with what is said of it. @type {{words: string, play: Play | null} | null} */
  praise = null;
  /** For the latest right answer. @type {Cheer | null} */
  cheer = null;
  /** The last to have had its tune and confetti. @type {Cheer | null} */
  celebrated = null;

  startAfresh() {
    super.startAfresh();
    this.praise = null;
  }

  /** What the coach needs to be told to judge this position. @returns {object} */
  get position() {
    const { rules, exact_position: position } = this.view;
    return { rules, position };
  }

  /** The address that the page gives for this. @param {string} name */
  link(name) {
    return this.root.dataset[name] ?? "";
  }

  /** @param {Command[]} commands */
  async send(...[{ text }]) {
    const asked = this.view;
    const verdict = await this.ask(this.link("check"), { ...this.position, text });
    if (verdict && asked === this.view) this.judged(verdict);
    this.draw([], true);
  }

  /** @param {{ok: boolean, message: string, play: Play | null}} verdict */
  judged({ ok, message, play }) {
    if (!ok) {
      chime("again");
      return this.nudge(message);
    }
    this.startAfresh();
    this.praise = { words: message, play };
    this.cheer = cheerFor(play?.cards.length ?? 0, (this.cheer?.number ?? -1) + 1);
  }

  /** The ribbon stays for as long as the right answer does. */
  get isCheering() {
    return Boolean(this.praise);
  }

  drawn() {
    if (this.cheer && this.cheer !== this.celebrated) celebrate(this.cheer);
    this.celebrated = this.cheer;
  }

  /** @param {number} rung @param {OnTray} tray */
  fetchHint(rung, tray) {
    return this.ask(this.link("hint"), { ...this.position, rung, ...tray });
  }

  /** The game's scene for making a play, with hints, typing and these buttons. @param {Partial<Scene>} changes */
  working(changes) {
    const scene = { ...this.game.scene(this.view), buttons: [] };
    const { caption = scene.caption, ...rest } = changes;
    const changed = { ...scene, ...rest, caption: scene.asking ? scene.caption : caption };
    return this.typing.addTo(this.view.coach ? this.hints.addTo(changed) : changed);
  }

  /** The same position with nothing to do on it but read. @param {Partial<Scene>} changes @returns {Scene} */
  resting(changes) {
    return { ...this.game.scene(this.view), buttons: [], typing: undefined, ...changes };
  }

  /** @param {Child[]} heading @param {Scene} scene */
  layOut(heading, scene) {
    this.scene = scene;
    this.caption = this.note || scene.caption;
    const cheer = this.isCheering ? this.cheer : null;
    const mood = this.note ? "answering" : scene.hinted ? "hinting" : this.praise && "praising";
    return [
      h("div.desk-top", {}, heading),
      drawMiddle(scene),
      withCheer(drawTray(null, this.caption, mood, scene.work ?? []), cheer),
      drawHand(this.view, scene),
      drawActions(this.view, scene),
    ];
  }
}
