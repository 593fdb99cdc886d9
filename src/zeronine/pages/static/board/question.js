// A right play that the coach has held back: "Can you use more cards?", or a partner's turn to grow it.

import { animalName, say } from "../lib/words.js";
import { button } from "./pieces.js";

/** @import { Command, Scene, Table, View } from "./types.js" */

export class Question {
  /** @param {string} words @param {Command} command the play, which can still be made as it is */
  constructor(words, command) {
    this.words = words;
    this.command = command;
    this.looking = false;
    /** What the text box held, if the play was typed. @type {string | undefined} */
    this.typed = undefined;
    /** The play written out, if it was not tapped in on this page. @type {Scene["work"]} */
    this.work = null;
  }

  /** @param {Scene} scene @param {View} view @param {Table} table @returns {Scene} */
  addTo(scene, view, table) {
    const partner = view.seats[view.seat ?? 0].partner;
    const keep = table.tap(() => table.send(this.command));
    if (this.looking) {
      // Giving up would throw a right answer away, so this takes its place.
      const buttons = [button("anyway", "check", say("First play"), keep)];
      const words = partner
        ? say("{name}, add to it, or find a bigger play.", { name: animalName(partner) })
        : say("Add to it, or find a bigger play.");
      const typing = scene.typing && { ...scene.typing, start: this.typed ?? scene.typing.start };
      return { ...scene, buttons, typing, caption: scene.asking ? scene.caption : words };
    }
    return {
      ...scene,
      asking: true,
      typing: undefined,
      work: this.work ?? scene.work,
      caption: partner
        ? say("That’s right! {name}, can you grow it?", { name: animalName(partner) })
        : say("That’s right! {question}", { question: this.words }),
      buttons: [button("anyway", "check", say("No, play it"), keep)],
      main: { label: say("Let me look"), icon: "eye", act: table.tap(() => {}) },
    };
  }
}
