// A hand to clear: every card must go, in plays that can be taken back. It is stored at each step.

import { BIGGEST, cheerFor } from "../board/cheers.js";
import { button } from "../board/pieces.js";
import { chime } from "../board/sound.js";
import { art, h } from "../lib/dom.js";
import { newId } from "../lib/post.js";
import { say } from "../lib/words.js";
import { Desk } from "./desk.js";

/** @import { Page } from "../lib/mounting.js" */
/** @import { Command, Hint, MakeGame, OnTray, Play, Scene, View } from "../board/types.js" */

/**
 * @typedef {object} Climb
 * @property {View} view
 * @property {number} moment It changes whenever the cards do.
 * @property {number} size How many plays it takes.
 * @property {unknown[]} supply The row, or the throws, as they were dealt.
 * @property {Play[]} played
 * @property {string} task
 * @property {boolean} stuck
 * @property {boolean} cleared
 * @property {{id: string, right: boolean, words: string} | null} reply
 * @property {{words: string, picture: string | null} | null} news What clearing it has earned.
 */

export class ClearTheHand extends Desk {
  /** @param {Page} page @param {MakeGame} makeGame @param {Climb} climb */
  constructor(page, makeGame, climb) {
    super(page, makeGame, climb.view);
    this.climb = climb;
    this.waiting = false;
  }

  start() {
    // After a reload the ribbon is still there, but is not thrown confetti again.
    if (this.climb.cleared) this.cheer = this.celebrated = this.newCheer();
    super.start();
    if (!this.climb.cleared) this.hints.resume();
  }

  get isCheering() {
    return super.isCheering || this.climb.cleared;
  }

  newCheer() {
    const { played, cleared, moment } = this.climb;
    const cheer = cheerFor(played[played.length - 1].cards.length, moment);
    return cleared ? { ...cheer, size: BIGGEST, words: say("All clear!") } : cheer;
  }

  /** A tap on the next cards is as good as one on "Next". */
  takesCard() {
    this.praise = null;
    if (this.climb.stuck) this.nudge(this.climb.task);
    return this.climb.stuck;
  }

  takesDie() {
    return this.takesCard();
  }

  /** @param {Command[]} commands */
  send(...[{ text }]) {
    return this.step("answer", { id: newId(), answer: text ?? "" });
  }

  /** @param {string} action @param {{id?: string, answer?: string}} [body] */
  async step(action, body = {}) {
    if (this.waiting) return;
    this.waiting = true;
    /** @type {Climb | null} */
    const climb = await this.ask(this.link(action), { moment: this.climb.moment, ...body });
    this.waiting = false;
    if (climb) this.receive(climb);
    if (climb && body.id) this.hear(climb.reply?.id === body.id ? climb.reply : null);
    this.draw([], true);
  }

  /** @param {Climb} climb */
  receive(climb) {
    if (climb.moment <= this.climb.moment) return;
    this.climb = climb;
    this.view = climb.view;
    this.startAfresh();
    this.cheer = climb.cleared ? this.newCheer() : null;
  }

  /** @param {Climb["reply"]} reply null if another tab had changed the cards */
  hear(reply) {
    const { played, cleared } = this.climb;
    if (reply?.right) {
      this.praise = { words: reply.words, play: played[played.length - 1] };
      this.cheer = this.newCheer();
    } else if (reply) {
      chime("again");
      this.nudge(reply.words);
    } else if (!cleared) this.nudge(say("The cards have changed. Look again."));
  }

  /** @param {number} rung @param {OnTray} tray */
  async fetchHint(rung, tray) {
    /** @type {(Climb & {hint: Hint | null}) | null} */
    const climb = await this.ask(this.link("hint"), { moment: this.climb.moment, rung, ...tray });
    if (climb && climb.moment > this.climb.moment) {
      this.receive(climb);
      this.hear(null);
      this.draw([], true);
    }
    return climb?.hint ?? null;
  }

  drawn() {
    super.drawn();
    this.root.dataset.moment = String(this.climb.moment);
    this.root.toggleAttribute("data-cleared", this.climb.cleared);
  }

  describe() {
    const { played, size, supply } = this.climb;
    const ahead = supply
      .slice(played.length + 1, size)
      .map((each) => this.game.ahead?.(each).words);
    return [...super.describe(), ...ahead.filter((words) => words !== undefined)];
  }

  /** One stone for each play, with its throw where there is one. */
  drawSteps() {
    const { played, size, supply } = this.climb;
    const steps = Array.from({ length: Math.max(size, played.length) }, (_, index) => {
      const [play, ahead] = [played[index], this.game.ahead?.(supply[index])];
      const isNow = index === played.length;
      return h(
        "li",
        { class: play && "made", "aria-current": isNow ? "step" : null },
        h(
          "span",
          { "aria-hidden": true },
          play ? art("check") : (ahead?.picture ?? `${index + 1}`),
        ),
        h("span.unseen", {}, play?.shown ?? ahead?.words ?? say("Still to play.")),
      );
    });
    return h("ol.climb", { "aria-label": say("Your plays") }, steps);
  }

  parts() {
    const { played, cleared } = this.climb;
    const deal = this.tap(() => this.step("deal"));
    // A stray tap must not throw away a hand that she has been thinking about.
    const question = say("Want other cards? Tap “New hand” again.");
    const leave = this.note === question ? deal : this.tap(() => this.nudge(question));
    const heading = [
      this.drawSteps(),
      !cleared && button("deal", "shuffle", h("span.optional", {}, say("New hand")), leave),
      h(
        "p.news.plays-made",
        {},
        played.map((play) => h("span.found", {}, art("check"), play.shown)),
      ),
    ];
    const scene = cleared ? this.atTheTop(deal) : this.onTheWay();
    return this.layOut(heading, this.note === question ? { ...scene, pointed: "deal" } : scene);
  }

  /** @returns {Scene} */
  onTheWay() {
    const { praise, climb, game } = this;
    const [label, act] = [say("Take back"), this.tap(() => this.step("back"))];
    const back = button("back", "undo", h("span.optional", {}, label), act);
    // With no throw left, there are no dice to draw.
    const middle = game.ahead && climb.played.length === climb.size ? { middle: [] } : {};
    if (praise?.play) {
      const next = { label: say("Next"), icon: "pass", act: this.tap(() => (this.praise = null)) };
      const work = [game.worked(praise.play)];
      return this.resting({ ...middle, caption: praise.words, work, buttons: [back], main: next });
    }
    if (climb.stuck) {
      const main = { label, icon: "undo", act };
      return this.resting({
        ...middle,
        caption: climb.task,
        work: [art("undo", "icon turn-back")],
        main,
      });
    }
    const scene = this.working({ caption: climb.task, buttons: climb.played.length ? [back] : [] });
    return scene.hinted && this.hints.hint?.kind === "none" ? { ...scene, pointed: "back" } : scene;
  }

  /** @param {() => void} deal @returns {Scene} */
  atTheTop(deal) {
    const { climb, view } = this;
    const { news, played, task } = climb;
    const top = h(
      "div.top-reached",
      { "aria-hidden": true },
      art("snowy-peak", "peak"),
      art(view.seats[0].animal, "animal"),
      news?.picture && art(news.picture, "animal earned"),
    );
    const home = { key: "leave", href: this.link("summit") };
    return this.resting({
      caption: news ? `${task} ${news.words}` : task,
      middle: [top],
      work: [this.game.worked(played[played.length - 1])],
      owner: null,
      buttons: [h("a.button", home, art("mountain"), say("Done"))],
      main: { label: say("New hand"), icon: "shuffle", act: deal },
    });
  }
}
