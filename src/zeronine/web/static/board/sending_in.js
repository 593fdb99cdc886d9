// What changes on a pupil's board when the whole class shares one hand.

import { say } from "../lib/words.js";

/** @import { Scene, View } from "./types.js" */

/** @param {Scene} scene @param {View} view @returns {Scene} */
export function forSendingIn(scene, view) {
  if (scene.typing && scene.main)
    return { ...scene, main: { ...scene.main, label: say("Send it"), icon: "send" } };
  if (view.waiting.some((seat) => view.held.includes(seat)))
    return { ...scene, prompt: say("Look at the big screen."), buttons: [], main: null };
  return scene;
}
