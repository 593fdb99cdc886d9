// Keeps the live part of a page up to date, by asking for the page again. The server sets the pace.

import { find, findAll, patch } from "../../../pages/static/lib/dom.js";
import { say } from "../../../pages/static/lib/words.js";
import { Retries } from "../network/retry.js";

const REPLY_MS = 21000;
const UNCHANGED = 204;

/** @param {import("../../../pages/static/lib/mounting.js").Page} page */
export function mount(page) {
  const [live, status] = [find("#live"), find("#status")];
  const offline = say("The site cannot be reached. The lesson is safe. Trying again…");

  // A button that moved between the press and the release would take the wrong tap.
  let pressed = false;
  page.listen(document, "pointerdown", () => (pressed = true));
  for (const kind of ["pointerup", "pointercancel"])
    page.listen(window, kind, () => (pressed = false));

  // Whoever reads slowly, or by ear, can stop the page from changing under them.
  let held = false;
  const hold = document.querySelector("#hold-still");
  hold?.addEventListener("click", () => hold.setAttribute("aria-pressed", `${(held = !held)}`));

  /** @returns {Promise<boolean>} whether this page has been left */
  async function refresh() {
    const response = await page.request(`?version=${live.dataset.version}`, REPLY_MS, {
      headers: { accept: "text/html" },
    });
    if (response.status >= 429) throw new Error("The page is not to be had just now.");
    if (response.status === UNCHANGED) return false;
    const whole = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = whole.getElementById("live");
    if (response.redirected || !fresh) {
      location.replace(response.redirected ? response.url : location.pathname);
      return true;
    }
    if (pressed || held) return false;
    // These are how a page opens. They must not come back with each change to it.
    for (const notes of findAll("[data-opens-at-first]", fresh)) notes.removeAttribute("open");
    for (const part of findAll("[data-settling]", fresh)) part.removeAttribute("data-settling");
    live.dataset.version = fresh.dataset.version;
    live.className = fresh.className;
    patch(live, [...fresh.childNodes]);
    const [network, now] = [document, whole].map((each) => each.getElementById("network"));
    if (network && now) patch(network, [...now.childNodes]);
    return false;
  }

  const retries = new Retries(page);
  (async () => {
    for (let failures = 0; ;) {
      try {
        if (await refresh()) return;
        if (status.textContent === offline) status.textContent = "";
        failures = 0;
      } catch {
        if (failures > 0) status.textContent = offline;
        live.dataset.version = ""; // So that the next answer does not wait for a change.
        await retries.backOff(failures++);
      }
    }
  })();
}
