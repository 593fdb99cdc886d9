// What the board adds when the players are on different devices: who is missing, and what to do.

import { say } from "../lib/words.js";
import { button } from "./pieces.js";
import { isMissing, nameOf } from "./players.js";

/** @import { Scene, View } from "./types.js" */

/** @param {View} view @param {View} before @returns {string[]} */
export function tellComingsAndGoings(view, before) {
  const lastRound = view.lesson?.last_round && !before.lesson?.last_round;
  const told = view.seats.flatMap(({ bot }, seat) => {
    const values = { name: nameOf(view, seat) };
    const [away, wasAway] = [view, before].map((each) => each.sharing?.away.includes(seat));
    if (view.held.includes(seat)) return [];
    if (bot && !before.seats[seat].bot) return [say("A bot is playing for {name}.", values)];
    if (away === wasAway || view.sharing?.coming.includes(seat)) return [];
    return [away ? say("{name} is offline.", values) : say("{name} is back.", values)];
  });
  return lastRound ? [say("Last round!"), ...told] : told;
}

/**
 * @param {Scene} scene @param {View} view @param {string | undefined} seatsPage
 * @param {(action: string, seat: number) => () => void} changeSeat makes a handler
 * @returns {Scene}
 */
export function withAbsences(scene, view, seatsPage, changeSeat) {
  const { sharing } = view;
  if (!sharing || view.over || view.actions.length > 0) return scene;
  const late = view.waiting.find((seat) => sharing.coming.includes(seat) && !view.seats[seat].bot);
  const missing = view.waiting.find((seat) => isMissing(view, seat));
  const values = { name: missing === undefined ? "" : nameOf(view, missing) };
  const offline = say("{name} is offline. We can wait.", values);
  // In a lesson, the seats look after themselves.
  if (!seatsPage) return missing === undefined ? scene : { ...scene, caption: offline };
  const mine = view.held.find((seat) => view.seats[seat].bot);
  if (mine !== undefined) {
    const main = {
      label: say("Take my seat back"),
      icon: "person",
      act: changeSeat("from-bot", mine),
    };
    return { ...scene, caption: say("A bot is playing for you."), main };
  }
  if (missing === undefined) {
    if (late === undefined) return scene;
    const name = nameOf(view, late);
    return { ...scene, caption: say("{name} is still looking at the last game.", { name }) };
  }
  const buttons = [button("to-bot", "bot", say("Let a bot play"), changeSeat("to-bot", missing))];
  if (!sharing.empty.includes(missing)) {
    return { ...scene, caption: offline, buttons };
  }
  const main = {
    label: say("Invite"),
    icon: "devices",
    act: () => location.assign(seatsPage),
  };
  return { ...scene, caption: say("Nobody is in {name}’s seat yet.", values), buttons, main };
}
