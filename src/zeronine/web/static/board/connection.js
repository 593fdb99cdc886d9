// Keeps a page in step with its table, and resends each command until it is answered.

/** @import { Answer, Command, View } from "./types.js" */

const LONGEST_WAIT_MS = 32000;
const COMMAND_WAIT_MS = 6000;

/** crypto.randomUUID is missing on plain HTTP, which is what a school's network serves. */
function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}

/** @param {number} failures */
function backOff(failures) {
  const ms = Math.min(3000, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * @param {string} tableId
 * @param {number} seq of the view that the page came with
 * @param {{view: (view: View) => void, online: (online: boolean) => void}} on
 */
export function connect(tableId, seq, on) {
  const address = `/api/tables/${tableId}`;

  /** @param {string} url @param {number} waitMs @param {object} [body] */
  async function ask(url, waitMs, body) {
    for (let failures = 0; ; failures++) {
      const giveUp = new AbortController();
      const timer = setTimeout(() => giveUp.abort(), waitMs);
      try {
        const response = await fetch(url, {
          signal: giveUp.signal,
          ...(body && {
            method: "POST",
            headers: { "content-type": "application/json" },
            body: JSON.stringify(body),
          }),
        });
        // The page that a reload brings says what happened to the seat or the table.
        if (response.status === 401 || response.status === 404) location.reload();
        else if (response.status < 429) {
          const answer = await response.json();
          on.online(true);
          return answer;
        }
      } catch {
        // No answer. It is safe to ask again: a repeated id changes nothing.
      } finally {
        clearTimeout(timer);
      }
      if (failures > 0) on.online(false);
      await backOff(failures);
    }
  }

  async function follow() {
    for (;;) {
      const view = await ask(`${address}?after=${seq}`, LONGEST_WAIT_MS);
      seq = view.seq;
      on.view(view);
    }
  }

  follow();
  return {
    /** @param {Command & {prompt: string}} command @returns {Promise<Answer>} */
    send: (command) => ask(`${address}/commands`, COMMAND_WAIT_MS, { id: newId(), ...command }),
  };
}
