// Keeps the live part of a page up to date, by asking for the page again. The server sets the pace.

import { backOff } from "../../../pages/static/lib/retry.js";
import { find, patch } from "../../../pages/static/lib/dom.js";
import { fetchWithin } from "../../../pages/static/lib/post.js";
import { say } from "../../../pages/static/lib/words.js";

const REPLY_MS = 21000;
const UNCHANGED = 204;

const [live, status] = [find("#live"), find("#status")];
const offline = say("The site cannot be reached. The lesson is safe. Trying again…");

// A button that moved between the press and the release would take the wrong tap.
let pressed = false;
document.addEventListener("pointerdown", () => (pressed = true));
for (const kind of ["pointerup", "pointercancel", "pageshow"])
  window.addEventListener(kind, () => (pressed = false));

// Whoever reads slowly, or by ear, can stop the page from changing under them.
let held = false;
const hold = document.querySelector("#hold-still");
hold?.addEventListener("click", () => hold.setAttribute("aria-pressed", `${(held = !held)}`));

/** @returns {Promise<boolean>} whether this page has been left */
async function refresh() {
  const response = await fetchWithin(`?version=${live.dataset.version}`, REPLY_MS, {
    headers: { accept: "text/html" },
  });
  if (response.status >= 429) throw new Error("The page is not to be had just now.");
  if (response.status === UNCHANGED) return false;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("live");
  if (response.redirected || !fresh) {
    location.replace(response.redirected ? response.url : location.pathname);
    return true;
  }
  if (pressed || held) return false;
  live.dataset.version = fresh.dataset.version;
  live.className = fresh.className;
  patch(live, [...fresh.childNodes]);
  return false;
}

(async () => {
  for (let failures = 0; ;) {
    try {
      if (await refresh()) return;
      if (status.textContent === offline) status.textContent = "";
      failures = 0;
    } catch {
      if (failures > 0) status.textContent = offline;
      live.dataset.version = ""; // So that the next answer does not wait for a change.
      await backOff(failures++);
    }
  }
})();
