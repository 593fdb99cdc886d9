// What the characters of the trail's regions say. `remarks.js` chooses when.

import { say } from "../lib/words.js";

/** @import { Character, Occasion } from "./remarks.js" */

/**
 * Each has words of its own for most occasions, and shares the rest.
 * @param {Record<Exclude<Occasion, "steals" | "blank">, string>} own
 * @returns {Record<Occasion, string[]>}
 */
const linesOf = (own) => ({
  hello: [own.hello],
  admires: [own.admires, say("I like that one!"), say("What sharp eyes!")],
  amazed: [own.amazed],
  scores: [own.scores, say("Look what I spotted!")],
  robbed: [own.robbed],
  steals: [say("That one was well hidden.")],
  blank: [say("Oh well. Dice do that.")],
  lost: [own.lost],
  won: [own.won],
});

/** @type {Record<string, Character>} */
export const TRAIL_CHARACTERS = {
  snail: {
    eye: { x: 42, y: 32, r: 3.2, fill: "#f2b263" },
    across: [42, 51],
    lines: () =>
      linesOf({
        hello: say("No hurry! I like it slow."),
        admires: say("Shiny as my shell!"),
        amazed: say("That made my shell spin!"),
        scores: say("I got there in the end."),
        robbed: say("You were too quick for me!"),
        lost: say("You left me far behind!"),
        won: say("What a nice slow game."),
      }),
  },
  swan: {
    eye: { x: 38.5, y: 15, r: 3, fill: "#fff" },
    across: [38.5],
    lines: () =>
      linesOf({
        hello: say("Come and glide with me."),
        admires: say("How graceful!"),
        amazed: say("That made waves!"),
        scores: say("This one floated by."),
        robbed: say("You ruffled my feathers!"),
        lost: say("I bow my long neck to you."),
        won: say("Come back to my pond soon."),
      }),
  },
  badger: {
    eye: { x: 24, y: 32, r: 4, fill: "#fff" },
    lines: () =>
      linesOf({
        hello: say("Let’s dig for zeros!"),
        admires: say("Good digging!"),
        amazed: say("By my stripes! So big!"),
        scores: say("I dug one up."),
        robbed: say("Right under my nose!"),
        lost: say("You dug deeper than me!"),
        won: say("Good digging, both of us."),
      }),
  },
  walrus: {
    eye: { x: 23, y: 26, r: 3.8, fill: "#a3714d" },
    lines: () =>
      linesOf({
        hello: say("Ahoy! Pull up a rock."),
        admires: say("I clap my flippers!"),
        amazed: say("Wobbling whiskers!"),
        scores: say("The tide brought me one."),
        robbed: say("That one swam past me!"),
        lost: say("A big splash for you!"),
        won: say("What a day at the beach!"),
      }),
  },
  goat: {
    eye: { x: 25.5, y: 30, r: 3.4, fill: "#fff" },
    lines: () =>
      linesOf({
        hello: say("Maa! Two dice, two horns."),
        admires: say("What a good hop!"),
        amazed: say("Maa! What a leap!"),
        scores: say("Hop, hop, got it."),
        robbed: say("Oops, I was munching."),
        lost: say("You got to the top first!"),
        won: say("I liked climbing with you."),
      }),
  },
  bat: {
    eye: { x: 24.5, y: 35, r: 4.6, fill: "#fff" },
    lines: () =>
      linesOf({
        hello: say("Keep your eyes open in here!"),
        admires: say("You can see in the dark!"),
        amazed: say("That turned me upside down!"),
        scores: say("Flap, flap! There it is."),
        robbed: say("You swooped right in!"),
        lost: say("Hooray! Hear it echo!"),
        won: say("Come and hang out again."),
      }),
  },
  monkey: {
    eye: { x: 25, y: 30, r: 3.8, fill: "#f5cfa0" },
    lines: () =>
      linesOf({
        hello: say("Ooh-ooh! Swing along!"),
        admires: say("Top banana!"),
        amazed: say("I nearly fell off my tree!"),
        scores: say("I picked a ripe one."),
        robbed: say("Whoops, a banana skin!"),
        lost: say("Bananas for the winner!"),
        won: say("Let’s share my bananas."),
      }),
  },
  camel: {
    eye: { x: 44, y: 19, r: 3.2, fill: "#c98a3f" },
    across: [44],
    lines: () =>
      linesOf({
        hello: say("One step at a time, friend."),
        admires: say("Fresh as cool water!"),
        amazed: say("As big as a sand dune!"),
        scores: say("I found it in the sand."),
        robbed: say("I had sand in my eyes!"),
        lost: say("You crossed the desert!"),
        won: say("That was a good long walk."),
      }),
  },
  yak: {
    eye: { x: 24, y: 33, r: 4.2, fill: "#fff" },
    lines: () =>
      linesOf({
        hello: say("Wrap up warm, and let’s play."),
        admires: say("That warms my wool!"),
        amazed: say("A giant snowball of a play!"),
        scores: say("Stomp, stomp. Here is one."),
        robbed: say("My hair was in my eyes!"),
        lost: say("A big woolly hug for you!"),
        won: say("You kept me warm. Thank you!"),
      }),
  },
  eagle: {
    eye: { x: 23, y: 28, r: 3.6, fill: "#fff" },
    lines: () =>
      linesOf({
        hello: say("You have come so high!"),
        admires: say("You have eagle eyes!"),
        amazed: say("Now you are flying!"),
        scores: say("I saw it from the sky."),
        robbed: say("Even I missed that one!"),
        lost: say("Fly on to the summit!"),
        won: say("It was good to fly with you."),
      }),
  },
};
