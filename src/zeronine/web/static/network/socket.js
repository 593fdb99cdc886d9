// One try at a WebSocket. A socket that goes quiet is given up, since a dead one may never close.

import { language } from "../../../pages/static/lib/words.js";

/** @import { Answer, View } from "../../../pages/static/board/types.js" */

const REPLY_MS = 6000;
const QUIET_MS = 15000;

export class Socket {
  /** @param {string} path @param {(view: View, first: boolean) => void} onView */
  constructor(path, onView) {
    this.ready = false;
    this.worked = false;
    this.timer = 0;
    /** @type {Map<string, (answer: Answer | null) => void>} */
    this.asked = new Map();
    this.whenClosed = () => {};
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) => (this.whenClosed = resolve));
    this.socket = new WebSocket(
      location.origin.replace("http", "ws") + `${path}?language=${language()}`,
    );
    this.socket.onopen = () => this.socket.send(JSON.stringify({ token: null, together: true }));
    this.socket.onclose = () => this.close();
    this.socket.onmessage = ({ data }) => {
      const { view, answer } = JSON.parse(data);
      if (answer) this.asked.get(answer.id)?.(answer);
      if (answer) this.asked.delete(answer.id);
      if (this.asked.size === 0) this.setTimer(QUIET_MS, () => this.ping());
      if (!view) return;
      const first = !this.ready;
      this.ready = this.worked = true;
      onView(view, first);
    };
    this.setTimer(REPLY_MS, () => this.close());
  }

  /** @param {{id: string}} command @returns {Promise<Answer | null>} null if no answer came */
  ask(command) {
    this.sendForReply(JSON.stringify(command));
    return new Promise((resolve) => this.asked.set(command.id, resolve));
  }

  ping() {
    if (this.ready) this.sendForReply("ping");
  }

  close() {
    this.ready = false;
    clearTimeout(this.timer);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.asked.forEach((resolve) => resolve(null));
    this.whenClosed();
  }

  /** @param {string} text */
  sendForReply(text) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(text);
    this.setTimer(REPLY_MS, () => this.close());
  }

  /** @param {number} ms @param {() => void} then */
  setTimer(ms, then) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
