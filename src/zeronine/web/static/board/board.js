// Runs the board: takes views from the table, taps from the player, and redraws after each.

import { byKey, find, findAll, patch } from "../lib/dom.js";
import { isOn } from "../lib/settings.js";
import { wireSpeakers, wordsOf } from "../lib/voice.js";
import { say } from "../lib/words.js";
import { Connection } from "./connection.js";
import { fitHand } from "./fit.js";
import { Guide } from "./guide.js";
import { keepingFocus, moveByArrow } from "./keyboard.js";
import { drawActions, drawAsked, drawHand, drawMiddle, drawNews, drawTray } from "./layout.js";
import { animateEvent, dealNewCards } from "./motion.js";
import { announce } from "./narrator.js";
import { openDialog, wirePanels } from "./panels.js";
import { drawOverview, drawPlayers, tellScore } from "./players.js";
import { drawResult, tellResult } from "./result.js";
import { tellComingsAndGoings, withAbsences } from "./sharing.js";
import { chime } from "./sound.js";
import { Spotlight } from "./spotlight.js";
import { dropDoubleTaps } from "./taps.js";
import { STARTS_A_PLAY, Typing } from "./typing.js";

/** @import { Child, Command, Game, Scene, Table, TableEvent, View } from "./types.js" */

/** What is being asked of whom. When it changes, a half-built play is cleared away. @param {View} view */
const questionOf = (view) => `${view.prompt} ${view.seat} ${view.actions}`;

/** @param {View} view */
const latestOf = (view) => view.events[view.events.length - 1]?.number ?? 0;

/** @implements {Table} */
export class Board {
  /** @param {(table: Table) => Game} makeGame */
  constructor(makeGame) {
    this.root = find("#board");
    this.tableId = document.body.dataset.table ?? "";
    /** @type {View} */
    this.view = JSON.parse(find("#first-view").textContent ?? "");
    find("#first-view").remove(); // It may hold a hand that is about to be covered.
    this.viewedAt = Date.now();
    this.game = makeGame(this);
    this.spotlight = new Spotlight(() => this.draw());
    this.guide = new Guide(this.tableId, this.game, () => this.draw());
    this.note = "";
    this.prompt = "";
    this.typing = new Typing(this);
    this.trouble = "";
    /** The `seq` to wait for before taking another command, so a double tap sends one. */
    this.busyUntil = 0;
    /** @type {Scene | undefined} */
    this.scene = undefined;
    this.connection = new Connection(this.tableId, this.view, {
      view: (view) => this.receive(view),
      trouble: (words) => {
        this.trouble = words;
        this.draw();
      },
    });
  }

  start() {
    wirePanels(() => this.draw());
    dropDoubleTaps(this.root);
    this.typing.closeOnTaps(this.root);
    wireSpeakers(() => {
      const dialog = openDialog();
      return dialog ? wordsOf(dialog) : [this.prompt];
    });
    find("#describe").addEventListener("click", () => announce(this.describe(), true));
    find("#show-me").addEventListener(
      "click",
      this.tap(() => this.guide.set(this.view, true)),
    );
    document.addEventListener("keydown", (event) => this.press(event));
    window.addEventListener("resize", () => this.draw());
    setInterval(() => this.view.clock && this.draw(), 500);
    this.game.reset(this.view);
    this.draw();
  }

  /** @param {() => void} change */
  tap(change) {
    return () => {
      this.note = "";
      this.spotlight.clear();
      chime("tap");
      change();
      this.draw([], true);
    };
  }

  /** @param {string} words */
  nudge(words) {
    this.note = words;
    this.prompt = ""; // So that it is said again, even if it was just said.
  }

  /** @param {Command[]} commands */
  async send(...commands) {
    if (this.view.seq < this.busyUntil) return;
    const { prompt, seat } = this.view;
    const question = questionOf(this.view);
    let reached = 0;
    this.busyUntil = Infinity;
    for (const command of commands) {
      const answer = await this.connection.send({ prompt, seat, ...command });
      reached = answer.seq ?? reached;
      if (answer.ok && command.action === "play") this.guide.set(this.view, false);
      // A refusal that the game has already moved past is explained by the board itself.
      if (!answer.ok && question === questionOf(this.view)) {
        this.nudge(answer.message ?? "");
        chime("again");
      }
    }
    this.busyUntil = reached;
    this.draw([], true);
  }

