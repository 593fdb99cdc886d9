// Draws the plays of `templates/showing.html`, as the board draws them.

import { pictureOfPlay } from "./games/get9/picture.js";
import { asCards as get9Cards } from "./games/get9/story.js";
import { drawCancelling } from "./games/zero-sum/cancelling.js";
import { asCards as zeroSumCards } from "./games/zero-sum/story.js";
import { findAll, h, patch } from "./lib/dom.js";

/** @type {Record<string, Pick<import("./board/types.js").Game, "asCards" | "picture">>} */
const GAMES = {
  get9: { asCards: get9Cards, picture: pictureOfPlay },
  "zero-sum": { asCards: zeroSumCards, picture: (play) => drawCancelling(play.cards) },
};

function drawEmptyOnes() {
  for (const place of findAll("[data-play]:empty")) {
    const game = GAMES[place.dataset.game ?? ""];
    const play = JSON.parse(place.dataset.play ?? "");
    const cards = h("div.as-cards", { "aria-hidden": true }, game.asCards(play));
    patch(place, [cards, game.picture(play)]);
  }
}

/** @param {import("./lib/mounting.js").Page} page */
export function mount(page) {
  drawEmptyOnes();
  // A page that is refreshed in place empties them. They are back before the screen is painted.
  const watcher = new MutationObserver(drawEmptyOnes);
  watcher.observe(document.body, { childList: true, subtree: true });
  page.onLeaving(() => watcher.disconnect());
}
