// What changes on a pupil's board when the whole class shares one hand.

import { say } from "../lib/words.js";
import { button } from "./pieces.js";

/** @import { Scene, Table, View } from "./types.js" */

/** @param {Scene} scene @param {View} view @param {Table} table @returns {Scene} */
export function forSendingIn(scene, view, table) {
  if (scene.typing && scene.main) {
    const giveUp = table.tap(() => table.send({ action: view.actions[view.actions.length - 1] }));
    const buttons = [button("give-up", "close", say("No play"), giveUp)];
    return { ...scene, buttons, main: { ...scene.main, label: say("Send it"), icon: "send" } };
  }
  if (view.waiting.some((seat) => view.held.includes(seat)))
    return { ...scene, caption: say("Look at the big screen."), buttons: [], main: null };
  return scene;
}
