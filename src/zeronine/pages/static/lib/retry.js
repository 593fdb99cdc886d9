// Waiting between tries. The wait ends early when the device wakes or finds its network.

/** @type {Set<() => void>} */
const sleepers = new Set();

/** @param {() => void} listener */
export function onWaking(listener) {
  window.addEventListener("online", listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

onWaking(() => sleepers.forEach((wake) => wake()));

/**
 * The spread keeps a whole class from coming back in the same instant.
 * @param {number} failures @param {number} [longestMs]
 * @returns {Promise<void>}
 */
export function backOff(failures, longestMs = 3000) {
  const ms = Math.min(longestMs, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const wake = () => {
      sleepers.delete(wake);
      resolve();
    };
    sleepers.add(wake);
    setTimeout(wake, ms);
  });
}
