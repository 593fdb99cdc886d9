// The transport of a device: scripts ask the Python in this page's own worker.

import { newId } from "../../pages/static/lib/post.js";
import { language, say } from "../../pages/static/lib/words.js";

/** @import { Python } from "./python.js" */

/** @param {FormData} fields */
export function pairsOf(fields) {
  return /** @type {[string, string][]} */ (
    [...fields].filter(([, value]) => typeof value === "string")
  );
}

/** Nothing times out here: Python answers, or is started again and asked again.
 * @param {Python} python @returns {import("../../pages/static/lib/mounting.js").Transport} */
export function toPython(python) {
  /** @param {string} address @param {RequestInit} request */
  async function request(address, { method = "GET", body }) {
    const content =
      body instanceof FormData ? { pairs: pairsOf(body) } : { body: String(body ?? "") };
    const reply = await python.ask({ method, address, language: language(), ...content });
    if (!("status" in reply)) throw new Error(`${address} is not for a script.`);
    return new Response(reply.text, { status: reply.status });
  }

  return {
    request: (address, _, fields) => request(address, fields),

    subscribe(page, links, _, on) {
      page.onLeaving(python.watch(links.page, language(), on.view));
      return {
        async send(fields) {
          const command = { id: newId(), ...fields };
          const failed = {
            id: command.id,
            ok: false,
            message: say("Something went wrong on our side. Try again."),
          };
          return request(links.commands, { method: "POST", body: JSON.stringify(command) })
            .then(async (response) => ({ ok: false, ...(await response.json()) }))
            .catch(() => failed);
        },
      };
    },
  };
}
