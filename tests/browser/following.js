// A child who taps at random, and then does what the hints say, on the board's own scripts.

import get9 from "/source/games/get9/board.js";
import zeroSum from "/source/games/zero-sum/board.js";
import { Desk } from "/source/practice/desk.js";

const MOST_TAPS = 40;
const all = (selector) => [...document.querySelectorAll(`#board ${selector}`)];

class Board extends Desk {
  async send({ text }) {
    this.verdict = window.check(text);
  }

  fetchHint(rung, tray) {
    return window.hint({ rung, ...tray });
  }

  parts() {
    return this.layOut([], this.working({}));
  }

  /** What a child can see of it. */
  get seen() {
    const pieces = all('.card[aria-pressed="true"], .die[aria-pressed="true"]');
    return {
      words: all(".prompt")[0].textContent,
      spoken: this.spoken,
      boxes: all(".gap.asked").length,
      cards: all('.card[aria-pressed="true"]').length,
      pieces: pieces.map((piece) => piece.dataset.key),
    };
  }
}

/**
 * Each of `taps` is a key, or a fraction that picks among all that can be tapped. Then the child
 * climbs to `rung`, and asks for that rung again whenever it has nothing more to show.
 */
export async function follow(view, taps, rung) {
  const board = new Board({}, view.game === "get9" ? get9 : zeroSum, view);
  board.startAfresh();
  board.draw();
  for (const tap of taps) {
    const choices = all(":is(.middle, .hand, .work) button");
    const target = choices.find((each) => each.dataset.key === tap);
    (typeof tap === "string" ? target : choices[Math.floor(tap * choices.length)])?.click();
  }
  const [before, rungs, followed] = [board.seen, [], []];
  while (rungs.length < rung) {
    await board.hints.climb();
    rungs.push(board.seen);
  }
  while (!board.verdict && board.hints.hint?.kind !== "none" && followed.length < MOST_TAPS) {
    if (all(".pointed, .lit").length === 0) await board.hints.show(rung);
    followed.push(board.seen);
    all(".pointed, .lit")[0]?.click();
  }
  return { before, rungs, followed, play: (await board.verdict) ?? null };
}
