// What ends a round or a run of puzzles: her stars, her plays as cards, and the ways on.

import { art, h } from "../lib/dom.js";
import { say, sayCount } from "../lib/words.js";

/** @import { Child, Game, Play } from "../board/types.js" */

/** The last is the main button. @typedef {{label: string, icon: string, href?: string, act?: () => void}} Way */

/**
 * @typedef {object} LookBack
 * @property {string} headline
 * @property {string | null} more
 * @property {number} stars
 * @property {boolean} won
 * @property {Play[]} plays
 * @property {Way[]} ways
 */

const LONG_SUM = 16;
const MOST_PIECES = 4;

/** @param {number} stars */
const tellStars = (stars) => sayCount("{count} star", "{count} stars", stars);

/** @param {LookBack} lookBack */
export function tellLookBack({ headline, more, stars }) {
  return [headline, stars > 0 && `${tellStars(stars)}.`, more].filter(Boolean).join(" ");
}

/** @param {LookBack} lookBack @param {Game} game @param {Child} [swap] to a partner's turn */
export function drawLookBack({ headline, more, stars, won, plays, ways }, game, swap) {
  // They all have cards of one size, at which the longest stays on one line.
  const areLong = plays.some((play) => game.asCards(play).filter(Boolean).length > MOST_PIECES);
  const figures = plays.map((play) =>
    h(
      "li.feat",
      {},
      h(
        "div.spread",
        { class: areLong && plays.length > 1 && "small", "aria-hidden": true },
        game.asCards(play),
      ),
      h("p.sum", { class: play.shown.length > LONG_SUM && "long" }, play.shown),
    ),
  );
  return h(
    "section.result.ended.looking-back.paper",
    { tabindex: 0, "aria-label": say("Look back") },
    h(
      "div.verdict",
      { class: won && "won" },
      stars > 0 &&
        h(
          "p.earned",
          { role: "img", "aria-label": tellStars(stars) },
          Array.from({ length: stars }, () => art("star")),
        ),
      h("h2", {}, headline),
      more && h("p", {}, more),
    ),
    figures.length > 0 && h("ul.feats", { "aria-label": say("Your plays") }, figures),
    h(
      "div.buttons",
      {},
      swap,
      ways.map(({ label, icon, href, act }, index) => {
        const isMain = index === ways.length - 1;
        const attributes = { key: isMain ? "main" : `way-${index}`, class: isMain && "main" };
        const kind = href ? "a.button" : "button.button";
        return h(kind, { ...attributes, href, onclick: act }, art(icon), label);
      }),
    ),
  );
}
