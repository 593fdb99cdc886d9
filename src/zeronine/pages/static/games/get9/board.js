// Get 9 on the board: throw, build a play, and steal.

import { button, drawStock, keyed, workedOut } from "../../board/pieces.js";
import { isYou, nameOf } from "../../board/players.js";
import { art, h } from "../../lib/dom.js";
import { say, sayCount } from "../../lib/words.js";
import { Builder } from "./builder.js";
import { chartTitle, drawChart } from "./chart.js";
import { drawGapLine } from "./gap_line.js";
import { luckOf, luckyCards, sayLuck } from "./luck.js";
import { pictureOfPlay } from "./picture.js";
import { drawCard, drawDie, faceName, smallCard, throwAhead } from "./pieces.js";
import { targetOf } from "./target.js";
import { nextTap } from "./pointing.js";
import { stealWindow, tapToSteal } from "./stealing.js";
import { asCards, layOut, tell, tellHand, tellMiddle } from "./story.js";
import { Tray } from "./tray.js";

/** @import { Game, Scene, Table } from "../../board/types.js" */
/** @import { Get9View, Play } from "./story.js" */

/** One step has no brackets but those of its cross sums, which the referee takes unasked. @param {string} text */
const leadFrom = (text) => `${text.replace(/cs\(|\)/g, "")} and `;

