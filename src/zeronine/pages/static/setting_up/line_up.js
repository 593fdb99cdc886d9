// Who is in each seat of the set-up form, with the animal that they will have at the table.

import { art, h } from "../lib/dom.js";
import { isolated, say } from "../lib/words.js";

/**
 * Who could play, from `pages/playing.py`.
 * @typedef {object} Cast
 * @property {Record<string, string>} names by animal
 * @property {string[]} learners
 * @property {string[]} people the animals of those who are not remembered
 * @property {string[]} botAnimals
 * @property {string[]} spare
 * @property {string[]} bots
 * @property {Record<string, string>} faces by bot
 * @property {Record<string, Record<string, string>>} usual each animal's remembered answers
 */

/**
 * @typedef {object} Player
 * @property {string} kind as the form posts it
 * @property {string[]} animals two, in a team
 * @property {string} name
 * @property {boolean} isBot
 * @property {boolean} isHere a child, or a team, on this device
 */

/**
 * The detail of a form's "seated" event.
 * @typedef {object} Seated
 * @property {Player[]} players
 * @property {number[]} from the seat that each had before, or -1 for a newcomer
 * @property {Cast["usual"]} usual
 */

/**
 * As the server does it: a child keeps the animal that she chose, and the rest take what is left.
 * @param {string[]} kinds @param {string[]} team @param {Cast} cast
 * @returns {Player[]}
 */
export function lineUp(kinds, team, cast) {
  const children = kinds.map((kind) => (kind === "team" ? team : [kind]));
  const used = children.flat().filter((child) => child in cast.names);

  /** @param {string} child */
  function animalOf(child) {
    if (child in cast.names) return child;
    const face = cast.faces[child] ?? (kinds.includes("buddy") ? cast.spare[0] : cast.faces.buddy);
    const animals = cast.bots.includes(child)
      ? [face, ...cast.spare]
      : [...cast.people, ...cast.botAnimals];
    used.push(animals.find((animal) => !used.includes(animal)) ?? "");
    return used[used.length - 1];
  }

  return kinds.map((kind, seat) => {
    const animals = children[seat].map(animalOf);
    const [one, other] = animals.map((animal) => isolated(cast.names[animal]));
    const isBot = cast.bots.includes(kind);
    const name = other ? say("{one} and {other}", { one, other }) : one;
    return { kind, animals, name, isBot, isHere: !isBot && kind !== "guest" };
  });
}

/** @param {Player} player */
export const facesOf = (player) => player.animals.map((animal) => art(animal, "animal"));

/** @param {Player} player */
export const portraitOf = (player) => h("span.portrait", {}, facesOf(player));
