// What the bots say. Each has its own way of talking, and none ever gloats or teases.
// Which bot is which animal is in `tables/characters.py`.

import { art, h } from "../lib/dom.js";
import { animalName, say } from "../lib/words.js";
import { BIGGEST, cheerAtTable } from "./cheers.js";
import { TRAIL_CHARACTERS } from "./trail_characters.js";

/** @import { TableEvent, View } from "./types.js" */

/** @typedef {"hello" | "admires" | "amazed" | "scores" | "robbed" | "steals" | "blank" | "lost" | "won"} Occasion */
/** @typedef {{seat: number, occasion: Occasion, words: string, number: number}} Remark */

/**
 * @typedef {object} Character
 * @property {{x: number, y: number, r: number, fill: string}} eye The left one, as `art.svg` has it.
 * @property {number[]} [across] Each eye's x, in a face that is not seen from straight ahead.
 * @property {() => Record<Occasion, string[]>} lines
 */

/** @type {Record<string, Character>} */
const CHARACTERS = {
  ...TRAIL_CHARACTERS,
  owl: {
    eye: { x: 23, y: 31, r: 5.5, fill: "#fff" },
    lines: () => ({
      hello: [say("Hoo-hoo! Let’s play together.")],
      admires: [say("Hoo-hoo! Good thinking."), say("What sharp eyes!"), say("I like that one!")],
      amazed: [say("Hoo! That made my head spin!")],
      scores: [say("Hoo! I found one too."), say("Look what I spotted!")],
      robbed: [say("Hoo! You saw what I missed.")],
      steals: [say("That one was well hidden.")],
      blank: [say("Hoo dear! Dice do that.")],
      lost: [say("Hoo-ray for you!")],
      won: [say("I love playing with you.")],
    }),
  },
  mouse: {
    eye: { x: 25, y: 37, r: 3.4, fill: "#c9b8ae" },
    lines: () => ({
      hello: [say("Squeak! I am still learning.")],
      admires: [say("Squeak! You found one!"), say("Ooh, now I see it!"), say("Teach me that!")],
      amazed: [say("Eek! So many cards!")],
      scores: [say("Squeak! I did it!"), say("I counted on my paws.")],
      robbed: [say("Eek! I did not see that!")],
      steals: [say("Ooh! A little crumb for me.")],
      blank: [say("Eek! Nothing on it!")],
      lost: [say("Squeak! I learned a lot from you.")],
      won: [say("You helped me learn. Thank you!")],
    }),
  },
  koala: {
    eye: { x: 22, y: 34, r: 3.6, fill: "#aab4c0" },
    lines: () => ({
      hello: [say("Hello, friend. Take your time.")],
      admires: [say("Mmm, lovely."), say("Nice and smooth."), say("That gets a koala hug.")],
      amazed: [say("Whoa! That woke me up!")],
      scores: [say("Slow and steady…"), say("Yawn… oh, there is one.")],
      robbed: [say("Oops, I was napping. Well done!")],
      steals: [say("I saw it from my tree.")],
      blank: [say("Ah, time for a little nap.")],
      lost: [say("A big koala hug for you!")],
      won: [say("What a cosy game. Thank you!")],
    }),
  },
  penguin: {
    eye: { x: 24, y: 32, r: 4, fill: "#fff" },
    lines: () => ({
      hello: [say("Ready? Let’s dive in!")],
      admires: [say("Cool play!"), say("Flippers up for that!"), say("Smooth as ice!")],
      amazed: [say("Splash! What a big one!")],
      scores: [say("Wheee! Here I slide!"), say("I fished one out!")],
      robbed: [say("Whoops, I slipped! Good catch.")],
      steals: [say("That was a slippery one!")],
      blank: [say("Brrr! As blank as snow.")],
      lost: [say("You get my happy dance!")],
      won: [say("You kept me on my flippers!")],
    }),
  },
  dragon: {
    eye: { x: 24, y: 28, r: 5.4, fill: "#35b08a" },
    lines: () => ({
      hello: [say("Welcome, brave one!")],
      admires: [say("A fine play!"), say("That one sparkles!"), say("You think like a dragon!")],
      amazed: [say("ROAR! You are on fire!")],
      scores: [say("One for my treasure."), say("Puff! There it is.")],
      robbed: [say("My treasure! Bravely done.")],
      steals: [say("That was buried deep.")],
      blank: [say("Puff! Only smoke.")],
      lost: [say("You beat a dragon! I bow to you.")],
      won: [say("It takes courage to play a dragon.")],
    }),
  },
};

