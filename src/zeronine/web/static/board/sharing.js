// What the board adds when the players are on different devices: who is missing, and what to do.

import { say } from "../lib/words.js";
import { button } from "./pieces.js";
import { isMissing, nameOf } from "./players.js";

/** @import { Scene, View } from "./types.js" */

/** @param {View} view @param {View} before @returns {string[]} */
export function tellComingsAndGoings(view, before) {
  return view.seats.flatMap(({ bot }, seat) => {
    const values = { name: nameOf(view, seat) };
    const [away, wasAway] = [view, before].map((each) => each.sharing?.away.includes(seat));
    if (view.held.includes(seat)) return [];
    if (bot && !before.seats[seat].bot) return [say("A bot is playing for {name}.", values)];
    if (away === wasAway) return [];
    return [away ? say("{name} is offline.", values) : say("{name} is back.", values)];
  });
}

/**
 * @param {Scene} scene @param {View} view @param {string} tableId
 * @param {(action: string, seat: number) => () => void} changeSeat makes a handler
 * @returns {Scene}
 */
export function withAbsences(scene, view, tableId, changeSeat) {
  const { sharing } = view;
  if (!sharing || view.over || view.actions.length > 0) return scene;
  const mine = view.held.find((seat) => view.seats[seat].bot);
  if (mine !== undefined) {
    const main = {
      label: say("Take my seat back"),
      icon: "person",
      act: changeSeat("from-bot", mine),
    };
    return { ...scene, prompt: say("A bot is playing for you."), main };
  }
  const missing = view.waiting.find((seat) => isMissing(view, seat));
  if (missing === undefined) return scene;
  const values = { name: nameOf(view, missing) };
  const buttons = [button("to-bot", "bot", say("Let a bot play"), changeSeat("to-bot", missing))];
  if (!sharing.empty.includes(missing)) {
    return { ...scene, prompt: say("{name} is offline. We can wait.", values), buttons };
  }
  const main = {
    label: say("Invite"),
    icon: "devices",
    act: () => location.assign(`/t/${tableId}/seats`),
  };
  return { ...scene, prompt: say("Nobody is in {name}’s seat yet.", values), buttons, main };
}
