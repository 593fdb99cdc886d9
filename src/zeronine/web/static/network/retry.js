// Waiting between tries. The wait ends early when the device wakes or finds its network.

/** @import { Page } from "../../../pages/static/lib/mounting.js" */

export class Retries {
  /** @param {Page} page @param {() => void} [onWaking] */
  constructor(page, onWaking) {
    this.page = page;
    /** @type {Set<() => void>} */
    this.sleepers = new Set();
    const wake = () => {
      this.sleepers.forEach((sleeper) => sleeper());
      onWaking?.();
    };
    page.listen(window, "online", wake);
    page.listen(document, "visibilitychange", () => document.hidden || wake());
  }

  /**
   * The spread keeps a whole class from coming back in the same instant.
   * @param {number} failures @param {number} [longestMs]
   * @returns {Promise<void>}
   */
  backOff(failures, longestMs = 3000) {
    const ms = Math.min(longestMs, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
    return new Promise((resolve) => {
      const wake = () => {
        this.sleepers.delete(wake);
        resolve();
      };
      this.sleepers.add(wake);
      this.page.after(ms, wake);
    });
  }
}
