// Puts a game's scene on the table: the news, the middle, the tray, the hand and the buttons.

import { art, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { button } from "./pieces.js";
import { isYou, nameOf, portrait } from "./players.js";

/** @import { Child, Game, Scene, TableEvent, View } from "./types.js" */

/** @param {View} view @param {number} seat @param {string} play */
function tellPlay(view, seat, play) {
  return isYou(view, seat)
    ? say("You played {play}.", { play })
    : say("{name} played {play}.", { name: nameOf(view, seat), play });
}

/** @param {View} view @param {Game} game @param {TableEvent} event */
export function tellEvent(view, game, event) {
  const told = game.tell(view, event);
  return event.timed_out ? `${say("Time was up.")} ${told}` : told;
}

/** The last play stays in sight, with whatever has happened since. @param {View} view @param {Game} game */
export function drawNews(view, game) {
  // What happened since the last throw or play, unless the tray is already showing it.
  const newestFirst = [...view.events].reverse();
  const end = newestFirst.findIndex(
    (event) => event.dice || event.play || game.layOut(view, event),
  );
  const since = newestFirst
    .slice(0, end < 0 ? undefined : end)
    .map((event) => tellEvent(view, game, event))
    .slice(0, 2)
    .reverse();
  const { last_play: played } = view;
  return h(
    "p.news",
    {},
    view.lesson?.last_round && h("strong.last-round", {}, art("flag"), say("Last round!")),
    played?.play && h("span", {}, tellPlay(view, played.seat, played.play.shown)),
    since.length > 0 && h("span", {}, since.join(" ")),
  );
}

/** @param {Scene} scene */
export function drawMiddle({ middle }) {
  return h(
    "div.middle",
    { role: "group", "aria-label": say("Middle of the table") },
    middle,
    h("span.ruler"),
  );
}

/**
 * Who is waited for, as a picture that needs no reading.
 * @param {View} view @param {Scene} scene
 */
export function drawAsked(view, scene) {
  if (view.actions.length === 0)
    return view.waiting.length === 1 && portrait(view, view.waiting[0]);
  const oneOfMany = view.held.length > 1 && !scene.keys;
  return oneOfMany && view.seat !== null && portrait(view, view.seat);
}

/** A short sum is hard to read across two lines. @param {string} words */
function withUnbrokenSums(words) {
  const parts = words.split(/([\d□]+(?: [+−×÷=] [\d□]+){1,4})/);
  return parts.map((part, index) => (index % 2 ? h("span.unbroken", {}, part) : part));
}

/**
 * @param {Child} asked @param {string} words @param {string | false | null | undefined} mood @param {Child[]} work
 * @param {number} [seconds]
 */
export function drawTray(asked, words, mood, work, seconds) {
  const label = say("Seconds left");
  return h(
    `section.tray.paper${work.length === 0 ? ".bare" : ""}`,
    { class: mood, "aria-label": say("Tray") },
    seconds !== undefined &&
      h("span.clock", { role: "timer", "aria-label": label }, art("clock"), String(seconds)),
    h("p.prompt", {}, asked, h("span", {}, withUnbrokenSums(words))),
    h("div.work", {}, work),
  );
}

/** @param {View} view @param {number} seat */
function whoseCards(view, seat) {
  return isYou(view, seat)
    ? say("Your cards")
    : say("{name}’s cards", { name: nameOf(view, seat) });
}

/** @param {View} view @param {Scene} scene */
export function drawHand(view, { hand, owner }) {
  const theirs = owner !== null && (view.contested || !view.held.includes(owner));
  return h(
    "div.hand",
    {
      class: theirs && "theirs",
      role: "group",
      "aria-label": owner === null ? null : whoseCards(view, owner),
    },
    h("div.cards", { key: `hand-of-${owner}` }, hand),
  );
}

/** @param {View} view @param {Scene} scene */
export function drawActions(view, { owner, buttons, main, keys }) {
  const { label, icon, act } = main ?? { label: say("Wait"), icon: "clock", act: () => {} };
  const named = owner !== null && !(keys && buttons.length > 2);
  return h(
    "div.actions",
    { class: Boolean(keys) && buttons.length > 2 && "many" },
    h("div.beside", {}, buttons),
    button("main", icon, label, act, { class: "main", "aria-disabled": main ? null : true }),
    h(
      "span.owner",
      { "aria-hidden": true },
      named ? [portrait(view, owner), whoseCards(view, owner)] : [],
    ),
  );
}
