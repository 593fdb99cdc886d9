// A few soft notes, made on the spot. Off until someone turns them on.

import { isOn } from "../lib/settings.js";

const TUNES = {
  tap: [520],
  dice: [300, 380, 330, 420],
  score: [523, 659, 784],
  again: [392, 349],
  end: [523, 659, 784, 1047, 784, 1047],
};
const BEAT = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  if (!isOn("sound")) return;
  const context = (audio ??= new AudioContext());
  context.resume();
  TUNES[tune].forEach((frequency, index) => {
    const start = context.currentTime + index * BEAT;
    const note = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * BEAT);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 2 * BEAT);
  });
}