/** A bot that is standing in for a child has her face, and does not speak for her. @param {View} view */
const speakers = (view) =>
  view.seats.flatMap(({ animal, bot }, seat) => (bot && animal in CHARACTERS ? [seat] : []));

/**
 * @param {View} view @param {Occasion} occasion @param {number} number
 * @param {number} [wanted] who should speak; otherwise they take turns @returns {Remark | null}
 */
function remark(view, occasion, number, wanted) {
  const bots = speakers(view);
  const seat = wanted ?? bots[number % bots.length];
  if (!bots.includes(seat)) return null;
  const lines = CHARACTERS[view.seats[seat].animal].lines()[occasion];
  const turn = Math.floor(number / 2) + (number % 7);
  return { seat, occasion, number, words: lines[turn % lines.length] };
}

/** On the event that is being shown, or a greeting before anyone has moved. @param {View} view @param {TableEvent} [event] */
export function remarkOn(view, event) {
  if (!event) return view.events.length === 0 ? remark(view, "hello", 0) : null;
  const { number, seat, victim } = event;
  if (event.kind === "blank") return remark(view, "blank", number);
  if (event.cards.length === 0 || !event.play) return null;
  const cheer = cheerAtTable(view, event);
  if (!cheer) return remark(view, victim === undefined ? "scores" : "steals", number, seat);
  const robbed = victim !== undefined && remark(view, "robbed", number, victim);
  return robbed || remark(view, cheer.size === BIGGEST ? "amazed" : "admires", number);
}

/** @param {View} view */
export function farewell(view) {
  if (view.winners.some((seat) => view.held.includes(seat))) {
    const beaten = speakers(view).find((seat) => !view.winners.includes(seat));
    return remark(view, beaten === undefined ? "won" : "lost", 0, beaten);
  }
  const winner = speakers(view).find((seat) => view.winners.includes(seat));
  return winner === undefined ? null : remark(view, "won", 0, winner);
}

/** Eyes drawn over the picture's own: wide with surprise, or shut in a smile.
 * @param {Character} character @param {Occasion} occasion */
function drawExpression({ eye: { x, y, r, fill }, across }, occasion) {
  const surprised = ["amazed", "robbed", "blank"].includes(occasion);
  const eyes = (across ?? [x, 64 - x]).flatMap((cx) =>
    surprised
      ? [
          h("circle.wide", { cx, cy: y, r: r + 1.6 }),
          h("circle.pupil", { cx, cy: y, r: r / 2 + 0.6 }),
        ]
      : [
          h("circle", { cx, cy: y, r, fill }),
          h("path", { d: `M${cx - 4} ${y + 1.5}q4-7 8 0` }),
          !across && h("circle.cheek", { cx: cx + Math.sign(cx - 32) * 4, cy: y + 8, r: 3.2 }),
        ],
  );
  return h("svg.expression", { viewBox: "0 0 64 64", "aria-hidden": true }, eyes);
}

/** It is there to be read, but is not announced: the moves are. @param {View} view @param {Remark | null} said */
export function drawRemark(view, said) {
  if (!said) return null;
  const { animal } = view.seats[said.seat];
  return h(
    "span.remark",
    { key: `remark-${said.number}`, "data-animal": animal },
    h("span.speaker", {}, art(animal, "animal"), drawExpression(CHARACTERS[animal], said.occasion)),
    h("span.unseen", {}, `${animalName(animal)}: `),
    h("span.bubble", {}, said.words),
  );
}
