// What each child did well in a game, and her best play as cards. Only what was counted is claimed.

import { h } from "../lib/dom.js";
import { say, sayCount } from "../lib/words.js";
import { isYou, nameOf, portrait } from "./players.js";

/** @import { Game, Play, View } from "./types.js" */

const MOST_WITH_CARDS = 4;
const LONG_SUM = 22;

/** At most two things, the rarest first. @param {View} view @param {number} seat */
export function tellFeats(view, seat) {
  const feats = view.result?.feats ?? [];
  const { plays = 0, steals = 0, best = null } = feats[seat] ?? {};
  const you = isYou(view, seat);
  if (!best) {
    if (view.winners.length === 0) return [];
    return [you ? say("You kept going to the end.") : say("Kept going to the end.")];
  }
  const made = you
    ? sayCount("You made {count} play!", "You made {count} plays!", plays)
    : sayCount("Made {count} play!", "Made {count} plays!", plays);
  const smaller = feats.filter((other) => (other.best?.cards.length ?? 0) < best.cards.length);
  if (steals > 0) {
    const stole = you
      ? sayCount("You spotted {count} steal!", "You spotted {count} steals!", steals)
      : sayCount("Spotted {count} steal.", "Spotted {count} steals.", steals);
    return [stole, made];
  }
  if (smaller.length < feats.length - 1) return [made];
  return [
    you ? say("You had the biggest play of all!") : say("Had the biggest play of all!"),
    made,
  ];
}

/** A line breaks between sentences if it can. @param {string[]} sentences */
export function drawTold(sentences) {
  const parts = sentences.flatMap((sentence) => [" ", h("span", {}, sentence)]);
  return sentences.length > 0 && h("p.told", {}, parts.slice(1));
}

/** Those at this device. Someone who is only watching sees the game's best play. @param {View} view @param {Game} game */
export function drawFeats(view, game) {
  const { best, feats } = view.result ?? { best: null, feats: [] };
  const seats = view.held.length > 0 ? view.held : best ? [best.seat] : [];
  const figures = seats.flatMap((seat) => {
    const play = feats[seat]?.best;
    // Alone, she is told in the headline.
    const told = !isYou(view, seat) && drawTold(tellFeats(view, seat));
    if (!play && !told) return [];
    return h(
      "figure.feat",
      {},
      h("figcaption", {}, !isYou(view, seat) && portrait(view, seat), caption(view, seat, play)),
      play && seats.length <= MOST_WITH_CARDS && drawCards(game, play),
      play && h("p.sum", { class: play.shown.length > LONG_SUM && "long" }, play.shown),
      told,
    );
  });
  return figures.length > 0 && h("div.feats", { class: seats.length > 1 && "several" }, figures);
}

/** @param {View} view @param {number} seat @param {Play | null} play */
function caption(view, seat, play) {
  const name = nameOf(view, seat);
  if (!play) return name;
  if (isYou(view, seat)) return say("Your best play");
  return say("Best play: {name}, {count} cards", { name, count: play.cards.length });
}

/** @param {Game} game @param {Play} play */
function drawCards(game, play) {
  const many = play.cards.length > 4;
  return h("div.spread", { class: many && "small", "aria-hidden": true }, game.asCards(play));
}