/** @param {Table} table @returns {Game} */
export default function get9(table) {
  /** @type {Builder} */
  let builder;
  const throwDice = table.tap(() => table.send({ action: "throw" }));

  /** A tap on a card or die builds a play, or is told why it cannot. @param {Get9View} view @param {() => void} build */
  function building(view, build) {
    return table.tap(() => {
      if (view.actions.includes("play")) build();
      else if (view.actions.includes("throw"))
        table.nudge(sayCount("Throw the die first.", "Throw the dice first.", view.rules.dice));
      else if (view.actions.includes("claim")) table.nudge(say("To use these, tap “Steal” first."));
      else table.nudge(say("It is not your turn yet."));
    });
  }

  /** @param {Get9View} view */
  function drawDice(view) {
    const thrown = [...view.position.dice];
    const { fell, turnedWild } = luckOf(view);
    if (thrown.length > 0) {
      return thrown.map((face, die) =>
        drawDie("button", face, {
          key: `die-${die}`,
          class: turnedWild && fell[die] !== face && "lucky",
          "aria-label": say("{face} die", { face: faceName(face) }),
          "aria-pressed": builder.tray.hasDie(die) || builder.wild === die,
          onclick: building(view, () => table.takesDie() || builder.tapDie(die)),
        }),
      );
    }
    const mine = view.actions.includes("throw");
    const onclick = mine ? throwDice : building(view, () => {});
    return Array.from({ length: view.rules.dice }, (_, die) =>
      h(
        "button.die.resting",
        {
          key: `die-${die}`,
          class: mine && "ready",
          "aria-label": say("Die, not thrown"),
          onclick,
        },
        art("dice"),
      ),
    );
  }

  /** @param {Get9View} view */
  function whileWaiting(view) {
    const name = nameOf(view, view.claimant ?? view.turn);
    const wasRival = view.sharing && !view.held.includes(view.turn);
    if (view.claimant !== null && wasRival) return say("{name} was first to steal…", { name });
    if (view.claimant !== null) return say("{name} is trying to steal…", { name });
    if (view.contested) return say("Will anyone steal?");
    return view.position.dice
      ? say("{name} is thinking…", { name })
      : say("It is {name}’s turn.", { name });
  }

  /** @param {Get9View} view */
  const wayOut = (view) => (view.contested ? say("Give up") : say("Pass"));

  /** @param {Get9View} view */
  const sayNoWay = (view) =>
    view.first_play
      ? say("No way to use both dice this time. Tap “{button}”.", { button: wayOut(view) })
      : say("No way to make {target} this time. Tap “{button}”.", {
          target: targetOf(view),
          button: wayOut(view),
        });

  /** Then giving up is the main button. @param {Get9View} view */
  const isStuck = (view) =>
    view.outlook === "none" && builder.tray.isEmpty && builder.wild === null;

  /** @param {Get9View} view @returns {Partial<Scene>} */
  function whileBuilding(view) {
    const giveUp = {
      label: wayOut(view),
      icon: "pass",
      act: table.tap(() => table.send({ action: view.contested ? "decline" : "pass" })),
    };
    if (isStuck(view)) return { caption: sayNoWay(view), main: giveUp };
    return {
      caption:
        builder.tray.isEmpty && builder.wild === null
          ? `${sayLuck(view)} ${builder.caption}`.trim()
          : builder.caption,
      asking: builder.wild !== null,
      introduction: builder.introduces ? { key: "cross-sums", words: builder.caption } : undefined,
      work: builder.draw(),
      buttons: [button("give-up", giveUp.icon, giveUp.label, giveUp.act)],
      main: { label: say("Play it"), icon: "check", act: table.tap(() => builder.play()) },
      typing: {
        start: "",
        lead: builder.holdsFirstPlay ? leadFrom(view.first_play?.text ?? "") : "",
        example: "11 − 2",
        submit: (text) => table.send({ action: "play", text }),
      },
    };
  }

  /** @param {Get9View} view @returns {Scene} */
  function scene(view) {
    const lucky = luckyCards(view);
    const watching = {
      caption: whileWaiting(view),
      middle: [drawStock(view.stock), ...drawDice(view)],
      work: null,
      hand: keyed("hand", view.position.hand).map((card) =>
        drawCard(
          card,
          builder.tray.hasCard(card),
          building(view, () => table.takesCard(card) || builder.tapCard(card)),
          lucky.has(card.key),
        ),
      ),
      owner: view.turn,
      buttons: [],
      main: null,
    };
    if (view.actions.includes("play")) return { ...watching, ...whileBuilding(view) };
    if (view.actions.includes("claim")) return { ...watching, ...stealWindow(view, table) };
    if (!view.actions.includes("throw")) return watching;
    const name = nameOf(view, view.turn);
    return {
      ...watching,
      caption: isYou(view, view.turn)
        ? sayCount("Your turn. Throw the die!", "Your turn. Throw the dice!", view.rules.dice)
        : sayCount("{name}, throw the die!", "{name}, throw the dice!", view.rules.dice, { name }),
      main: { label: say("Throw"), icon: "dice", act: throwDice },
    };
  }

  return {
    reset: (view) => (builder = new Builder(view, table)),
    few(/** @type {Get9View} */ view, seat) {
      return view.hands[seat].map(smallCard);
    },
    guide(/** @type {Get9View} */ view, /** @type {Play | null} */ example) {
      if (view.actions.includes("throw"))
        return {
          key: "die-0",
          words: sayCount(
            "Tap the die to throw it.",
            "Tap the dice to throw them.",
            view.rules.dice,
          ),
        };
      if (view.actions.includes("claim")) return tapToSteal(view);
      if (!view.actions.includes("play")) return null;
      if (example) return nextTap(builder, example);
      return { key: isStuck(view) ? "main" : "give-up", words: sayNoWay(view) };
    },
    lay: (_, play, cardsOnly) => builder.lay(play, cardsOnly),
    onTray: () => builder.tray.forTheCoach(builder.view.position.dice),
    emptyTray: new Tray().forTheCoach(""),
    stopAsking: () => builder.stopAsking(),
    leaveGap: (_, play) => builder.leaveGap(play),
    worked: (/** @type {Play} */ play) => workedOut(play.lines, pictureOfPlay(play)),
    picture: pictureOfPlay,
    gapLine: drawGapLine,
    side: (view) => drawChart(view, builder.tray.numbers.flat()[0]?.value),
    sideTitle: chartTitle,
    card: smallCard,
    ahead: throwAhead,
    scene,
    tell,
    tellHand,
    tellMiddle,
    layOut,
    asCards,
  };
}
