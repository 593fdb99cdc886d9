// Zero-Sum on the board: choose one middle card and some of your own.

import { button, cardBack, drawStock, keyed, workedOut } from "../../board/pieces.js";
import { isYou, nameOf } from "../../board/players.js";
import { h } from "../../lib/dom.js";
import { isOn, turn } from "../../lib/settings.js";
import { say } from "../../lib/words.js";
import { drawSum } from "./balance.js";
import { drawCancelling } from "./cancelling.js";
import { addingFirst, drawCard, listed, signed, smallCard } from "./cards.js";
import { drawGapLine } from "./gap_line.js";
import { asCards, layOut, tell, tellHand, tellMiddle } from "./story.js";

/** @import { Card } from "../../board/pieces.js" */
/** @import { Game, Scene, Table } from "../../board/types.js" */
/** @import { ZeroSumView } from "./story.js" */

/** @typedef {{row_card: number, hand_cards: number[], shown: string}} Play */

const MOST_BACKS = 6;
const LONG_PLAY = 8;

/** @param {Card} card */
const inRow = (card) => card.key.startsWith("row");

/** @param {Card} card @param {Card} other */
const isTwin = (card, other) => card.value === other.value && inRow(card) === inRow(other);

/** @param {ZeroSumView} view */
const rowOf = (view) => keyed("row", view.position.row);

/** Adding cards, then take-away cards, each from small to big. @param {ZeroSumView} view */
const handOf = (view) =>
  addingFirst(
    keyed(
      "hand",
      [...view.position.hand].sort((a, b) => Math.abs(a) - Math.abs(b)),
    ),
  );

/** @param {Play} play */
const cardsOf = (play) => [...keyed("row", [play.row_card]), ...keyed("hand", play.hand_cards)];

/** @param {Card[]} cards */
const onTray = (cards) => ({
  chosen: {
    row: cards.filter(inRow).map((card) => card.value),
    hand: cards.filter((card) => !inRow(card)).map((card) => card.value),
  },
});

