// Typing a play: a text box takes the place of the tray's cards.

import { byKey, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { button } from "./pieces.js";

/** @import { Scene, Table } from "./types.js" */

/** The keys that a play can begin with. */
export const STARTS_A_PLAY = /^[-+([0-9]$/;

function box() {
  const input = byKey("typed");
  return input instanceof HTMLInputElement ? input : null;
}

export class Typing {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.open = false;
  }

  /** @param {boolean} open */
  set(open) {
    this.table.tap(() => (this.open = open))();
    const input = box();
    input?.focus();
    input?.setSelectionRange(input.value.length, input.value.length);
  }

  /** A tap on a card or a die goes back to playing by taps. @param {HTMLElement} board */
  closeOnTaps(board) {
    const close = (/** @type {Event} */ { target }) => {
      if (target instanceof Element && target.closest("button.card, button.die")) this.open = false;
    };
    board.addEventListener("click", close, { capture: true });
  }

  /** The scene with a "Type" button, and with the box if that is open. @param {Scene} scene @returns {Scene} */
  addTo(scene) {
    const { typing } = scene;
    if (!typing) return scene;
    const label = h("span.optional", {}, say("Type"));
    const toggle = button("type", "keys", label, () => this.set(!this.open), {
      "aria-pressed": this.open,
    });
    const buttons = [toggle, ...scene.buttons];
    if (!this.open) return { ...scene, buttons };
    const submit = this.table.tap(() => typing.submit(box()?.value ?? ""));
    return {
      ...scene,
      buttons,
      caption: scene.hinted
        ? scene.caption
        : say("Type your play, like this: {example}", { example: typing.example }),
      work: [drawBox(typing.start || (typing.lead ?? ""), submit)],
      main: { label: say("Play it"), icon: "check", act: submit },
    };
  }
}

/** @param {string} start @param {() => void} submit */
function drawBox(start, submit) {
  const input = h("input", {
    key: "typed",
    type: "text",
    value: start,
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    enterkeyhint: "go",
    "aria-label": say("Type your play"),
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form.typing", { onsubmit }, input);
}
