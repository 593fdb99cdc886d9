// Keeps the page of seats up to date, and leaves the lobby when the game starts.

import { find, patch } from "../../pages/static/lib/dom.js";
import { readAloud } from "../../pages/static/lib/voice.js";

/** @import { Links, View } from "../../pages/static/board/types.js" */

const REPLY_MS = 8000;

/** @param {import("../../pages/static/lib/mounting.js").Page} page */
export function mount(page) {
  /** @type {View} */
  const first = JSON.parse(find("#first-view").textContent ?? "");
  /** @type {Links} */
  const links = JSON.parse(find("#links").textContent ?? "");
  const status = find("#status");

  /** @param {View} view */
  const seating = (view) => JSON.stringify([view.seats, view.sharing]);

  let shown = seating(first);
  let latest = first;
  let leaving = false;

  /** @param {string} words */
  function tell(words) {
    status.textContent = words;
    readAloud([words]);
  }

  /** @param {View} view */
  async function follow(view) {
    latest = view;
    if (view.over || view.sharing?.started !== first.sharing?.started)
      return location.replace(links.page);
    // A refusal was about the table as it stood then.
    if (view.seq > first.seq) document.querySelector("#problem")?.remove();
    const wanted = seating(view);
    if (wanted === shown) return;
    shown = wanted;
    try {
      const response = await page.request(links.seats ?? "", REPLY_MS, {
        headers: { accept: "text/html" },
      });
      const fresh = new DOMParser()
        .parseFromString(await response.text(), "text/html")
        .querySelector("#seats");
      if (!fresh) throw new Error("The page is not to be had just now.");
      // Once a form is sent, its id must stay as it is, so that a second tap repeats it.
      if (wanted !== shown || leaving) return;
      find("#seats").className = fresh.className;
      patch(find("#seats"), [...fresh.childNodes]);
    } catch {
      shown = "";
      page.after(2000, () => follow(latest));
    }
  }

  page.transport.subscribe(page, links, first, { view: follow, trouble: tell });

  page.listen(document, "submit", () => (leaving = true));
}
