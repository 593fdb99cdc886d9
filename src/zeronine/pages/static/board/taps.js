// Fingers on the board: a piece answers a touch at once, and a double tap counts once.

import { countEveryFinger } from "../lib/fingers.js";

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 30;
// Cards, thrown dice and the tray's tools are left out: a second tap is how they are put back.
const MOVES_THE_GAME = ".button:not(.tool, .repeats), .die.resting, .stock";

/**
 * An old tablet takes a moment to redraw, and is slow to set `:active`.
 * @param {import("../lib/mounting.js").Page} page @param {HTMLElement} board
 */
export function showTouches(page, board) {
  countEveryFinger(page);
  /** @type {Element | null} */
  let touched = null;
  const lift = () => touched?.classList.remove("touched");
  board.addEventListener("pointerdown", ({ target }) => {
    lift();
    touched = target instanceof Element ? target.closest("button.card, button.die") : null;
    touched?.classList.add("touched");
  });
  for (const end of ["pointerup", "pointercancel"]) page.listen(window, end, lift);
}

/** By the second tap, the button may mean something else. @param {HTMLElement} board */
export function dropDoubleTaps(board) {
  let byFinger = false;
  /** @type {{at: number, x: number, y: number} | null} */
  let first = null;

  /** Not every touch screen counts taps in `detail`. @param {MouseEvent} event */
  function isSecond({ detail, clientX, clientY }) {
    if (!first || detail === 0) return false;
    const near = Math.hypot(clientX - first.x, clientY - first.y) < FINGER_PX;
    return detail > 1 || (byFinger && near && Date.now() - first.at < DOUBLE_TAP_MS);
  }

  /** @param {MouseEvent} event */
  function screen(event) {
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const moves = event.target instanceof Element && event.target.closest(MOVES_THE_GAME);
    first = moves ? { at: Date.now(), x: event.clientX, y: event.clientY } : null;
  }

  board.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
  board.addEventListener("click", screen, { capture: true });
  // A held Enter would go on pressing the main button, turn after turn.
  board.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });
}
