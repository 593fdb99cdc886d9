// A pupil's page does as the lesson says: it pauses, learns new names, and moves on.

import { find, findAll } from "../../../pages/static/lib/dom.js";
import { readAloud, wordsOf } from "../../../pages/static/lib/voice.js";
import { knowAs } from "../../../pages/static/lib/words.js";
import { Retries } from "../network/retry.js";

const REPLY_MS = 21000;
const RESULT_MS = 4000;

/** @param {import("../../../pages/static/lib/mounting.js").Page} page */
export function mount(page) {
  /** @type {{place: string, paused: boolean}} */
  const first = JSON.parse(find("#following").textContent ?? "");
  const { lesson = "", orders: ordersUrl } = find("#following").dataset;
  const veil = find("#paused");
  const lost = document.getElementById("lost"); // A board has its own way of saying so.

  /** @type {Element | null} */
  let focused = null;

  /** @param {boolean} paused */
  function showPause(paused) {
    if (paused === !veil.hidden) return;
    if (paused) focused = document.activeElement;
    veil.hidden = !paused;
    for (const part of findAll("body > :not(#paused)")) part.toggleAttribute("inert", paused);
    if (paused) readAloud(wordsOf(veil));
    const next = paused ? veil : focused;
    if (next instanceof HTMLElement) next.focus();
  }

  // Safari 15 has no `inert`, and quick keys pay it no heed.
  page.listen(window, "keydown", (event) => veil.hidden || event.stopPropagation(), true);

  /** A partner's "Play again" leaves a moment to see who won. */
  function moveOn() {
    const wait = document.querySelector("#board[data-over]") ? RESULT_MS : 0;
    if (wait) page.after(wait, () => location.replace(lesson));
    else location.replace(lesson);
  }

  let asking = new AbortController();
  const retries = new Retries(page, () => asking.abort());
  page.onLeaving(() => asking.abort());
  showPause(first.paused);

  (async () => {
    for (let known = "", failures = 0; ;) {
      try {
        asking = new AbortController();
        const response = await page.request(`${ordersUrl}?known=${known}`, REPLY_MS, {
          signal: asking.signal,
        });
        if (response.status === 404) return location.replace(lesson);
        if (!response.ok) throw new Error("There are no orders to be had just now.");
        const orders = await response.json();
        if (orders.place !== first.place) return moveOn();
        showPause(orders.paused);
        document.getElementById("friend-joins")?.toggleAttribute("hidden", !orders.may_share);
        knowAs(orders.names);
        for (const name of findAll("[data-named]"))
          name.textContent = orders.names[name.dataset.named ?? ""] ?? name.textContent;
        [known, failures] = [orders.digest, 0];
        if (lost) lost.hidden = true;
      } catch {
        if (lost && failures > 0) lost.hidden = false;
        known = ""; // So that the next answer comes at once.
        await retries.backOff(failures++);
      }
    }
  })();
}
