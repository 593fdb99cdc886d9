// Chooses the picture for what is on the tray.

import { drawPicture } from "../../board/picture.js";
import { art, h } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { arrayShape, drawArray, drawFrames, drawGroups } from "./counters.js";
import { drawNumberLine } from "./number_line.js";
import { digitsAdded } from "./pieces.js";
import { isCount, resultOf, stepsOn, withLastCrossSums } from "./steps.js";
import { targetOf } from "./target.js";
import { Tray } from "./tray.js";

/** @import { Aim } from "./counters.js" */
/** @import { Sum } from "./steps.js" */
/** @import { Get9View, Play } from "./story.js" */

// Past these, counters would be too small to count on a phone.
const MOST_ON_FRAMES = 30;
const MOST_ROWS = 7;
const MOST_COLUMNS = 24;
const MOST_GROUPS = 12;
const DIGITS_TAKE_AWAY = 9; // Adding a number's digits lowers it by this much at least.

/** @param {Sum} sum @param {Aim} aim @param {boolean} isAlone */
function drawStep(sum, aim, isAlone) {
  const { operation, result } = sum;
  // Adding and multiplying can start from either card. Taking away and dividing wait for the first.
  const lone = "+*".includes(operation) ? sum.right : null;
  const [left, right] = sum.left === null ? [lone, null] : [sum.left, sum.right];
  if (operation === "*" && isCount(left) && left > 0 && (right === null || isCount(right))) {
    const { across, down } = arrayShape(left, right, aim.target);
    if (down <= MOST_ROWS && across <= MOST_COLUMNS) return drawArray(left, right, aim);
  }
  if (operation === "/" && isCount(left) && isCount(right) && result !== null) {
    const fits = aim.target <= MOST_GROUPS;
    if (right <= MOST_GROUPS && result <= MOST_GROUPS && (fits || !aim.missed))
      return drawGroups(left, right, fits ? aim : { target: 0, missed: false });
  }
  // Before the number to share out is chosen, its groups stand empty.
  if (operation === "/" && left === null && sum.right && isCount(sum.right) && aim.target)
    if (Math.max(sum.right, aim.target) <= MOST_GROUPS) return drawGroups(0, sum.right, aim);
  const [start, end] = [left ?? 0, result ?? left ?? 0];
  const counts = result === null || "+-".includes(operation);
  // Counters that are about to be shared out are not trying to fill the target's squares.
  const goal = operation === "/" && result === null ? { target: 0, missed: false } : aim;
  const most = Math.max(start, end, goal.target);
  if (counts && isCount(start) && isCount(end) && most <= MOST_ON_FRAMES)
    return drawFrames(start, end - start, goal, isAlone ? 2 : 1);
  const onLine = {
    ...sum,
    fromCard: sum.fromCard && sum.left !== null,
    left,
    right: result === null ? null : right,
  };
  return drawNumberLine(onLine, aim, isAlone ? 400 : 240);
}

/** Without the total, as the picture is. @param {number | null} result @param {number} target */
function tell(result, target) {
  if (result === null) return say("A picture of your cards. You need {target}.", { target });
  if (result === target) return say("The picture shows just {target}.", { target });
  return result < target
    ? say("The picture shows less than {target}.", { target })
    : say("The picture shows more than {target}.", { target });
}

/** @param {number} result @param {number} target @param {boolean} mayBeMeant */
function tellGap(result, target, mayBeMeant) {
  const gap = Math.abs(result - target);
  if (!Number.isInteger(result) || mayBeMeant) return say("Not {target}", { target });
  return result < target ? say("{gap} too few", { gap }) : say("{gap} too many", { gap });
}

/** The last two steps. @param {Sum[][]} calculations @param {number} target @param {boolean} missed */
function drawSteps(calculations, target, missed, addsDigits = false) {
  const steps = calculations.flatMap((sums) =>
    sums.map((sum, index) => ({ sum, isLast: index === sums.length - 1 })),
  );
  const shown = (calculations.length > 1 ? steps.filter((step) => step.isLast) : steps).slice(-2);
  const latest = shown[shown.length - 1].sum;
  // Where digits can be added, a big number is no fault in itself, so she must not be sent down.
  const mayBeMeant = addsDigits && (latest.result ?? 0) - target >= DIGITS_TAKE_AWAY;
  const drawings = shown.map(({ sum, isLast }) =>
    drawStep(
      sum,
      { target: isLast && !sum.leadsOn ? target : 0, missed: missed && isLast && !mayBeMeant },
      shown.length === 1,
    ),
  );
  const gap = missed && tellGap(latest.result ?? 0, target, mayBeMeant);
  const label = tell(latest.result, target);
  if (drawings.length === 1) {
    const picture = drawPicture(label, drawings, gap);
    picture.classList.toggle("upright", drawings[0].matches(".upright"));
    return picture;
  }
  const isSecond = calculations.length > 1;
  const link = isSecond ? say("and") : latest.digits ? digitsAdded() : art("pass");
  // A phone has room for one drawing, unless the second makes no sense without the first.
  const past = isSecond || !latest.digits ? ".past" : "";
  if (past) drawings[0].classList.add("past");
  return drawPicture(label, [drawings[0], h(`span.link${past}`, {}, link), drawings[1]], gap);
}

/** @param {Tray} tray @param {Get9View} view @param {boolean} wasTried whether this has been given as an answer */
export function pictureOfTray(tray, view, wasTried) {
  const [target, written] = [targetOf(view), stepsOn(tray)];
  const addsDigits = view.rules.level === "advanced";
  const finished = written.map((sums) => (addsDigits ? withLastCrossSums(sums, target) : sums));
  const wrong = finished.findIndex((sums) => ![target, null].includes(resultOf(sums)));
  // The referee's words are about the wrong one as it was written, so the picture is too.
  if (wasTried && wrong >= 0) return drawSteps([written[wrong]], target, true, addsDigits);
  return drawSteps(finished, target, false);
}

/** A right play. @param {Play} play */
export function pictureOfPlay(play) {
  const calculations = stepsOn(Tray.of(play));
  return drawSteps(calculations, resultOf(calculations[0]) ?? 0, false);
}
