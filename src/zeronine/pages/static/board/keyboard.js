// Arrow keys move around the board, and focus is never lost when a redraw removes its holder.

import { byKey, findAll } from "../lib/dom.js";

const ZONES = ".news, .middle, .tray, .hand, .actions";

/** @param {HTMLElement} board @param {KeyboardEvent} event */
export function moveByArrow(board, event) {
  const sideways = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const upright = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const focused = document.activeElement;
  if (!sideways && !upright) return;
  if (sideways && focused instanceof HTMLInputElement) return;
  const zones = findAll(ZONES, board)
    .map((zone) => findAll("button, input", zone))
    .filter((zone) => zone.length > 0);
  if (zones.length === 0) return;
  event.preventDefault();
  const index = zones.findIndex((zone) => zone.some((each) => each === focused));
  if (index < 0) return zones[0][0].focus();
  if (upright) return zones[(index + upright + zones.length) % zones.length][0].focus();
  const all = zones.flat();
  const place = all.findIndex((each) => each === focused);
  all[(place + (sideways ?? 0) + all.length) % all.length].focus();
}

/** @param {HTMLElement} board @param {() => void} redraw */
export function keepingFocus(board, redraw) {
  const focused = document.activeElement;
  const wasOnBoard = focused instanceof HTMLElement && board.contains(focused);
  redraw();
  if (!wasOnBoard || document.activeElement === focused) return;
  const heir = focused.isConnected ? focused : byKey(focused.dataset.heir ?? "main");
  (heir ?? byKey("main"))?.focus({ preventScroll: true });
}
