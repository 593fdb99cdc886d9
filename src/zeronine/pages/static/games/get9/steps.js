// What a tray's calculations come to, one step at a time. It is for drawing only.

/** @import { Tray } from "./tray.js" */

/**
 * One step, perhaps unfinished. An empty place is null.
 * @typedef {object} Sum
 * @property {number | null} left
 * @property {string} operation
 * @property {number | null} right
 * @property {number | null} result
 * @property {boolean} fromCard Whether `left` is on the table, and so may be written.
 * @property {boolean} [leadsOn] Whether it is unfinished, and a later step is to make the target.
 * @property {boolean} [digits] Whether it adds the digits of the step before.
 */

/** @param {number} left @param {string} operation @param {number} right */
function workOut(left, operation, right) {
  const results = { "+": left + right, "-": left - right, "*": left * right, "/": left / right };
  const result = Reflect.get(results, operation);
  if (!Number.isFinite(result)) return null;
  // A third times three must come back to a whole number.
  return Math.abs(result - Math.round(result)) < 1e-9 ? Math.round(result) : result;
}

/** @param {number | null} value @returns {value is number} */
export const isCount = (value) => value !== null && Number.isInteger(value) && value >= 0;

/** @param {number | null} value @returns {Sum | null} */
function crossSumOf(value) {
  if (!isCount(value) || value < 10) return null;
  const result = [...String(value)].reduce((sum, digit) => sum + Number(digit), 0);
  const right = value % 10;
  return { left: result - right, operation: "+", right, result, fromCard: false, digits: true };
}

/** Each calculation's steps, in the order in which they are worked out. @param {Tray} tray */
export function stepsOn(tray) {
  /** @typedef {{value: number | null, sums: Sum[]}} Part */
  return tray
    .fold(
      /** @returns {Part} */
      (index) => {
        const digits = tray.numbers[index].map((card) => card.value).join("");
        return { value: digits ? Number(digits) : null, sums: [] };
      },
      (index, { value: left, sums: before }, { value: right, sums: after }, inner) => {
        const { operation = "", crossSums = 0 } = tray.steps[index] ?? {};
        const result = left === null || right === null ? null : workOut(left, operation, right);
        /** @type {Sum[]} */
        const sums = [...before, ...after];
        // A step that waits for the one inside it has nothing to show yet.
        if (sums.some((sum) => sum.result === null)) return { value: null, sums };
        const leadsOn = result === null && (inner || crossSums > 0);
        sums.push({ left, operation, right, result, fromCard: before.length === 0, leadsOn });
        for (let count = 0; count < crossSums; count++) addDigits(sums);
        return { value: resultOf(sums), sums };
      },
    )
    .map((part) => part.sums);
}

/** @param {Sum[]} sums */
export const resultOf = (sums) => sums[sums.length - 1].result;

/** @param {Sum[]} sums @returns {boolean} whether there were digits to add */
function addDigits(sums) {
  const added = crossSumOf(resultOf(sums));
  return added !== null && sums.push(added) > 0;
}

/** With the last cross sums, which the referee takes without being asked. @param {Sum[]} sums @param {number} target */
export function withLastCrossSums([...sums], target) {
  while ((resultOf(sums) ?? 0) > target && addDigits(sums));
  return sums;
}
