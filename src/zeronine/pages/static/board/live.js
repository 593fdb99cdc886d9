// A game being played: takes views from the table, and sends it the player's moves.

import { find, patch } from "../lib/dom.js";
import { say, sayCount } from "../lib/words.js";
import { BIGGEST, celebrate, cheerAtTable, withCheer } from "./cheers.js";
import { Guide } from "./guide.js";
import {
  drawActions,
  drawAsked,
  drawHand,
  drawMiddle,
  drawNews,
  drawTray,
  tellEvent,
} from "./layout.js";
import { animateEvent } from "./motion.js";
import { drawOverview, drawPlayers, nameOf, tellScore } from "./players.js";
import { Question } from "./question.js";
import { drawRemark, remarkOn } from "./remarks.js";
import { celebrateResult, drawResult, tellResult } from "./result.js";
import { forSendingIn } from "./sending_in.js";
import { tellComingsAndGoings, withAbsences } from "./sharing.js";
import { callOf, chime } from "./sound.js";
import { Spotlight } from "./spotlight.js";
import { Surface } from "./surface.js";
import { tellHeadStarts } from "./terms.js";

/** @import { Page } from "../lib/mounting.js" */
/** @import { Child, Command, MakeGame, Links, OnTray, TableEvent, View } from "./types.js" */

const LOW_SECONDS = 20;
// They move the focus or are held with another key, and so do not say "go on".
const QUIET_KEYS = /^(Tab|Arrow|Shift|Control|Alt|Meta|Caps)/;

/** What is being asked of whom. @param {View} view */
const questionOf = (view) => `${view.prompt} ${view.seat} ${view.actions}`;

/** @param {View} view */
const latestOf = (view) => view.events[view.events.length - 1]?.number ?? 0;

export class LiveBoard extends Surface {
  /** @param {Page} page @param {MakeGame} makeGame @param {{links: Links, view: View, sends_in?: boolean}} given */
  constructor(page, makeGame, { links, view, sends_in: sendsIn }) {
    super(page, makeGame, view);
    this.links = links;
    /** Whether this is one of many devices that send in plays for the class's hand. */
    this.sendsIn = Boolean(sendsIn);
    this.viewedAt = Date.now();
    this.spotlight = new Spotlight(page, () => this.draw());
    /** The last event to have had its sound and movement. @type {TableEvent | undefined} */
    this.performed = undefined;
    /** A result that is loaded again is not celebrated again. */
    this.celebrated = view.over;
    this.guide = new Guide(this, links.page);
    /** @type {Question | undefined} */
    this.question = undefined;
    /** The play that this page has sent, until it is refused. @type {{typed?: string} | undefined} */
    this.sent = undefined;
    this.trouble = "";
    /** Head starts are told until the first tap or play. */
    this.isOpening = true;
    /** @type {View["prompt"] | undefined} */
    this.warnedOf = undefined;
    /** The `seq` to wait for before taking another command, so a double tap sends one. */
    this.busyUntil = 0;
    this.table = page.transport.subscribe(page, links, view, {
      view: (next) => this.receive(next),
      trouble: (words) => {
        this.trouble = words;
        this.draw();
      },
    });
  }

  start() {
    document.querySelector("#show-me")?.addEventListener(
      "click",
      this.tap(() => this.guide.set(true)),
    );
    // Answers that the class has sent in are listed beside the board.
    this.page.listen(document, "click", ({ target }) => {
      const text =
        target instanceof Element && target.closest("[data-play]")?.getAttribute("data-play");
      if (text) this.tap(() => this.send({ action: "play", text }))();
    });
    this.root.addEventListener("click", () => this.goOn());
    this.page.every(500, () => this.view.clock && this.draw(this.warnOfTheClock()));
    super.start();
    if (this.links.hint) this.hints.resume();
  }

  startAfresh() {
    super.startAfresh();
    this.question = undefined;
    this.sent = undefined;
    this.takeQuestion();
  }

