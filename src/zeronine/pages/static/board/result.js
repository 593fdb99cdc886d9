// The end of a game: what she did well, the piles, and "Play again".

import { art, h } from "../lib/dom.js";
import { animalName, say, sayCount } from "../lib/words.js";
import { drawFeats, drawTold, tellFeats } from "./feats.js";
import { throwConfetti } from "./motion.js";
import { isCrowd, isYou, nameOf, portrait, tellScore } from "./players.js";
import { drawRemark, farewell } from "./remarks.js";
import { chime } from "./sound.js";
import { drawFlags, drawReckoning, pointsOf } from "./terms.js";

/** @import { Game, Links, View } from "./types.js" */

const CONFETTI = 80;

/** @param {View} view */
const isWonHere = (view) => view.winners.some((seat) => view.held.includes(seat));

/** @param {View} view */
const isLostHere = (view) => view.winners.length > 0 && view.held.length > 0 && !isWonHere(view);

/** @param {View} view */
const tellOwnFeats = (view) => (view.held.length === 1 ? tellFeats(view, view.held[0]) : []);

/** @param {View} view */
export function tellResult(view) {
  return [tellWinners(view), ...tellOwnFeats(view)].join(" ");
}

/** Once, when the result has been drawn. @param {View} view */
export function celebrateResult(view) {
  chime(isWonHere(view) ? "win" : "end");
  if (isWonHere(view)) throwConfetti(".verdict", CONFETTI);
}

/** If she has lost, the headline is still hers. @param {View} view */
function drawVerdict(view) {
  const [won, lost] = [isWonHere(view), isLostHere(view)];
  const crown = () =>
    h(
      "svg.crown",
      { viewBox: "0 0 24 16", "aria-hidden": true },
      h("path", { d: "M4 15 1 3l7 5 4-7 4 7 7-5-3 12z" }),
    );
  const faces = (lost ? view.held : view.winners)
    .slice(0, 3)
    .map((seat) =>
      won ? h("span.crowned", {}, crown(), portrait(view, seat)) : portrait(view, seat),
    );
  return h(
    won ? "div.verdict.won" : "div.verdict",
    { class: view.winners.length > 1 && "shared" },
    won && Array.from({ length: 4 }, () => art("star")),
    h("h2", {}, faces, lost ? say("Well played!") : tellWinners(view)),
    drawTold(tellOwnFeats(view)),
  );
}

/** @param {View} view */
function tellWinners(view) {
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
  const piles = view.result?.piles ?? [];
  const biggest = Math.max(...pointsOf(view));
  const tied = pointsOf(view).flatMap((score, seat) => (score === biggest ? [seat] : []));
  return h(
    "section.result.ended.paper",
    { class: isCrowd(view) && "crowd", tabindex: 0, "aria-label": say("Result") },
    drawVerdict(view),
    drawFeats(view, game),
    isLostHere(view) && h("h3", {}, tellWinners(view)),
    h(
      "ul.piles",
      {},
      piles.map((pile, seat) => drawPile(view, game, seat, pile, biggest)),
    ),
    view.winners.length > 0 && tied.length > view.winners.length && drawTieBreak(view, game, tied),
    drawReckoning(view, (seat) => nameOf(view, seat)),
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
    drawRemark(view, farewell(view)),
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
function drawWaysOn(view, { again, record, review, trail, summit }) {
  const onward = trail ?? summit;
  return h(
    "form.buttons",
    { method: "post", action: again },
    record &&
      h(
        "details.door",
        {},
        h("summary", {}, say("For grown-ups")),
        h("a.button", { href: record, download: `${view.game}.json` }, art("save"), say("Save")),
      ),
    review && h("a.button", { href: review }, art("eye"), say("Look back")),
    again &&
      (view.lesson?.last_round
        ? h("p", {}, say("That was the last game. Wait for your teacher."))
        : h(
            onward ? "button.button" : "button.button.main",
            { key: onward ? "again" : "main", type: "submit" },
            art("again"),
            say("Play again"),
          )),
    onward &&
      h(
        "a.button.main",
        { key: "main", href: onward },
        art(trail ? "map" : "flag"),
        trail ? say("To the trail") : say("To the summit"),
      ),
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

/** @param {View} view @param {Game} game @param {number} seat @param {number[]} pile @param {number} slots */
function drawPile(view, game, seat, pile, slots) {
  const won = view.winners.includes(seat);
  const wins = view.seats[seat].wins + Number(won);
  const hidden = { "aria-hidden": true };
  const points = [...drawFlags(view, seat), ...pile.map((card) => game.card(card))];
  const cards = Array.from({ length: slots }, (_, index) => h("span", {}, points[index]));
  const told = sayCount("{count} game won so far.", "{count} games won so far.", wins);
  return h(
    "li",
    { class: won && "winner" },
    h("span.unseen", {}, `${tellScore(view, seat)} ${told}`),
    portrait(view, seat),
    h("span.name", hidden, nameOf(view, seat)),
    h("span.score", hidden, String(points.length)),
    h("span.pile.small", hidden, cards),
    h("span.wins", { ...hidden, title: told }, art("star"), String(wins)),
  );
}
