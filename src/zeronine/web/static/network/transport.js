// The server's transport: requests by fetch, and tables by socket or long poll.

import { language } from "../../../pages/static/lib/words.js";
import { Connection } from "./connection.js";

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
      return response;
    } finally {
      clearTimeout(timer);
      request.signal?.removeEventListener("abort", giveUp);
    }
  },

  subscribe: (page, links, view, on) => new Connection(page, links, view, on),
};
