// Sizes a hand so that every card fits the screen and is still big enough to tap.

import { findAll } from "../lib/dom.js";

const TARGET = 44;
const SHAPE = 1.38;
const TOO_SMALL_FOR_DOTS = 54;

/** @param {HTMLElement} hand */
export function fitHand(hand) {
  const cards = findAll(".cards", hand)[0];
  const count = cards.childElementCount;
  hand.parentElement?.classList.toggle("packed", count > 14);
  const widest = Math.max(findAll(".ruler")[0].offsetWidth, TOO_SMALL_FOR_DOTS + 4);
  const between = count > 28 && innerWidth < 420 ? 0 : count > 14 ? 3 : Math.round(widest / 10);
  const mostColumns = Math.max(1, Math.floor((hand.clientWidth + between) / (TARGET + between)));
  // Past this the page scrolls, as it must when it is zoomed.
  hand.style.setProperty("--least", `${Math.ceil(count / mostColumns) * (TARGET + between)}px`);
  // Where a big hand leaves no room for both, the picture shrinks, and then gives way to the cards.
  const { classList } = hand.parentElement ?? hand;
  const overflows = () => document.documentElement.scrollHeight > innerHeight;
  classList.remove("tight", "full");
  for (const squeeze of ["tight", "full"]) if (overflows()) classList.add(squeeze);

  let best = { width: TARGET, height: TARGET, columns: mostColumns };
  for (let columns = Math.min(count, mostColumns); columns >= 1; columns--) {
    const rows = Math.ceil(count / columns);
    const height = (hand.clientHeight - 8 + between) / rows - between;
    const room = (hand.clientWidth + between) / columns - between;
    const width = Math.floor(Math.max(TARGET, Math.min(widest, room, height / SHAPE)));
    const fitted = { width, height: Math.floor(Math.min(height, width * SHAPE)), columns };
    if (fitted.height >= TARGET && width * fitted.height >= best.width * best.height + 1)
      best = fitted;
  }
  const evenColumns = Math.ceil(count / Math.ceil(count / best.columns));
  cards.style.setProperty("--w", `${best.width}px`);
  cards.style.setProperty("--h", `${best.height}px`);
  cards.style.setProperty("--between", `${between}px`);
  cards.style.setProperty("--row", `${evenColumns * (best.width + between)}px`);
  cards.classList.toggle("small", best.width < TOO_SMALL_FOR_DOTS);
}
