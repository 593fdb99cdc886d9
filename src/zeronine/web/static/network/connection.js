// Keeps a page in step with its table: by socket when there is one, else by long polling.
// Each command is sent again until it is answered. That is safe, as a repeated id changes nothing.

import { newId } from "../../../pages/static/lib/post.js";
import { say } from "../../../pages/static/lib/words.js";
import { Retries } from "./retry.js";
import { Socket } from "./socket.js";

/** @import { Answer, Command, Links, View } from "../../../pages/static/board/types.js" */
/** @import { Page, Watcher } from "../../../pages/static/lib/mounting.js" */

const POLL_MS = 32000;
const REPLY_MS = 6000;
const SOCKET_RETRY_MS = 60000;

export class Connection {
  /**
   * @param {Page} page
   * @param {Links} links
   * @param {View} view that the page came with
   * @param {Watcher} on
   */
  constructor(page, links, view, on) {
    this.page = page;
    this.links = links;
    this.view = view;
    this.on = on;
    /** @type {Record<string, string>} */
    this.troubles = { following: "", sending: "" };
    /** @type {Socket | undefined} */
    this.socket = undefined;
    this.poll = new AbortController();
    this.retries = new Retries(page, () => {
      this.socket?.ping();
      this.poll.abort();
    });
    const hangUp = () => {
      this.socket?.close();
      this.poll.abort();
    };
    page.listen(window, "offline", hangUp);
    page.onLeaving(hangUp);
    if (links.socket) this.keepSocket(links.socket);
    this.keepPolling();
  }

  /** @param {Command & {prompt: string, takes_questions: boolean}} fields @returns {Promise<Answer>} */
  send(fields) {
    const command = { id: newId(), ...fields };
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(command),
    };
    return this.persist(() =>
      this.socket?.ready
        ? this.socket.ask(command)
        : this.fetch(this.links.commands, REPLY_MS, request),
    );
  }

  /** @param {string} action @param {string} animal @returns {Promise<Answer>} */
  changeSeat(action, animal) {
    const body = new URLSearchParams({ id: newId(), action, animal });
    const request = { method: "POST", headers: { accept: "application/json" }, body };
    return this.persist(() => this.fetch(this.links.seats ?? "", REPLY_MS, request));
  }

  /** @param {() => Promise<any>} attempt */
  async persist(attempt) {
    for (let failures = 0; ; failures++) {
      const answer = await attempt();
      const answered = answer && !(answer.status >= 429);
      if (answered || failures > 0) this.report("sending", answered ? null : (answer ?? {}));
      if (answered) return answer;
      await this.retries.backOff(failures);
    }
  }

  /** @param {string} path */
  async keepSocket(path) {
    for (let failures = 0; "WebSocket" in window; failures++) {
      const known = this.view.seq;
      this.socket = new Socket(path, (view, first) => {
        this.poll.abort();
        this.receive(view, first ? known : 0);
      });
      await this.socket.closed;
      if (this.socket.worked) failures = 0;
      await this.retries.backOff(failures, SOCKET_RETRY_MS);
    }
  }

  async keepPolling() {
    let failures = 0;
    for (;;) {
      if (this.socket?.ready) await this.page.whileHere(this.socket.closed);
      const { seq, sharing, actions, question } = this.view;
      const unasked = actions?.includes("play") && !question ? "&unasked=1" : "";
      const away = sharing ? [...sharing.away, ...sharing.coming] : "";
      // After a failure, ask for the view as it is, so that being back shows at once.
      const query = failures > 0 ? "" : `?after=${seq}&away=${away}${unasked}`;
      this.poll = new AbortController();
      const view = await this.fetch(this.links.api + query, query ? POLL_MS : REPLY_MS, {
        signal: this.poll.signal,
      });
      if (this.socket?.ready) failures = 0;
      else if (view?.seq >= 0) {
        failures = 0;
        this.receive(view, seq);
      } else if (query && view?.status === 429) {
        // There is no room to wait on the server, so wait here. A plain view is still to be had.
        failures++;
        await this.retries.backOff(Infinity);
      } else if (failures++ > 0) {
        this.report("following", view ?? {});
        await this.retries.backOff(failures);
      }
    }
  }

  /** @param {View} view @param {number} known the `seq` that we had when we asked for it */
  receive(view, known) {
    // Only a restored backup takes a table back in time.
    if (view.seq < known) location.replace(this.links.page);
    this.report("following", null);
    if (view.seq < this.view.seq) return;
    this.view = view;
    this.on.view(view);
  }

  /** @param {string} job @param {{message?: string} | null} failure */
  report(job, failure) {
    const said = () => this.troubles.sending || this.troubles.following;
    const before = said();
    const offline = say("You are offline. Your game is safe. Trying again…");
    this.troubles[job] = failure ? (failure.message ?? offline) : "";
    if (said() !== before) this.on.trouble(said());
  }

  /**
   * The answer's JSON, with its `status` if it is a refusal; or null if none came.
   * @param {string} url @param {number} waitMs @param {RequestInit} request
   */
  async fetch(url, waitMs, request) {
    try {
      const response = await this.page.request(url, waitMs, request);
      const answer = await response.json();
      // The table's own page says what has become of the seat or the game.
      if (response.status === 401 || response.status === 404) location.replace(this.links.page);
      return response.ok ? answer : { ...answer, status: response.status };
    } catch {
      return null;
    }
  }
}
