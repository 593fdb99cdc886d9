// The end of a game: the piles, the best play, and "Play again".

import { art, h } from "../lib/dom.js";
import { animalName, say, sayCount } from "../lib/words.js";
import { laidOut } from "./pieces.js";
import { isCrowd, isYou, nameOf, portrait, tellScore } from "./players.js";

/** @import { Game, Links, View } from "./types.js" */

/** @param {View} view */
export function tellResult(view) {
  const [first, ...others] = view.winners;
  if (first === undefined) return say("The game was ended early.");
  if (others.length > 0) {
    const names = view.winners.map((seat) => nameOf(view, seat)).join(", ");
    return say("A shared win: {names}!", { names });
  }
  return isYou(view, first) ? say("You win!") : say("{name} wins!", { name: nameOf(view, first) });
}

/** @param {View} view @param {Game} game @param {Links} links */
export function drawResult(view, game, links) {
  const { piles, best } = view.result ?? { piles: [], best: null };
  const biggest = Math.max(...view.scores);
  const tied = view.scores.flatMap((score, seat) => (score === biggest ? [seat] : []));
  const heading = h(
    "h2",
    {},
    view.winners.slice(0, 3).map((seat) => portrait(view, seat)),
    tellResult(view),
  );
  return h(
    "section.result.paper",
    { class: isCrowd(view) && "crowd", tabindex: 0, "aria-label": say("Result") },
    heading,
    view.winners.length > 0 && tied.length > view.winners.length && drawTieBreak(view, game, tied),
    h(
      "ul.piles",
      {},
      piles.map((pile, seat) => drawPile(view, game, seat, pile, biggest)),
    ),
    best?.play && drawBest(view, best.seat, best.play.shown, best.play.cards.length),
    (view.result?.teams ?? []).map(({ seat, found, grown }) => {
      const { animal, partner = "" } = view.seats[seat];
      const values = {
        finder: animalName(animal),
        grower: animalName(partner ?? ""),
        found,
        grown,
      };
      return h("p", {}, tellTeamwork(values));
    }),
    view.sharing &&
      view.result?.rematch &&
      h("p.notice", { role: "status" }, say("The next game is ready. Come and play!")),
    drawWaysOn(view, links),
  );
}

/** @param {View} view @param {Game} game @param {number[]} tied */
function drawTieBreak(view, game, tied) {
  const hands = tied.map((seat) => {
    const [cards, name] = [game.few(view, seat), nameOf(view, seat)];
    const words = sayCount(
      "{name}: {count} card left",
      "{name}: {count} cards left",
      cards.length,
      { name },
    );
    return h("li", {}, words, h("span.few", { "aria-hidden": true }, cards));
  });
  return h(
    "div.tie-break",
    {},
    h("p", {}, say("Same score, so fewer cards left wins.")),
    h("ul", {}, hands),
  );
}

/** @param {View} view @param {Links} links */
function drawWaysOn(view, { again, record, review }) {
  return h(
    "form.buttons",
    { method: "post", action: again },
    record &&
      h("a.button", { href: record, download: `${view.game}.json` }, art("save"), say("Save")),
    review && h("a.button", { href: review }, art("eye"), say("Look back")),
    again &&
      (view.lesson?.last_round
        ? h("p", {}, say("That was the last game. Wait for your teacher."))
        : h(
            "button.button.main",
            { key: "main", type: "submit" },
            art("again"),
            say("Play again"),
          )),
  );
}

/** @param {{finder: string, grower: string, found: number, grown: number}} team */
function tellTeamwork(team) {
  if (team.grown === 0)
    return sayCount(
      "{finder} and {grower} made {count} play.",
      "{finder} and {grower} made {count} plays.",
      team.found,
      team,
    );
  return sayCount(
    "{finder} found {count} play, and {grower} grew it.",
    "{finder} found {count} plays, and {grower} grew {grown}.",
    team.found,
    team,
  );
}

/** @param {View} view @param {number} seat @param {string} shown @param {number} count */
function drawBest(view, seat, shown, count) {
  const caption = say("Best play: {name}, {count} cards", { name: nameOf(view, seat), count });
  return laidOut(portrait(view, seat), caption, [shown]);
}

/** @param {View} view @param {Game} game @param {number} seat @param {number[]} pile @param {number} slots */
function drawPile(view, game, seat, pile, slots) {
  const won = view.winners.includes(seat);
  const wins = view.seats[seat].wins + Number(won);
  const hidden = { "aria-hidden": true };
  const cards = Array.from({ length: slots }, (_, index) =>
    h("span", {}, index < pile.length && game.card(pile[index])),
  );
  const told = sayCount("{count} game won so far.", "{count} games won so far.", wins);
  return h(
    "li",
    { class: won && "winner" },
    h("span.unseen", {}, `${tellScore(view, seat)} ${told}`),
    portrait(view, seat),
    h("span.name", hidden, nameOf(view, seat)),
    h("span.score", hidden, String(pile.length)),
    h("span.pile.small", hidden, cards),
    h("span.wins", { ...hidden, title: told }, art("star"), String(wins)),
  );
}