/** @param {Table} table @returns {Game} */
export default function zeroSum(table) {
  /** @type {Card[]} */
  let chosen = [];
  let covered = false;
  /** The cards of the last answer to have been given. */
  let tried = "";
  /** The card that a hint has left out, and the cards that it has left in. */
  let gap = { value: 0, after: "" };

  const chosenKeys = () => String(chosen.map((card) => card.key).sort());

  /** @param {Card} card */
  const isChosen = (card) => chosen.some((other) => other.key === card.key);

  /** @param {ZeroSumView} view @param {Card} card */
  function choose(view, card) {
    if (table.takesCard(card)) return;
    if (covered) table.nudge(say("First, tap “Show my cards”."));
    else if (!view.actions.includes("play")) table.nudge(say("It is not your turn yet."));
    else if (isChosen(card)) chosen = chosen.filter((other) => other.key !== card.key);
    // A second middle card takes the place of the first.
    else chosen = [...chosen.filter((other) => !(inRow(card) && inRow(other))), card];
  }

  function play() {
    if (chosen.length === 0) return table.nudge(say("Tap some cards first."));
    tried = chosenKeys();
    const terms = addingFirst(chosen).map((card) =>
      inRow(card) ? `[${signed(card.value)}]` : signed(card.value),
    );
    table.send({ action: "play", text: terms.join(" ") });
  }

  /** @param {ZeroSumView} view */
  function drawWork(view) {
    const terms = chosen.map((card, index) =>
      h(
        "button.term",
        {
          key: `tray-${card.key}`,
          class: card.value < 0 && "red",
          "data-heir": card.key,
          "aria-label": say("Put back {card}", { card: listed([card.value]) }),
          onclick: table.tap(() => choose(view, card)),
        },
        index === 0 ? signed(card.value).replace("+", "") : signed(card.value).replace(/\d/, " $&"),
      ),
    );
    const gaps =
      gap.value && gap.after === chosenKeys()
        ? [h("span.term", { class: gap.value < 0 && "red" }, signed(gap.value)[0]), h("span.gap")]
        : Array.from({ length: Math.max(0, 2 - chosen.length) }, () => h("span.gap"));
    const target = h("span.term.faint", {}, "= 0 ?");
    return [
      h("div.picked-terms", { class: chosen.length > LONG_PLAY && "long" }, terms, gaps, target),
      drawCancelling(
        chosen.map((card) => card.value),
        tried === chosenKeys(),
      ),
    ];
  }

  /** The cards of this play that are not picked yet. @param {ZeroSumView} view @param {Play} play */
  function stillToPick(view, play) {
    const wanted = cardsOf(play);
    /** @param {Card} card */
    const take = (card) => {
      const index = wanted.findIndex((other) => isTwin(card, other));
      return index >= 0 && wanted.splice(index, 1).length > 0;
    };
    chosen.forEach(take);
    const hand = handOf(view).sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
    return [...rowOf(view), ...addingFirst(hand)].filter((card) => !isChosen(card) && take(card));
  }

  /** @param {ZeroSumView} view @param {Play} play */
  function leaveGap(view, play) {
    const cards = stillToPick(view, play);
    const last = cards.pop();
    if (!last) return false;
    chosen = [...chosen, ...cards];
    gap = { value: last.value, after: chosenKeys() };
    return true;
  }

  /** @param {ZeroSumView} view */
  function captionFor(view) {
    const name = nameOf(view, view.turn);
    if (view.outlook === "none" && chosen.length === 0) {
      return view.stock ? say("No way to make 0. Draw a card.") : say("No way to make 0. Pass.");
    }
    if (chosen.length === 0) {
      return isYou(view, view.turn)
        ? say("Your turn. Make 0 with one middle card.")
        : say("{name}, make 0 with one middle card.", { name });
    }
    if (!chosen.some(inRow)) return say("Pick one middle card too.");
    if (chosen.length === 1) return say("Now pick from your own cards.");
    return say("Does it make 0? Then play it!");
  }

  /** @param {ZeroSumView} view @returns {Scene} */
  function scene(view) {
    const name = nameOf(view, view.turn);
    const draw = (/** @type {Card} */ card) =>
      drawCard(
        card,
        isChosen(card),
        table.tap(() => choose(view, card)),
      );
    const wayOut = view.actions.find((action) => action !== "play");
    const giveUp = wayOut && {
      label: wayOut === "draw" ? say("Draw") : say("Pass"),
      icon: wayOut,
      act: table.tap(() => table.send({ action: wayOut })),
    };
    /** @type {Scene} */
    const waiting = {
      caption: say("{name} is thinking…", { name }),
      middle: [drawStock(view.stock), ...rowOf(view).map(draw)],
      work: null,
      hand: handOf(view).map(draw),
      owner: view.seat,
      buttons: [],
      main: null,
    };
    if (view.seat === null || covered) {
      waiting.hand = Array.from({ length: view.hand_sizes[view.turn] }, (_, index) =>
        cardBack(`back-${index}`),
      );
      waiting.owner = view.turn;
    }
    if (covered) {
      const main = {
        label: say("Show my cards"),
        icon: "eye",
        act: table.tap(() => (covered = false)),
      };
      return {
        ...waiting,
        caption: say("{name}’s turn. Everyone else, look away!", { name }),
        main,
      };
    }
    if (view.actions.length === 0) return waiting;
    const stuck = giveUp && view.outlook === "none" && chosen.length === 0;
    return {
      ...waiting,
      caption: captionFor(view),
      // A child who is told to draw reaches for the stock.
      middle: [drawStock(view.stock, stuck ? giveUp.act : undefined), ...rowOf(view).map(draw)],
      work: stuck ? null : drawWork(view),
      buttons: giveUp && !stuck ? [button("give-up", giveUp.icon, giveUp.label, giveUp.act)] : [],
      main: stuck ? giveUp : { label: say("Play it"), icon: "check", act: table.tap(play) },
      typing: stuck
        ? undefined
        : {
            start: "",
            example: "8 − 6 − 2",
            submit: (text) => table.send({ action: "play", text }),
          },
    };
  }

  /** @param {ZeroSumView} view */
  function side(view) {
    const cards =
      chosen.length > 0 ? chosen.map((card) => card.value) : (view.last_play?.play?.cards ?? []);
    /** @param {string} icon @param {string} label @param {boolean} line */
    const pick = (icon, label, line) =>
      button(
        icon,
        icon,
        h("span.label", {}, label),
        table.tap(() => turn("number-line", line)),
        {
          "aria-pressed": isOn("number-line") === line,
        },
      );
    const caption =
      chosen.length > 0 || !view.last_play
        ? say("The cards you pick go here.")
        : say("This is the last play.");
    return [
      drawSum(cards),
      h("p.caption", {}, caption),
      h(
        "div.buttons",
        {},
        pick("balance", say("Balance"), false),
        pick("hops", say("Number line"), true),
      ),
    ];
  }

  /** @param {ZeroSumView} view @param {Play | null} example */
  function guide(view, example) {
    if (covered || (view.outlook === "none" && chosen.length === 0))
      return { key: "main", words: "" };
    if (!example) return { key: "give-up", words: say("No way to make 0 this time. Tap here.") };
    // Either of two equal cards will do.
    const wanted = cardsOf(example);
    for (const card of chosen) {
      const index = wanted.findIndex((other) => isTwin(card, other));
      const words = say("Tap {card} again to put it back.", { card: signed(card.value) });
      if (index < 0) return { key: card.key, words };
      wanted.splice(index, 1);
    }
    const free = [...rowOf(view), ...handOf(view)].filter((card) => !isChosen(card));
    const next = wanted[0] && free.find((card) => isTwin(card, wanted[0]));
    if (!next)
      return { key: "main", words: say("{play}. Now tap “Play it”.", { play: example.shown }) };
    const card = signed(next.value);
    const words = inRow(next)
      ? say("Tap {card} in the middle.", { card })
      : say("Now tap your {card}.", { card });
    return { key: next.key, words };
  }

  return {
    reset(/** @type {ZeroSumView} */ view) {
      chosen = [];
      tried = "";
      gap = { value: 0, after: "" };
      covered = view.held.length > 1 && !view.open_hands && view.actions.length > 0;
    },
    few(/** @type {ZeroSumView} */ view, seat) {
      const size = view.hand_sizes[seat];
      if (size > MOST_BACKS) return [cardBack(), h("span", {}, `×${size}`)];
      return Array.from({ length: size }, () => cardBack());
    },
    tellHand: (view, seat) => tellHand(view, seat, seat === view.seat && !covered),
    lay: (_, play) => (chosen = play ? cardsOf(play) : []),
    onTray: () => onTray(chosen),
    emptyTray: onTray([]),
    stopAsking() {},
    leaveGap,
    worked: (play) => workedOut([play.shown], drawCancelling(play.cards)),
    picture: (play) => drawCancelling(play.cards),
    gapLine: (_, line, card, wasTried) => drawGapLine(line, card, wasTried),
    card: smallCard,
    scene,
    side,
    guide,
    tell,
    tellMiddle,
    layOut,
    asCards,
  };
}
