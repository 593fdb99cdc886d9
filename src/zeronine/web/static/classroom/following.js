// A pupil's page does as the lesson says: it pauses, learns new names, and moves on.

import { find, findAll } from "../../../pages/static/lib/dom.js";
import { fetchWithin } from "../../../pages/static/lib/post.js";
import { backOff, onWaking } from "../../../pages/static/lib/retry.js";
import { readAloud, wordsOf } from "../../../pages/static/lib/voice.js";
import { knowAs } from "../../../pages/static/lib/words.js";

const REPLY_MS = 21000;
const RESULT_MS = 4000;

/** @type {{lesson: string, orders: {place: string, paused: boolean}}} */
const { lesson, orders: first } = JSON.parse(find("#following").textContent ?? "");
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
window.addEventListener("keydown", (event) => veil.hidden || event.stopPropagation(), true);

/** A partner's "Play again" leaves a moment to see who won. */
function moveOn() {
  const wait = document.querySelector("#board[data-over]") ? RESULT_MS : 0;
  if (wait) setTimeout(() => location.replace(lesson), wait);
  else location.replace(lesson);
}

let asking = new AbortController();
onWaking(() => asking.abort());
showPause(first.paused);

(async () => {
  for (let known = "", failures = 0; ;) {
    try {
      asking = new AbortController();
      const response = await fetchWithin(`${lesson}/orders?known=${known}`, REPLY_MS, {}, asking);
      if (response.status === 404) return location.replace(lesson);
      if (!response.ok) throw new Error("There are no orders to be had just now.");
      const orders = await response.json();
      if (orders.place !== first.place) return moveOn();
      showPause(orders.paused);
      knowAs(orders.names);
      [known, failures] = [orders.digest, 0];
      if (lost) lost.hidden = true;
    } catch {
      if (lost && failures > 0) lost.hidden = false;
      known = ""; // So that the next answer comes at once.
      await backOff(failures++);
    }
  }
})();
