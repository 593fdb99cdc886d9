// A run of puzzles. The run is stored, so a reload comes back to the same one.

import { BIGGEST, cheerFor } from "../board/cheers.js";
import { throwConfetti } from "../board/motion.js";
import { button, keyed } from "../board/pieces.js";
import { chime } from "../board/sound.js";
import { art, byKey, findAll, h } from "../lib/dom.js";
import { newId } from "../lib/post.js";
import { isolated, say, sayCount } from "../lib/words.js";
import { Desk } from "./desk.js";
import { drawLookBack, tellLookBack } from "./look_back.js";

/** @import { Page } from "../lib/mounting.js" */
/** @import { Card } from "../board/pieces.js" */
/** @import { Child, Chosen, Command, Hint, MakeGame, OnTray, Play, Scene, View } from "../board/types.js" */

/** @import { LookBack } from "./look_back.js" */

/** Who shares the device in a lesson. @typedef {{animal: string, name: string}} Partner */

/** @typedef {{size: number, name: string, partner: Partner | null}} PuzzleSet */

/**
 * @typedef {object} Puzzle
 * @property {View} view
 * @property {string | null} name A pupil's.
 * @property {number} number
 * @property {string} kind
 * @property {string} task
 * @property {string | null} line
 * @property {Chosen} in_line The cards that a gap's line has already.
 * @property {Play[]} found
 * @property {number} [to_find] How many plays are left, where she is to find them all.
 * @property {boolean} done
 * @property {boolean} came_back
 * @property {number} solved
 * @property {Play[] | null} [solved_plays] Those of a run that has just ended.
 * @property {LookBack | null} [look_back] Of a round that has just ended.
 * @property {string} [code] It holds the puzzle in a link.
 * @property {PuzzleSet} [set] Only in the page's first puzzle.
 * @property {Partner | null} [partner] Only in a round's first puzzle.
 * @property {{right: boolean, words: string, play: Play | null} | null} reply
 */

const STARS_IN_A_ROW = 5;
const CONFETTI = 40;

/** @param {Puzzle} puzzle @param {string} others where other puzzles are chosen */
function drawRun({ solved }, others) {
  return [
    h("span", {}, sayCount("{count} solved", "{count} solved", solved)),
    h("a.button", { href: others }, art("sliders"), h("span.optional", {}, say("Other puzzles"))),
  ];
}

/** @param {PuzzleSet} set @param {number} solved @param {string} action where to swap */
function drawSet({ size, name, partner }, solved, action) {
  const words =
    solved < size
      ? say("{name}: {solved} of {size}", { name: isolated(name), solved, size })
      : say("{name}: all {size} done! These are extra.", { name: isolated(name), size });
  return [h("span", {}, words), partner && drawSwap(partner, action)];
}

/** @param {Partner} partner @param {string} action */
export function drawSwap(partner, action) {
  const swap = h(
    "button.button",
    { type: "submit", name: "animal", value: partner.animal },
    art("shuffle"),
    art(partner.animal, "animal"),
    say("Swap to {name}", { name: isolated(partner.name) }),
  );
  return h("form", { method: "post", action }, swap);
}

export class Puzzles extends Desk {
  /** @param {Page} page @param {MakeGame} makeGame @param {Puzzle} puzzle */
  constructor(page, makeGame, puzzle) {
    super(page, makeGame, puzzle.view);
    this.puzzle = puzzle;
    this.set = puzzle.set;
    this.partner = puzzle.partner;
    /** The card in the gap. @type {Card | null} */
    this.picked = null;
    /** The last card to have been checked there. @type {Card | null} */
    this.tried = null;
    this.waiting = false;
    this.isLookingBack = false;
  }

  start() {
    // After a reload the ribbon is still there, but is not thrown confetti again.
    if (this.puzzle.done) this.cheer = this.celebrated = this.newCheer();
    super.start();
    if (!this.puzzle.done) this.hints.resume();
  }

  startAfresh() {
    super.startAfresh();
    this.picked = null;
    this.isLookingBack = false;
    const { done, reply } = this.puzzle;
    if (done && reply) this.praise = reply;
  }

  /** Names this puzzle, whoever has tapped their animal in another tab since. */
  get which() {
    return { number: this.puzzle.number, animal: this.view.seats[0].animal };
  }