  /** The view's question. Its play may have been typed, or made before a reload or in another tab. */
  takeQuestion() {
    const { view, game, sent } = this;
    const held = view.question;
    if (!held) return;
    this.note = "";
    this.hints.reset();
    this.question ??= new Question(held.words, { action: "play", text: held.text });
    this.question.typed = sent?.typed;
    if (sent && sent.typed === undefined) return;
    this.question.work = [game.worked(held.play)];
    game.lay(view, held.play);
  }

  tapped() {
    super.tapped();
    this.isOpening = false;
    this.spotlight.clear();
    if (this.question) this.question.looking = true;
  }

  /** A tap or key that did nothing else still ends the wait. */
  goOn() {
    if (!this.spotlight.event) return;
    this.spotlight.clear();
    this.draw([], true);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    super.press(event);
    // Its click is still to come, and must find the button meaning what it did.
    const presses = ["Enter", " "].includes(event.key) && event.target instanceof HTMLButtonElement;
    if (!presses && !event.repeat && !QUIET_KEYS.test(event.key)) this.goOn();
  }

  /** @param {Command[]} commands */
  async send(...commands) {
    if (this.view.seq < this.busyUntil) return;
    const { prompt, seat } = this.view;
    const question = questionOf(this.view);
    let reached = 0;
    this.busyUntil = Infinity;
    for (const command of commands) {
      if (command.text !== undefined) this.sent = this.typing.open ? { typed: command.text } : {};
      const answer = await this.page.whileHere(
        this.table.send({ prompt, seat, takes_questions: true, ...command }),
      );
      reached = answer.seq ?? reached;
      if (answer.ok && command.action === "play") this.guide.set(false, seat);
      // A refusal that the game has already moved past is explained by the board itself.
      if (answer.ok || question !== questionOf(this.view)) continue;
      if (answer.reason === "asked") {
        this.question ??= new Question(answer.message ?? "", command);
        this.hints.reset();
        chime("right");
      } else {
        this.sent = undefined;
        this.nudge(answer.message ?? "");
        chime(answer.reason === "sent" ? "tap" : "again");
      }
    }
    this.busyUntil = reached;
    this.draw([], true);
  }

  /** @param {number} rung @param {OnTray} tray */
  fetchHint(rung, tray, guided = false) {
    const { prompt, seat } = this.view;
    return this.ask(this.links.hint ?? "", { prompt, seat, rung, guided, ...tray });
  }

  /** @param {string} action @param {number} seat */
  async changeSeat(action, seat) {
    const answer = await this.table.changeSeat?.(action, this.view.seats[seat].animal);
    if (answer && !answer.ok) this.nudge(answer.message ?? "");
    this.draw([], true);
  }

  /** @param {View} view */
  receive(view) {
    // A pause hides the board, and must not cost a child the cards that they had picked.
    if (view.lesson?.paused && document.querySelector("#paused")) return;
    const { view: before, game } = this;
    this.view = view;
    this.viewedAt = Date.now();
    if (view.actions.length === 0 && view.seq > before.seq) this.note = "";
    if (questionOf(view) !== questionOf(before)) this.startAfresh();
    else if (!before.question) this.takeQuestion();
    const events = view.events.filter((event) => event.number > latestOf(before));
    for (const event of events) {
      if (game.layOut(view, event))
        this.spotlight.add(event, Boolean(cheerAtTable(view, event)?.size));
      if (event.dice) chime("dice");
    }
    this.draw([...tellComingsAndGoings(view, before), ...events.map((event) => this.tell(event))]);
    for (const event of events) if (!event.play) animateEvent(event, game);
  }

  /** By ear too, the biggest plays get more. @param {TableEvent} event */
  tell(event) {
    const [cheer, told] = [cheerAtTable(this.view, event), tellEvent(this.view, this.game, event)];
    return cheer?.size === BIGGEST ? `${cheer.words} ${told}` : told;
  }

