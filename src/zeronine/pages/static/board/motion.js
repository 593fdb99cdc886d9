// Cards are dealt and collected, and dice and confetti thrown. With reduced motion nothing moves.

import { byKey, findAll, h, withArt } from "../lib/dom.js";

/** @import { Game, TableEvent } from "./types.js" */

const still = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {WeakSet<Element>} */
const arrived = new WeakSet();

/** A transform that puts `element` over `other`. @param {Element} element @param {Element} other */
function over(element, other) {
  const from = element.getBoundingClientRect();
  const to = other.getBoundingClientRect();
  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  return `translate(${x}px, ${y}px) scale(0.45) rotate(-14deg)`;
}

/** New cards come from the stock; a hand that is new as a whole comes from its owner. @param {Element | undefined} owner */
export function dealNewCards(owner) {
  const fresh = findAll("[data-dealt]").filter((card) => !arrived.has(card));
  const hand = findAll(".hand .cards")[0];
  const handIsNew = hand && !arrived.has(hand);
  if (hand) arrived.add(hand);
  fresh.forEach((card, index) => {
    arrived.add(card);
    const source = (handIsNew && hand.contains(card) && owner) || byKey("stock");
    if (still.matches || !source) return;
    card.animate([{ transform: over(card, source), offset: 0 }], {
      duration: 320,
      delay: index * Math.min(45, 300 / fresh.length),
      easing: "ease-out",
      fill: "backwards",
    });
  });
}

/** @param {TableEvent} event @param {Game} game */
export function animateEvent(event, game) {
  if (still.matches) return;
  if (event.dice) findAll(".middle .die").forEach(tumble);
  if (event.play) event.cards.forEach((value, index) => collect(game.card(value), index, event));
}

/** @param {Element} die @param {number} index */
function tumble(die, index) {
  const spin = index ? 520 : -430;
  die.animate(
    [
      { transform: `translate(90px, 110px) rotate(${spin}deg) scale(0.6)`, offset: 0 },
      { transform: `translate(-8px, -16px) rotate(${spin / 14}deg) scale(1.1)`, offset: 0.7 },
    ],
    { duration: 520 + 90 * index, easing: "ease-out" },
  );
}

/** @param {Element} card @param {number} index @param {TableEvent} event */
function collect(card, index, event) {
  const tray = findAll(".tray")[0]?.getBoundingClientRect();
  const pile = byKey(`seat-${event.seat}`);
  if (!tray || !pile || !(card instanceof HTMLElement)) return;
  const step = Math.min(48, (tray.width - 48) / event.cards.length);
  card.classList.add("flying");
  card.setAttribute("aria-hidden", "true");
  card.style.left = `${tray.left + tray.width / 2 + (index - event.cards.length / 2) * step}px`;
  card.style.top = `${tray.top + tray.height / 2 - 30}px`;
  document.body.append(withArt(card));
  const path = [{ opacity: 0 }, { opacity: 1, offset: 0.1 }, { transform: over(card, pile) }];
  const flight = card.animate(path, {
    duration: 620,
    delay: 700 + index * Math.min(90, 500 / event.cards.length),
    easing: "ease-in",
    fill: "backwards",
  });
  flight.onfinish = flight.oncancel = () => card.remove();
}

/** It takes no taps, and is soon gone. @param {string} from a selector @param {number} pieces */
export function throwConfetti(from, pieces) {
  const source = findAll(from)[0]?.getBoundingClientRect();
  if (still.matches || !source || pieces === 0) return;
  const sky = h("div.confetti", { "aria-hidden": true });
  document.body.append(sky);
  const reach = Math.min(innerWidth / 2, 130 + 9 * pieces);
  const flights = Array.from({ length: pieces }, (_, index) => {
    const piece = sky.appendChild(document.createElement("span"));
    const across = ((index + Math.random()) / pieces) * 2 - 1;
    const rise = (50 + 3 * Math.min(pieces, 40)) * (0.4 + Math.random());
    /** @param {number} out of the way across @param {number} down */
    const at = (out, down) =>
      `translate(${across * reach * out}px, ${down}px) rotate(${across * out * 900}deg)`;
    piece.style.left = `${source.left + source.width / 2}px`;
    piece.style.top = `${source.top + source.height / 2}px`;
    return piece.animate(
      [
        { transform: at(0.2, 0), opacity: 1, easing: "ease-out" },
        { transform: at(0.75, -rise), opacity: 1, offset: 0.35, easing: "ease-in" },
        { transform: at(1, 4 * pieces), opacity: 0 },
      ],
      { duration: 900 + 16 * pieces + 400 * Math.random(), delay: 160 * Math.random() },
    ).finished;
  });
  Promise.allSettled(flights).then(() => sky.remove());
}
