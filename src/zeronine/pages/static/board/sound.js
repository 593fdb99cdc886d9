// Soft wooden notes, made on the spot. They start on at home, and off in class.

import { isOn } from "../lib/settings.js";

/** @import { View } from "./types.js" */

/**
 * Each note is in semitones above middle C, and a list of them is a chord. All are of one
 * pentatonic scale, so tunes that overlap still agree.
 * @typedef {{notes: (number | number[] | null)[], beat: number, ring: number, loud: number}} Tune
 */

/** @param {Tune["notes"]} notes @returns {Tune} */
const tune = (notes, beat = 0.1, ring = 0.7, loud = 0.16) => ({ notes, beat, ring, loud });

/** @satisfies {Record<string, Tune>} */
const TUNES = {
  tap: tune([7], 0, 0.12, 0.07),
  dice: tune([-3, 2, -5, 0, -3], 0.06, 0.07, 0.1),
  // It rises like a question: a wrong answer is free, and must not sound like a buzzer.
  again: tune([0, 2], 0.16, 0.35, 0.08),
  right: tune([7, 12]),
  score: tune([4, 7, [12, 0]]),
  great: tune([0, 4, 7, 12, [16, 7, 0]], 0.09, 0.9),
  wow: tune([0, 4, 7, 9, 12, 16, 19, null, [24, 16, 7, 0]], 0.08, 1.1),
  win: tune([7, 7, 7, [12, 0], null, 9, 12, [16, 4], null, 14, 16, [19, 12, 4, -12]], 0.13, 1.3),
  end: tune([4, 7, 9, 7, [12, 4, -12]], 0.2, 1.2, 0.12),
  // Another player's cards. A bot has its own call, which is quieter than a child's tune.
  theirs: tune([4, 7], 0.12, 0.4, 0.08),
  owl: tune([4, null, 0], 0.12, 0.5, 0.09),
  mouse: tune([21, 24, 21, 24], 0.06, 0.12, 0.05),
  koala: tune([-3, 0, -5], 0.24, 0.7, 0.1),
  penguin: tune([16, 14, 12, 9, 16], 0.06, 0.2, 0.07),
  dragon: tune([-12, -5, [0, -12]], 0.14, 0.8, 0.12),
};
const MIDDLE_C = 261.63;
/** A bar of wood: multiples of its pitch, each with its share of the loudness and of the ring. */
const PARTIALS = [
  [1, 1, 1],
  [2, 0.2, 0.6],
  [4, 0.1, 0.2],
];

/** @type {AudioContext | undefined} */
let audio;
let setting = "sound";

/**
 * Choose whose switch the menu shows. A school's tablet is shared, so there each pupil has her own.
 * @param {import("../lib/mounting.js").Page} page @param {View} view
 */
export function wireSound(page, view) {
  const inClass = view.lesson || "supports" in document.documentElement.dataset;
  const animals = view.held.map((seat) => view.seats[seat].animal).sort();
  setting = inClass ? `sound.${animals[0] ?? "class"}` : "sound";
  const toggle = document.querySelector('[data-setting="sound"]');
  toggle?.setAttribute("data-setting", setting);
  page.listen(document, "keydown", wake);
  page.listen(document, "click", ({ target }) => toggle?.contains(target) && chime("tap"));
}

/** A browser lets sound begin only in a tap or a key press. Earlier notes would pile up. */
function wake() {
  if (!isOn(setting) || !("AudioContext" in window)) return;
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {
    // A device with nothing to play it on. The game goes on in silence.
  }
}

/** @param {string} animal */
export function callOf(animal) {
  return animal in TUNES ? /** @type {keyof typeof TUNES} */ (animal) : "theirs";
}

/** @param {keyof typeof TUNES} name */
export function chime(name) {
  if (name === "tap") wake();
  const context = audio;
  if (!context || !isOn(setting) || document.hidden) return;
  const { notes, beat, ring, loud } = TUNES[name];
  notes.forEach((chord, index) => {
    const pitches = [chord ?? []].flat();
    const start = context.currentTime + 0.01 + index * beat;
    for (const pitch of pitches)
      strike(context, MIDDLE_C * 2 ** (pitch / 12), start, ring, loud / Math.sqrt(pitches.length));
  });
}

/** @param {AudioContext} context @param {number} hertz @param {number} start @param {number} ring @param {number} loud */
function strike(context, hertz, start, ring, loud) {
  for (const [multiple, share, lasting] of PARTIALS) {
    const end = start + 0.01 + ring * lasting;
    const note = new OscillatorNode(context, { frequency: hertz * multiple });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loud * share, start + 0.008); // Or it would click.
    volume.gain.exponentialRampToValueAtTime(0.0001, end);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  }
}
