// The steal window: "Steal" or "No steal", or a race between those who share this device.

import { button } from "../../board/pieces.js";
import { isYou, nameOf, portrait } from "../../board/players.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { targetOf } from "./target.js";

/** @import { Scene, Table, Tap } from "../../board/types.js" */
/** @import { Get9View } from "./story.js" */

// Far apart, so that two children at one keyboard do not bump hands.
const RACE_KEYS = "qpzmtbal";

/** Those on this device who may steal. @param {Get9View} view */
const racersIn = (view) =>
  view.waiting.filter((seat) => view.held.includes(seat) && !view.seats[seat].bot);

/** For the guide, which can look for a steal only once it is claimed. @param {Get9View} view @returns {Tap} */
export function tapToSteal(view) {
  return racersIn(view).length > 1
    ? { key: `steal-${view.seat}`, words: say("Tap your animal, and we will look for a steal.") }
    : { key: "main", words: say("Tap “Steal”, and we will look together.") };
}

/** @param {Get9View} view @param {Table} table @returns {Partial<Scene>} */
export function stealWindow(view, table) {
  const racers = racersIn(view);
  const claim = (/** @type {number} */ seat) =>
    table.tap(() => table.send({ action: "claim", seat }));
  const decline = table.tap(() =>
    table.send(...racers.map((seat) => ({ action: "decline", seat }))),
  );
  const caption = question(view, racers);
  if (racers.length === 1) {
    return {
      caption,
      buttons: [button("give-up", "close", say("No steal"), decline)],
      main: { label: say("Steal"), icon: "hand", act: claim(racers[0]) },
    };
  }
  // A player keeps one key through the rematches, whoever goes first.
  const animals = view.held.map((seat) => view.seats[seat].animal).sort();
  const keyOf = (/** @type {number} */ seat) => RACE_KEYS[animals.indexOf(view.seats[seat].animal)];
  const label = racers.length > 2 ? "span.unseen" : "span.optional";
  const buttons = racers.map((seat) =>
    h(
      "button.button.racer",
      { key: `steal-${seat}`, "aria-keyshortcuts": keyOf(seat), onclick: claim(seat) },
      portrait(view, seat),
      h(label, {}, say("Steal: {name}", { name: nameOf(view, seat) })),
      h("kbd", { "aria-hidden": true }, keyOf(seat).toUpperCase()),
    ),
  );
  return {
    caption,
    buttons,
    main: { label: say("Nobody"), icon: "close", act: decline },
    keys: Object.fromEntries(racers.map((seat) => [keyOf(seat), claim(seat)])),
  };
}

/** @param {Get9View} view @param {number[]} racers */
function question(view, racers) {
  const values = {
    name: nameOf(view, racers[0]),
    player: nameOf(view, view.turn),
    target: targetOf(view),
  };
  if (view.outlook === "tricky") return say("A steal would be very tricky. You can say no.");
  if (racers.length > 1) {
    return view.first_play
      ? say("Who can use both dice? Tap your animal to steal!")
      : say("{player} passed. Who can make {target}? Tap your animal!", values);
  }
  if (isYou(view, racers[0])) {
    return view.first_play
      ? say("Can you use both dice and steal?")
      : say("{player} passed. Can you make {target} with these cards?", values);
  }
  return view.first_play
    ? say("{name}, can you use both dice and steal?", values)
    : say("{name}, can you make {target} with {player}’s cards?", values);
}
