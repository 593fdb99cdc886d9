// The server's transport: requests by fetch, and tables by socket or long poll.

import { language } from "../../../pages/static/lib/words.js";
import { Connection } from "./connection.js";
import { Retries } from "./retry.js";

/** @import { Page } from "../../../pages/static/lib/mounting.js" */

const JUST_NOW_MS = 500;
const PING_MS = 5000;

/** This script has itself just come. */
let answeredAt = Date.now();

/** Whether asking the server if it is there would tell us nothing new. */
export function hasJustAnswered() {
  return Math.abs(Date.now() - answeredAt) < JUST_NOW_MS;
}

/** A proxy may answer for a server that is down. @param {Page} page */
export function isUp(page) {
  return page.request(document.documentElement.dataset.ping ?? "", PING_MS).then(
    (response) => response.status < 500,
    () => false,
  );
}

/** @param {Page} page */
export async function whenBack(page, retries = new Retries(page)) {
  let failures = 0;
  do await retries.backOff(failures++);
  while (!(await isUp(page)));
}

/** @type {import("../../../pages/static/lib/mounting.js").Transport} */
export const OVER_THE_NETWORK = {
  async request(url, waitMs, request) {
    const control = new AbortController();
    const giveUp = () => control.abort();
    const timer = setTimeout(giveUp, waitMs);
    request.signal?.addEventListener("abort", giveUp);
    const headers = { ...request.headers, "x-language": language() };
    try {
      const response = await fetch(url, { ...request, headers, signal: control.signal });
      await response.clone().blob(); // A body can stall too.
      answeredAt = response.status < 500 ? Date.now() : 0;
      return response;
    } catch (error) {
      if (!request.signal?.aborted) answeredAt = 0;
      throw error;
    } finally {
      clearTimeout(timer);
      request.signal?.removeEventListener("abort", giveUp);
    }
  },

  subscribe: (page, links, view, on) => new Connection(page, links, view, on),
  whenBack,
};