  /** @param {string} action @param {number} seat */
  async changeSeat(action, seat) {
    const answer = await this.connection.changeSeat(action, this.view.seats[seat].animal);
    if (!answer.ok) this.nudge(answer.message ?? "");
    this.draw([], true);
  }

  /** @param {View} view */
  receive(view) {
    const before = this.view;
    this.view = view;
    this.viewedAt = Date.now();
    if (view.actions.length === 0 && view.seq > before.seq) this.note = "";
    if (questionOf(view) !== questionOf(before)) {
      this.note = "";
      this.prompt = ""; // A new turn is announced even if its words are the same.
      this.typing.open = false;
      this.game.reset(view);
    }
    const events = view.events.filter((event) => event.number > latestOf(before));
    for (const event of events) {
      if (this.game.layOut(view, event)) this.spotlight.add(event);
      if (event.dice) chime("dice");
      else if (event.play && event.cards.length > 0) chime("score");
    }
    if (view.over && !before.over) chime("end");
    announce(tellComingsAndGoings(view, before), false);
    this.draw(events);
    for (const event of events) animateEvent(event, this.game);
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
    const seats = view.seats.map(
      (_, seat) => `${tellScore(view, seat)} ${game.tellHand(view, seat)}`,
    );
    return [...seats, ...game.tellMiddle(view), this.prompt];
  }

  /** @param {TableEvent[]} [events] to be told first @param {boolean} [answersATap] */
  draw(events = [], answersATap = false) {
    const { view, game, root } = this;
    const said = this.prompt;
    keepingFocus(root, () => {
      patch(root, view.over && !this.spotlight.event ? this.drawEnd() : this.drawTurn());
      if (!find("#side").hidden) patch(find("#side-content"), game.side(view));
      if (!find("#menu").hidden) patch(find("#overview"), [drawOverview(view, game)]);
    });
    findAll(".hand", root).forEach(fitHand);
    const owner = view.events.length > 0 && byKey(`seat-${this.scene?.owner}`);
    dealNewCards(owner || undefined);
    byKey(this.guide.step(view)?.key ?? "")?.classList.add("pointed");
    root.dataset.seq = String(view.seq);
    root.toggleAttribute("data-busy", view.seq < this.busyUntil);
    const told = events.map((event) => game.tell(view, event));
    announce(this.prompt === said ? told : [...told, this.prompt], answersATap);
  }

  drawEnd() {
    this.scene = undefined;
    this.prompt = tellResult(this.view);
    return [drawResult(this.view, this.game, this.tableId)];
  }

  /** @returns {Child[]} */
  drawTurn() {
    const { view, game } = this;
    const scene = (this.scene = withAbsences(
      this.typing.addTo(game.scene(view)),
      view,
      this.tableId,
      (action, seat) => this.tap(() => this.changeSeat(action, seat)),
    ));
    if (view.over) {
      scene.prompt = say("That is the end of the game!");
      scene.main = { label: say("Who won?"), icon: "star", act: this.tap(() => {}) };
    }
    this.prompt = this.trouble || this.note || this.guide.step(view)?.words || scene.prompt;
    return [
      drawPlayers(view, game, scene.owner),
      this.guide.offer(view, this) ?? drawNews(view, game),
      drawMiddle(scene),
      drawTray(
        drawAsked(view, scene),
        this.prompt,
        Boolean(this.note || this.trouble),
        this.spotlight.work(view, game, scene),
        this.secondsLeft(),
      ),
      drawHand(view, scene),
      drawActions(view, scene),
    ];
  }

  secondsLeft() {
    const { clock } = this.view;
    return clock && Math.max(0, Math.ceil(clock.left - (Date.now() - this.viewedAt) / 1000));
  }
}
