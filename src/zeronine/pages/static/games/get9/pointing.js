// The one tap that takes the tray nearer to a given play, for the guide and for hints.

import { keyed } from "../../board/pieces.js";
import { say } from "../../lib/words.js";
import { WILD, signOf } from "./pieces.js";

/** @import { Tap } from "../../board/types.js" */
/** @import { Builder } from "./builder.js" */
/** @import { Play } from "./story.js" */

/** @param {Builder} builder @param {Play} wanted @returns {Tap} */
export function nextTap(builder, wanted) {
  const play = keepingFirstPlay(builder, wanted);
  const stray = strayKey(builder, play);
  // A steal begins with cards on the tray that she has never tapped.
  if (stray && builder.view.first_play)
    return { key: stray, words: say("Tap this to put it back.") };
  if (stray) return { key: stray, words: putBack() };
  const tap = nextPiece(builder, play) ?? nextTool(builder, play);
  if (!tap && play !== wanted)
    return { key: "main", words: say("Now tap “{button}”.", { button: say("Play it") }) };
  if (!tap) return { key: "main", words: say("{play}. Now tap “Play it”.", { play: play.shown }) };
  // The tray's buttons are out of sight while a wild die asks for its sign.
  const isHidden = builder.wild !== null && !/^(hand:|die-|wild-)/.test(tap.key);
  return isHidden ? { key: `die-${builder.wild}`, words: putBack() } : tap;
}

const putBack = () => say("Tap this again to put it back.");

/** Its first step, with 6 + 3 the same as 3 + 6. @param {Play["calculations"][number]} calculation */
const openingOf = ({ numbers, steps, right_first: rightFirst }) => {
  const [pair, { operation }] = [numbers.slice(0, 2).map(String), steps[0]];
  return rightFirst ? "" : `${"+*".includes(operation) ? pair.sort() : pair}${operation}`;
};

/**
 * A steal that only adds to the first play leaves that as it lies.
 * @param {Builder} builder @param {Play} play @returns {Play}
 */
function keepingFirstPlay({ view, holdsFirstPlay }, play) {
  const [first] = view.first_play?.calculations ?? [];
  if (!first || !holdsFirstPlay) return play;
  for (const calculation of play.calculations) {
    const same = turnsOf(calculation).find((each) => openingOf(each) === openingOf(first));
    if (!same) continue;
    const numbers = [...first.numbers, ...same.numbers.slice(2)];
    if (String(numbers) === String(play.calculations[0].numbers)) break;
    const others = play.calculations.filter((each) => each !== calculation);
    return { ...play, calculations: [{ ...same, numbers }, ...others] };
  }
  return play;
}

/** What only adds may begin with any of its numbers. @param {Play["calculations"][number]} calculation */
function turnsOf(calculation) {
  const { numbers, steps } = calculation;
  if (steps.some((step) => step.operation !== "+" || step.cross_sums > 0)) return [calculation];
  return numbers.map((_, at) => ({
    ...calculation,
    numbers: [...numbers.slice(at), ...numbers.slice(0, at)],
  }));
}

/** @param {Play} play */
const numbersOf = (play) => play.calculations.flatMap((each) => each.numbers);

/** @param {Play} play */
const stepsOf = (play) => play.calculations.flatMap((each) => each.steps);

/** A card or die that is not where the play has it. @param {Builder} builder @param {Play} play */
function strayKey(builder, play) {
  const { tray, view } = builder;
  const isSameShape = [2, numbersOf(play).length].includes(tray.numbers.length);
  const numbers = numbersOf(play).slice(0, isSameShape ? undefined : 2);
  const steps = stepsOf(play).slice(0, isSameShape ? undefined : 1);
  const [card] = tray.numbers.flatMap((held, index) =>
    held.filter((each, place) => each.value !== numbers[index]?.[place]),
  );
  if (card) return card.key;
  const lacksADie = steps.some(
    ({ operation }, index) => !tray.steps[index] && builder.dieFor(operation) < 0,
  );
  const step =
    tray.steps.find((each, index) => each && each.operation !== steps[index]?.operation) ??
    tray.steps.find((each) => each && lacksADie && view.position.dice[each.die] === WILD);
  return step && `die-${step.die}`;
}

/** The first empty place from the left. @param {Builder} builder @param {Play} play */
function nextPiece(builder, play) {
  const { tray, view } = builder;
  const [numbers, steps] = [numbersOf(play), stepsOf(play)];
  const free = keyed("hand", view.position.hand).filter((card) => !tray.hasCard(card));
  for (const [index, number] of numbers.entries()) {
    const held = tray.numbers[index]?.length ?? 0;
    const card = number[held];
    if (card !== undefined) {
      if (held === 0 && tray.joining !== null)
        return { key: `join-${tray.joining}`, words: say("Tap this again. No card joins here.") };
      if (held > 0 && tray.joining !== index) {
        const words = say("Tap here, to join a card to the {card}.", { card: number[0] });
        return { key: `join-${index}`, words };
      }
      const key = free.find((each) => each.value === card)?.key ?? "";
      return { key, words: say("Tap the {card}.", { card }) };
    }
    const step = numbers.length === 4 ? index / 2 : index;
    if (steps[step] && !tray.steps[step]) return dieTap(builder, steps[step].operation);
  }
  if (tray.joining === null) return null;
  return { key: `join-${tray.joining}`, words: say("Tap this again. No card joins here.") };
}

/** @param {Builder} builder @param {string} operation @returns {Tap} */
function dieTap(builder, operation) {
  const [die, sign] = [builder.dieFor(operation), signOf(operation)];
  if (builder.view.position.dice[die] !== WILD)
    return { key: `die-${die}`, words: say("Now tap the {sign} die.", { sign }) };
  if (builder.wild === null) return { key: `die-${die}`, words: say("Now tap the wild die.") };
  const words = say("A wild die can be any sign. Pick {sign}.", { sign });
  return { key: `wild-${operation}`, words };
}

/** Brackets and cross sums, once every card and die is in place. @param {Builder} builder @param {Play} play */
function nextTool({ tray }, play) {
  const steps = stepsOf(play);
  const rightFirst = play.calculations[0].right_first;
  const orderMatters = tray.orderMatters || steps.some((step) => step.cross_sums > 0);
  if (tray.isChain && orderMatters && tray.rightFirst !== rightFirst)
    return { key: "brackets", words: say("Tap here to move the brackets.") };
  for (const [index, { operation, cross_sums: wanted }] of steps.entries()) {
    const placed = tray.steps[index]?.crossSums ?? 0;
    // The referee takes a last step's cross sums without being asked.
    const isLast = !tray.isChain || index === (rightFirst ? 0 : 1);
    if (placed === wanted || (isLast && placed < wanted)) continue;
    const words =
      placed < wanted
        ? say("Tap here to add the digits after {sign}.", { sign: signOf(operation) })
        : say("That adds the digits too often. Tap here.");
    return { key: `cross-sum-${index}`, words };
  }
  return null;
}