  /** The keys of the cards that a gap's line has already. Of equal cards, a hint lights the first. */
  get inLine() {
    return Object.entries(this.puzzle.in_line).flatMap(([place, cards]) => {
      const all = keyed(place, Reflect.get(this.view.position ?? {}, place)).reverse();
      const take = (/** @type {number} */ value) => all.findIndex((card) => card.value === value);
      return cards.map((value) => all.splice(take(value), 1)[0].key);
    });
  }

  get maySkip() {
    return true;
  }

  /** @returns {LookBack | null} */
  get lookBack() {
    const { look_back: ofRound, solved_plays: plays } = this.puzzle;
    if (!plays) return ofRound ?? null;
    const ways = [
      { label: say("Other puzzles"), icon: "sliders", href: this.link("others") },
      { label: say("Five more"), icon: "again", act: this.tap(() => this.step("next", {})) },
      { label: say("All done"), icon: "home", href: this.link("home") },
    ];
    const headline = say("You solved five!");
    return { headline, more: null, stars: STARS_IN_A_ROW, won: true, plays, ways };
  }

  turnToLookBack() {
    this.isLookingBack = true;
    this.draw();
    if (!this.lookBack?.won) return;
    chime("wow");
    throwConfetti(".verdict", CONFETTI);
  }

  /** @param {Card} card */
  takesCard(card) {
    if (this.puzzle.done) this.nudge(say("You did it! Tap “Next”."));
    else if (this.inLine.includes(card.key))
      this.nudge(say("Pick a card that is not in the line yet."));
    else if (this.puzzle.line) this.picked = this.picked?.key === card.key ? null : card;
    return this.puzzle.done || Boolean(this.puzzle.line);
  }

  /** In a gap puzzle, all that is the child's own is the card in the gap. @returns {OnTray} */
  onTray() {
    if (!this.puzzle.line) return super.onTray();
    return { chosen: { hand: this.picked ? [this.picked.value] : [] } };
  }

  /** @param {Hint} hint */
  putBack(hint) {
    super.putBack(hint);
    this.picked = null;
  }

  /** A gap puzzle has its box already. @param {Hint} hint */
  leaveGap(hint) {
    return Boolean(this.puzzle.line) || super.leaveGap(hint);
  }

  takesDie() {
    const { done, line } = this.puzzle;
    if (done) this.nudge(say("You did it! Tap “Next”."));
    else if (line) this.nudge(say("Tap the card that goes in the gap."));
    return done || Boolean(line);
  }

  /** @param {Command[]} commands */
  send(...[{ text }]) {
    return this.step("answer", { id: newId(), answer: text ?? null });
  }

  /** @param {string} action @param {object} body */
  askStep(action, body) {
    return this.ask(this.link(action), { ...this.which, ...body });
  }

  /** @param {string} action @param {object} body */
  async step(action, body) {
    if (this.waiting) return;
    this.waiting = true;
    /** @type {Puzzle | null} */
    const puzzle = await this.askStep(action, body);
    this.waiting = false;
    const isBehind = action === "answer" && puzzle && puzzle.number !== this.puzzle.number;
    if (isBehind) this.catchUp(puzzle);
    else if (puzzle) this.receive(puzzle);
    this.draw([], true);
  }

  /** @param {Puzzle} puzzle */
  receive(puzzle) {
    const movedOn =
      puzzle.number !== this.puzzle.number || puzzle.found.length > this.puzzle.found.length;
    this.puzzle = puzzle;
    this.view = puzzle.view;
    if (movedOn || puzzle.done) this.startAfresh();
    if (puzzle.look_back && !puzzle.done) return this.turnToLookBack(); // She skipped the last.
    if (!puzzle.reply) return;
    this.cheer = puzzle.reply.right ? this.newCheer() : null;
    if (!this.cheer) chime("again");
    if (!puzzle.done) this.nudge(puzzle.reply.words);
  }

  /** Another tab has gone on, so its reply is not to this one's taps. @param {Puzzle} puzzle */
  catchUp(puzzle) {
    this.receive(puzzle.done ? puzzle : { ...puzzle, reply: null });
    if (!puzzle.done) this.nudge(say("The cards have changed. Look again."));
  }

  /** Finishing a row of stars, or a lesson's set, is as big as the biggest play. */
  newCheer() {
    const { solved, found, done, reply } = this.puzzle;
    const cheer = cheerFor(reply?.play?.cards.length ?? 0, done ? solved : solved + found.length);
    const big = (/** @type {string} */ words) => ({ ...cheer, size: BIGGEST, words });
    if (done && solved === this.set?.size) return big(say("All done!"));
    return done && solved % STARS_IN_A_ROW === 0 ? big(say("Five stars!")) : cheer;
  }

