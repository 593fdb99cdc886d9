// Starts the scripts that a page names, and stops them when the page is left.

import { keepDrafts } from "../forms/drafts.js";
import { showRefusal } from "../forms/refusals.js";
import { watchForRepeats } from "../forms/repeats.js";
import { findAll } from "./dom.js";
import { takeSupports } from "./settings.js";
import { takeWords } from "./words.js";

/** @import { Answer, Command, Links, View } from "../board/types.js" */

/**
 * How scripts reach the application. Each host has its own.
 * @typedef {object} Transport
 * @property {(url: string, waitMs: number, request: RequestInit) => Promise<Response>} request
 *   It fails if no whole answer comes in time.
 * @property {(page: Page, links: Links, view: View, on: Watcher) => Subscription} subscribe
 *   It follows a table from this view on, until the page is left.
 * @property {(page: Page) => Promise<void>} [whenBack] After a request has failed, it settles once the
 *   host answers again.
 */

/**
 * @typedef {object} Watcher
 * @property {(view: View) => void} view
 * @property {(words: string) => void} trouble "" says that it is over.
 */

/**
 * Each of these tries until it is answered.
 * @typedef {object} Subscription
 * @property {(fields: Command & {prompt: string, takes_questions: boolean}) => Promise<Answer>} send
 * @property {(action: string, animal: string) => Promise<Answer>} [changeSeat]
 */

/** @typedef {Record<string, (page: Page) => void>} Scripts By the names that templates give them. */

/**
 * A page's stay on the screen. Its elements take their own listeners away with them. All else that
 * a script starts goes through here, and ends when the page is left.
 */
export class Page {
  /** @param {Transport} transport @param {AbortSignal} left */
  constructor(transport, left) {
    this.transport = transport;
    this.left = left;
    /** @type {Set<number>} */
    this.timers = new Set();
    this.onLeaving(() => this.timers.forEach((timer) => clearTimeout(timer)));
  }

  /** @param {() => void} tidy */
  onLeaving(tidy) {
    this.left.addEventListener("abort", tidy, { once: true });
  }

  /** @param {EventTarget} target @param {string} type @param {(event: any) => void} listener */
  listen(target, type, listener, capture = false) {
    target.addEventListener(type, listener, { capture, signal: this.left });
  }

  /** @param {number} ms @param {() => void} then @returns {() => void} which calls it off */
  after(ms, then) {
    if (this.left.aborted) return () => {};
    const cancel = () => this.timers.delete(timer) && clearTimeout(timer);
    const timer = setTimeout(() => (cancel(), then()), ms);
    this.timers.add(timer);
    return cancel;
  }

  /** @param {number} ms @param {() => void} again */
  every(ms, again) {
    this.after(ms, () => (this.every(ms, again), again()));
  }

  /** Once the page is left it never settles, so what waits cannot touch the next page.
   * @template T @param {Promise<T>} promise */
  whileHere(promise) {
    return promise.finally(() => this.left.aborted && new Promise(() => {}));
  }

  /** @param {string} url @param {number} waitMs @param {RequestInit} [request] */
  request(url, waitMs, request = {}) {
    return this.whileHere(this.transport.request(url, waitMs, { signal: this.left, ...request }));
  }
}

/**
 * @param {Scripts} scripts
 * @param {Transport} transport
 * @param {import("./words.js").Catalogue} [words] of the page's language, unless that is English
 * @returns {() => void} which unmounts them
 */
export function mountPage(scripts, transport, words) {
  const leaving = new AbortController();
  const page = new Page(transport, leaving.signal);
  takeWords(words);
  takeSupports();
  watchForRepeats(page);
  const tellOfDraft = keepDrafts(page);
  for (const name of new Set(findAll("[data-script]").map((each) => each.dataset.script ?? "")))
    scripts[name](page);
  tellOfDraft();
  queueMicrotask(showRefusal); // After the host has scrolled to the top.
  return () => leaving.abort();
}
