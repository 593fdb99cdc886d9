// The players: their names, and the strip that shows them.

import { art, h } from "../lib/dom.js";
import { animalName, say, sayCount } from "../lib/words.js";
import { drawTerms, pointsOf, tellTerms } from "./terms.js";

/** @import { Child, Game, TableEvent, View } from "./types.js" */

const CROWD = 4;

/** On a shared device nobody is "you". @param {View} view @param {number} seat */
export function isYou(view, seat) {
  return view.held.length === 1 && view.held[0] === seat;
}

/** @param {View} view @param {number} seat */
export function nameOf(view, seat) {
  const { animal, partner } = view.seats[seat];
  if (isYou(view, seat)) return say("You");
  return partner
    ? say("{one} and {other}", { one: animalName(animal), other: animalName(partner) })
    : animalName(animal);
}

/** Whether a person's seat is empty, or its device is offline. @param {View} view @param {number} seat */
export function isMissing({ sharing, seats }, seat) {
  return !seats[seat].bot && [...(sharing?.away ?? []), ...(sharing?.empty ?? [])].includes(seat);
}

/** @param {View} view @param {number} seat */
export function portrait(view, seat) {
  const { animal, bot, partner } = view.seats[seat];
  const badge = bot ? "bot" : isMissing(view, seat) && "asleep";
  return h(
    "span.portrait",
    { class: badge === "asleep" && "missing" },
    art(animal, "animal"),
    partner && art(partner, "animal"),
    badge && art(badge, "icon badge"),
  );
}

/** @param {View} view */
export function isCrowd(view) {
  return view.seats.length > CROWD;
}

/** @param {View} view @param {number} seat */
export function tellScore(view, seat) {
  const name = nameOf(view, seat);
  const person = isMissing(view, seat) ? say("{name}, not here", { name }) : name;
  const who = view.seats[seat].bot ? say("{name}, a bot", { name }) : person;
  const points = pointsOf(view)[seat];
  const score = sayCount("{who}: {count} point.", "{who}: {count} points.", points, { who });
  return [score, ...tellTerms(view, seat)].join(" ");
}

/** As many small cards as the strip has room for; the menu shows the rest. @param {Child[]} cards @param {View} view */
function abridged(cards, view) {
  const room = innerWidth < 641 ? 10 : isCrowd(view) ? 9 : view.seats.length > 2 ? 11 : 16;
  if (cards.length <= room) return cards;
  return [...cards.slice(0, room - 2), h("span", {}, `… ${cards.length}`)];
}

/** @param {View} view @param {Game} game @param {number | null} shownLarge @param {TableEvent} [event] that is being shown */
export function drawPlayers(view, game, shownLarge, event) {
  const size = isCrowd(view) ? "crowd" : view.seats.length === 2 ? "pair" : "";
  const players = view.seats.map((_, seat) => {
    const active = !view.over && seat === view.turn;
    const cards = seat === shownLarge || view.over ? [] : abridged(game.few(view, seat), view);
    const hidden = { "aria-hidden": true };
    const gain = event?.play && event.seat === seat ? event.cards.length : 0;
    return h(
      gain > 0 ? "li.player.scoring" : "li.player",
      { key: `seat-${seat}`, class: active && "active", "aria-current": active || null },
      h("span.unseen", {}, tellScore(view, seat)),
      portrait(view, seat),
      h("span.name", { ...hidden, class: isYou(view, seat) && "you" }, nameOf(view, seat)),
      h(
        "span.score",
        { ...hidden, "data-gain": gain > 0 ? `+${gain}` : null },
        String(pointsOf(view)[seat]),
      ),
      drawTerms(view, seat),
      cards.length > 0 && h("span.few", hidden, cards),
    );
  });
  const hasTerms = view.seats.some((_, seat) => tellTerms(view, seat).length > 0);
  return h(
    hasTerms ? "ul.players.with-terms" : "ul.players",
    { class: size, "aria-label": say("Players") },
    players,
  );
}

/** Everyone's cards, for screens too small to keep them in sight. @param {View} view @param {Game} game */
export function drawOverview(view, game) {
  const rows = view.seats.map((_, seat) =>
    h(
      "li",
      {},
      portrait(view, seat),
      h(
        "div",
        {},
        h("p", { "data-read": "" }, tellScore(view, seat)),
        h(
          "div.few",
          { role: "img", "aria-label": game.tellHand(view, seat) },
          game.few(view, seat),
        ),
      ),
    ),
  );
  return h("ul.overview", {}, rows);
}