  /** A play is heard and collected when its turn comes to be shown, so none talks over hers. */
  perform() {
    const { view, spotlight } = this;
    const { event } = spotlight;
    if (event?.play && event !== this.performed) {
      const cheer = cheerAtTable(view, event);
      if (cheer) celebrate(cheer);
      else if (event.cards.length > 0) chime(callOf(view.seats[event.seat].animal));
      animateEvent(event, this.game);
    }
    this.performed = event;
    if (event || !view.over || this.celebrated) return;
    this.celebrated = true;
    celebrateResult(view);
  }

  describe() {
    const { view, game } = this;
    const seats = view.seats.map(
      (_, seat) => `${tellScore(view, seat)} ${game.tellHand(view, seat)}`,
    );
    return [...seats, ...game.tellMiddle(view), this.caption];
  }

  drawn() {
    const { view, root } = this;
    if (!find("#menu").hidden) patch(find("#overview"), [drawOverview(view, this.game)]);
    root.dataset.seq = String(view.seq);
    root.toggleAttribute("data-over", view.over);
    root.toggleAttribute("data-busy", view.seq < this.busyUntil);
    this.perform();
  }

  /** @returns {Child[]} */
  parts() {
    const { view, game } = this;
    if (view.over && !this.spotlight.event) {
      this.scene = undefined;
      this.caption = tellResult(view);
      return [drawResult(view, game, this.links)];
    }
    const scene = (this.scene = this.makeScene());
    this.caption = this.trouble || this.note || scene.caption;
    const mood = this.note || this.trouble ? "answering" : scene.hinted && "hinting";
    const work = this.spotlight.work(view, game, scene);
    const { event } = this.spotlight;
    const tray = drawTray(drawAsked(view, scene), this.caption, mood, work, this.secondsLeft());
    return [
      drawPlayers(view, game, scene.owner, event),
      (!this.sendsIn && this.guide.offer()) || this.drawNewsOrRemark(),
      drawMiddle(scene),
      withCheer(tray, mood ? null : cheerAtTable(view, event)),
      drawHand(view, scene),
      drawActions(view, scene),
    ];
  }

  /** While the tray shows what has happened, a bot may speak in the place of the news. */
  drawNewsOrRemark() {
    const { view, game, spotlight } = this;
    const news = drawNews(view, game);
    const remark = !view.lesson?.last_round && drawRemark(view, remarkOn(view, spotlight.event));
    if (remark) {
      news.classList.add("remarking");
      news.append(remark);
    }
    return news;
  }

  makeScene() {
    const { view } = this;
    let scene = this.game.scene(view);
    if (view.over) {
      const main = { label: say("Who won?"), icon: "star", act: this.tap(() => {}) };
      return { ...scene, caption: say("That is the end of the game!"), main };
    }
    const starts =
      this.isOpening && !view.last_play && tellHeadStarts(view, (seat) => nameOf(view, seat));
    if (starts) scene = { ...scene, caption: `${starts} ${scene.caption}` };
    scene = this.question?.addTo(scene, view, this) ?? scene;
    const guided = !this.question && !this.sendsIn && this.guide.addTo(scene);
    if (guided) scene = guided;
    else if (view.coach && scene.typing) scene = this.hints.addTo(scene);
    if (this.sendsIn) scene = forSendingIn(scene, view, this);
    return withAbsences(this.typing.addTo(scene), view, this.links.seats, (action, seat) =>
      this.tap(() => this.changeSeat(action, seat)),
    );
  }

  /** The clock cannot be heard, so it is told once a question, when it runs low. */
  warnOfTheClock() {
    const left = this.secondsLeft() ?? Infinity;
    if (left > LOW_SECONDS || this.warnedOf === this.view.prompt) return [];
    this.warnedOf = this.view.prompt;
    return this.view.actions.length > 0
      ? [sayCount("{count} second left.", "{count} seconds left.", left)]
      : [];
  }

  secondsLeft() {
    const { clock } = this.view;
    return clock && Math.max(0, Math.ceil(clock.left - (Date.now() - this.viewedAt) / 1000));
  }
}
