// The table top: takes taps and keys, and redraws after each. What lies on it is a subclass's job.

import { byKey, find, findAll, patch } from "../lib/dom.js";
import { post } from "../lib/post.js";
import { isOn } from "../lib/settings.js";
import { wireSpeakers, wordsOf } from "../lib/voice.js";
import { say } from "../lib/words.js";
import { fitHand } from "./fit.js";
import { Hints } from "./hints.js";
import { keepingFocus, moveByArrow } from "./keyboard.js";
import { dealNewCards } from "./motion.js";
import { announce } from "./narrator.js";
import { openDialog, wirePanels } from "./panels.js";
import { chime, wireSound } from "./sound.js";
import { dropDoubleTaps, showTouches } from "./taps.js";
import { STARTS_A_PLAY, Typing } from "./typing.js";

/** @import { Page } from "../lib/mounting.js" */
/** @import { Card } from "./pieces.js" */
/** @import { Child, Command, MakeGame, Hint, OnTray, Scene, Table, View } from "./types.js" */

const ROOM_FOR_THE_SIDE = 900;

/**
 * The script that starts a board of this kind, with the game and the data that its page came with.
 * @param {new (page: Page, makeGame: MakeGame, given: any) => Surface} Kind
 * @param {Record<string, MakeGame>} games
 */
export function mountBoard(Kind, games) {
  return (/** @type {Page} */ page) => {
    const given = JSON.parse(find("#given").textContent ?? "");
    find("#given").remove(); // It may hold a hand that is about to be covered.
    new Kind(page, games[document.body.dataset.game ?? ""], given).start();
  };
}

/** @implements {Table} */
export class Surface {
  /** @param {Page} page @param {MakeGame} makeGame @param {View} view */
  constructor(page, makeGame, view) {
    this.page = page;
    this.root = find("#board");
    this.view = view;
    this.game = makeGame(this);
    this.typing = new Typing(this);
    this.hints = new Hints(this);
    this.note = "";
    this.caption = "";
    /** @type {Scene | undefined} */
    this.scene = undefined;
    /** It settles when the host is back. @type {Promise<void> | undefined} */
    this.outage = undefined;
  }

  start() {
    wireSound(this.page, this.view);
    wirePanels(this.page, () => this.draw());
    showTouches(this.page, this.root);
    dropDoubleTaps(this.root);
    this.typing.closeOnTaps(this.root);
    wireSpeakers(this.page, () => {
      const dialog = openDialog();
      return dialog ? wordsOf(dialog) : [this.spoken];
    });
    find("#describe").addEventListener("click", () => announce(this.describe(), true));
    this.page.listen(document, "keydown", (event) => this.press(event));
    for (const change of ["resize", "named"]) this.page.listen(window, change, () => this.draw());
    this.startAfresh();
    this.draw();
    // On a narrow screen it would cover the cards.
    const side = find("#side-button");
    if (isOn("side") && !side.hidden && innerWidth >= ROOM_FOR_THE_SIDE) side.click();
  }

  /** A new question has been put, so all that belonged to the last one is cleared away. */
  startAfresh() {
    this.note = "";
    this.caption = ""; // It is announced even if its words are the same.
    this.typing.open = false;
    this.hints.reset();
    this.game.reset(this.view);
  }

  /** @param {() => void} change */
  tap(change) {
    return () => {
      this.note = "";
      this.tapped();
      chime("tap");
      change();
      this.draw([], true);
    };
  }

  tapped() {
    this.hints.putPictureAway();
  }

  /** @param {string} words */
  nudge(words) {
    this.note = words;
    this.caption = ""; // So that it is said again, even if it was just said.
  }

  /** @param {Card} _card @returns {boolean} whether the tap is taken, and so not the game's */
  takesCard(_card) {
    return false;
  }

  /** What a hint is to start from. @returns {OnTray} */
  onTray() {
    return this.game.onTray();
  }

  /** Leave on the tray only what this hint keeps. @param {Hint} hint */
  putBack({ kept, cards_only: cardsOnly }) {
    this.game.lay(this.view, kept, cardsOnly);
  }

  /** @param {Hint} hint @returns {boolean} whether the tray now has the hint's box */
  leaveGap({ toward }) {
    return this.game.leaveGap(this.view, toward);
  }

  /** The caption, with any part of a hint that only the eye would find on the tray. */
  get spoken() {
    const line = this.scene?.hinted && !this.note && this.hints.lineOnTray;
    return line ? `${this.caption} ${line}` : this.caption;
  }

  takesDie() {
    return false;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (openDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!find("#side").contains(document.activeElement)) moveByArrow(this.root, event);
    if (event.key === "Escape" && this.typing.open) this.typing.set(false);
    if (!isOn("keys") || event.repeat || event.target instanceof HTMLInputElement) return;
    if (this.scene?.typing && STARTS_A_PLAY.test(event.key)) this.typing.set(true);
    else this.scene?.keys?.[event.key.toLowerCase()]?.();
  }

  describe() {
    const { view, game } = this;
    return [game.tellHand(view, view.turn), ...game.tellMiddle(view), this.caption];
  }

  /** @param {string[]} [news] to be told before the caption @param {boolean} [answersATap] */
  draw(news = [], answersATap = false) {
    const { view, game, root } = this;
    const said = this.caption;
    keepingFocus(root, () => {
      patch(root, this.parts());
      if (!find("#side").hidden) patch(find("#side-content"), game.side(view));
    });
    for (const label of findAll("#side-title, #side-button .label"))
      patch(label, [game.sideTitle?.(view) ?? label.textContent]);
    findAll(".hand", root).forEach(fitHand);
    dealNewCards((view.events.length > 0 && byKey(`seat-${this.scene?.owner}`)) || undefined);
    this.hints.lightUp(root);
    byKey(this.scene?.pointed ?? "")?.classList.add("pointed");
    this.drawn();
    announce(this.caption === said ? news : [...news, this.spoken], answersATap);
  }

  drawn() {}

  /** All that is on the table. It also sets `scene` and `caption`. @returns {Child[]} */
  parts() {
    throw new Error("A subclass says what is on the table.");
  }

  /** @param {Command[]} _commands @returns {Promise<void>} */
  async send(..._commands) {
    throw new Error("A subclass says where a play goes.");
  }

  /** @param {number} _rung @param {OnTray} _tray @returns {Promise<Hint | null>} */
  async fetchHint(_rung, _tray, _guided = false) {
    throw new Error("A subclass says where hints come from.");
  }

  /**
   * Ask the application once. If it refuses or cannot be reached, say so and give null.
   * @param {string} url @param {object} body
   */
  async ask(url, body) {
    this.root.setAttribute("data-asking", "");
    const { answer, trouble, unreachable } = await post(this.page, url, body);
    this.root.removeAttribute("data-asking");
    if (trouble) this.nudge(trouble);
    if (trouble && unreachable) this.tellWhenBack(trouble);
    return answer;
  }

  /** @param {string} trouble what is being said until then */
  async tellWhenBack(trouble) {
    if (!this.page.transport.whenBack) return;
    await (this.outage ??= this.page.transport.whenBack(this.page));
    this.outage = undefined;
    if (this.note !== trouble) return;
    this.nudge(say("You are back online. Try that again."));
    this.draw();
  }
}
