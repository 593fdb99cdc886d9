// Today's puzzles go by this device's date, which may not be the host's. Months turn in place.

import { byKey, find, patch } from "./lib/dom.js";
import { readAloud, wordsOf } from "./lib/voice.js";

const REPLY_MS = 10000;

function dateHere() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** @param {import("./lib/mounting.js").Page} page */
export function mount(page) {
  const main = find("#daily");
  const { here, who = "" } = main.dataset;
  let { today } = main.dataset;
  let latest = 0;

  /** @param {string} month any day of it, or "" for that of the day shown */
  async function redraw(month) {
    const [mine, date] = [++latest, dateHere()];
    const query = new URLSearchParams({ today: date, month, who });
    const html = await page
      .request(`${here}?${query}`, REPLY_MS)
      .then((response) => response.text())
      .catch(() => "");
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(main.id);
    if (mine !== latest) return true;
    main.removeAttribute("aria-busy");
    if (!fresh) return false;
    today = date;
    patch(main, [...fresh.childNodes]);
    return true;
  }

  async function keepToDate() {
    if (today === dateHere()) return;
    main.setAttribute("aria-busy", "true"); // Another day's puzzles are not shown meanwhile.
    if (await redraw("")) readAloud(wordsOf(document));
  }

  main.addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("[data-month]");
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    if (!(await redraw(link.dataset.month ?? ""))) location.assign(link.href);
    else if (!link.isConnected) (byKey("earlier") ?? byKey("later"))?.focus();
  });
  page.listen(document, "visibilitychange", keepToDate); // A tablet may sleep until tomorrow.
  keepToDate();
}