  /** With more plays still to find, it lasts until her next tap. */
  get isCheering() {
    return super.isCheering || this.note === this.puzzle.reply?.words;
  }

  /** @param {number} rung @param {OnTray} tray */
  async fetchHint(rung, tray) {
    const hint = await this.askStep("hint", { rung, ...tray });
    if (hint || this.outage) return hint;
    // No puzzle has the number 0, so this only asks which is on the board.
    const now = await this.askStep("next", { number: 0 });
    if (now && now.number !== this.puzzle.number) {
      this.catchUp(now);
      this.draw([], true);
    }
    return null;
  }

  drawn() {
    super.drawn();
    if (!this.puzzle.done) for (const key of this.inLine) byKey(key)?.classList.add("in-line");
    if (this.picked) byKey(this.picked.key)?.setAttribute("aria-pressed", "true");
    for (const link of findAll("#share-puzzle"))
      link.setAttribute("href", `${link.dataset.beforeCode}${this.puzzle.code}`);
    this.root.dataset.puzzle = String(this.puzzle.number);
  }

  parts() {
    const { found, done, to_find: left = 0 } = this.puzzle;
    const lookBack = this.isLookingBack && this.lookBack;
    if (lookBack) {
      this.scene = undefined;
      this.caption = this.note || tellLookBack(lookBack);
      const swap = this.partner && drawSwap(this.partner, this.link("swap"));
      return [this.note && h("p.news", {}, this.note), drawLookBack(lookBack, this.game, swap)];
    }
    const news = h(
      "p.news",
      {},
      this.news && h("span", {}, this.news),
      done ? [] : found.map((play) => h("span.found", {}, art("check"), play.shown)),
      Array.from({ length: left }, () => h("span.to-find", { "aria-hidden": true }, "?")),
    );
    return this.layOut([...this.heading(), news], this.makeScene());
  }

  get news() {
    return this.puzzle.came_back ? say("This one is from a game of yours.") : "";
  }

  /** @returns {Child[]} */
  heading() {
    const { solved, done } = this.puzzle;
    const lit = solved % STARS_IN_A_ROW || (done ? STARS_IN_A_ROW : 0);
    const stars = Array.from({ length: STARS_IN_A_ROW }, (_, index) =>
      art(
        "star",
        index >= lit ? "icon" : done && index === lit - 1 ? "icon won newest" : "icon won",
      ),
    );
    return [
      h("span.stars", { "aria-hidden": true }, stars),
      ...(this.set
        ? drawSet(this.set, solved, this.link("swap"))
        : drawRun(this.puzzle, this.link("others"))),
    ];
  }

  skipButton() {
    const skip = this.tap(() => this.step("next", {}));
    return button("skip", "pass", say("Skip"), skip);
  }

  /** @returns {Scene} */
  makeScene() {
    const { puzzle, praise, picked, game } = this;
    const next = this.tap(() => (this.lookBack ? this.turnToLookBack() : this.step("next", {})));
    if (praise) {
      const work = praise.play ? [game.worked(praise.play)] : [];
      return this.resting({
        caption: praise.words,
        work,
        main: { label: say("Next"), icon: "pass", act: next },
      });
    }
    const nothing = button(
      "nothing",
      "close",
      say("No way"),
      this.tap(() => this.send({ action: "pass" })),
    );
    const buttons = puzzle.kind === "steal" ? [nothing] : this.maySkip ? [this.skipButton()] : [];
    if (!puzzle.line) return this.working({ caption: puzzle.task, buttons });
    const check = () => {
      this.tried = picked;
      if (picked) this.send({ action: "play", text: String(picked.value) });
      else this.nudge(say("Tap the card that goes in the gap."));
    };
    const wasTried = picked !== null && picked === this.tried;
    const scene = this.working({
      caption: puzzle.task,
      buttons,
      work: game.gapLine(this.view, puzzle.line, picked?.value, wasTried),
      typing: undefined,
      main: { label: say("Check it"), icon: "check", act: this.tap(check) },
    });
    const hasLitCard = picked && scene.hinted && this.hints.hint?.lit?.[1] === picked.value;
    return hasLitCard ? { ...scene, pointed: "main" } : scene;
  }
}
