// Building a play by taps: card, die, card, and perhaps more.

import { keyed } from "../../board/pieces.js";
import { isYou, nameOf } from "../../board/players.js";
import { say } from "../../lib/words.js";
import { drawCrossSums, isNewToCrossSums, sayCrossSums } from "./cross_sums.js";
import { pictureOfTray } from "./picture.js";
import { OPERATIONS, WILD, drawDie, faceName } from "./pieces.js";
import { targetOf } from "./target.js";
import { Tray } from "./tray.js";
import { drawWork } from "./work.js";

/** @import { Card } from "../../board/pieces.js" */
/** @import { Table } from "../../board/types.js" */
/** @import { Get9View, Play } from "./story.js" */

/** One answer to one question: a new builder is made for the next. */
export class Builder {
  /** @param {Get9View} view @param {Table} table */
  constructor(view, table) {
    this.view = view;
    this.table = table;
    this.tray = new Tray();
    this.liveDice = view.live_dice.filter(Boolean).length;
    /** The wild die whose operation is being asked for. @type {number | null} */
    this.wild = null;
    /** Whether anything has been on the tray. */
    this.begun = false;
    /** The last answer to have been given. */
    this.tried = "";
    // A thief starts from the first play, and often only has to add to it.
    if (view.first_play && view.actions.includes("play")) this.lay(view.first_play);
  }

  /** @param {Play | null} play all that is to be on the tray @param {boolean} [cardsOnly] with no dice */
  lay(play, cardsOnly = false) {
    const tray = (this.tray = play ? Tray.of(play) : new Tray());
    this.wild = null;
    const { steps } = tray;
    tray.steps = steps.map(() => null);
    if (!cardsOnly) this.addDice(steps);
  }

  /** Dice that are on the tray already stay. @param {Tray["steps"]} steps */
  addDice(steps) {
    const { tray } = this;
    for (const [index, step] of steps.entries())
      tray.steps[index] = step && {
        ...step,
        die: tray.steps[index]?.die ?? this.dieFor(step.operation),
      };
  }

  /** Adds all that this play still needs but its last card, whose box is left. @param {Play} play */
  leaveGap(play) {
    const { tray, view } = this;
    const whole = Tray.of(play);
    const places = whole.numbers.flatMap((cards, index) =>
      cards.slice(tray.numbers[index]?.length).map(({ value }) => ({ index, value })),
    );
    const gap = places.pop();
    if (!gap) return false;
    tray.numbers = whole.numbers.map((_, index) => tray.numbers[index] ?? []);
    for (const { index, value } of places) {
      const free = keyed("hand", view.position.hand).filter((card) => !tray.hasCard(card));
      tray.numbers[index].push(...free.filter((card) => card.value === value).slice(0, 1));
    }
    this.addDice(whole.steps);
    tray.rightFirst = whole.rightFirst;
    tray.joining = tray.numbers[gap.index].length > 0 ? gap.index : null;
    return true;
  }

  /** Whether the empty tray is given over to showing what a cross sum is. */
  get introduces() {
    return !this.begun && this.tray.isEmpty && this.wild === null && isNewToCrossSums(this.view);
  }

  /** Whether the tray still begins with the play that is to be stolen. */
  get holdsFirstPlay() {
    const [first] = this.view.first_play?.calculations ?? [];
    const { numbers, steps } = this.tray;
    const values = numbers.slice(0, 2).map((cards) => cards.map((card) => card.value));
    return (
      JSON.stringify(values) === JSON.stringify(first?.numbers) &&
      steps[0]?.operation === first?.steps[0].operation
    );
  }

  stopAsking() {
    this.wild = this.tray.joining = null;
  }

  /** An unused die for this operation, keeping a wild one back if it can. @param {string} operation */
  dieFor(operation) {
    const faces = [...this.view.position.dice].map((face, die) =>
      this.tray.hasDie(die) ? "" : face,
    );
    return faces.indexOf(faces.includes(operation) ? operation : WILD);
  }

  /** @param {Card} card */
  tapCard(card) {
    const { tray } = this;
    this.wild = null;
    if (tray.hasCard(card)) tray.removeCard(card);
    else if (!tray.addCard(card, this.liveDice)) {
      this.table.nudge(
        tray.needs ? say("Tap a die first.") : say("To change a card, tap it to put it back."),
      );
    }
  }

  /** @param {number} die */
  tapDie(die) {
    const face = this.view.position.dice[die];
    const wasAsking = this.wild === die;
    this.wild = null;
    if (!this.view.live_dice[die]) this.table.nudge(say("A blank die cannot be used."));
    else if (this.tray.hasDie(die)) this.tray.removeDie(die);
    else if (face !== WILD) this.tray.addDie(die, face);
    else if (!wasAsking) this.wild = die;
  }

  play() {
    const { needs, text } = this.tray;
    this.wild = null;
    if (needs)
      this.table.nudge(needs === "card" ? say("Pick a card first.") : say("Tap a die first."));
    else this.table.send({ action: "play", text: (this.tried = text) });
  }

  /** @returns {string} */
  get caption() {
    const { tray, view } = this;
    const seat = view.seat ?? view.turn;
    if (this.wild !== null) return say("A wild die! Which sign do you want?");
    if (tray.joining !== null) return say("Pick the card to join on.");
    if (this.introduces) return sayCrossSums(view);
    if (tray.isEmpty) {
      if (view.outlook === "tricky") return say("This one is very tricky. You can pass.");
      return isYou(view, seat)
        ? say("Make {target}. Tap a card first.", { target: targetOf(view) })
        : say("{name}, make {target}. Tap a card first.", {
            target: targetOf(view),
            name: nameOf(view, seat),
          });
    }
    if (tray.needs)
      return tray.needs === "die"
        ? say("Now tap a die.")
        : say("Now pick a card to make {target}.", { target: targetOf(view) });
    if (tray.steps.length < this.liveDice && view.first_play) {
      return say("Tap the other die, or a card to make {target} again.", {
        target: targetOf(view),
      });
    }
    return say("Does it make {target}? Then play it!", { target: targetOf(view) });
  }

  draw() {
    const { wild, table, tray, view } = this;
    if (this.introduces) return drawCrossSums(view, table);
    this.begun = true;
    if (wild === null)
      return [...drawWork(tray, view, table), pictureOfTray(tray, view, tray.text === this.tried)];
    return OPERATIONS.map((operation) =>
      drawDie("button", operation, {
        key: `wild-${operation}`,
        class: "choice",
        "data-heir": `die-${wild}`,
        "aria-label": say("Use it as {sign}", { sign: faceName(operation) }),
        onclick: table.tap(() => {
          this.wild = null;
          this.tray.addDie(wild, operation);
        }),
      }),
    );
  }
}
