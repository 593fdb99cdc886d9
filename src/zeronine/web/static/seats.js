// Keeps the page of seats up to date, and leaves the lobby when the game starts.

import { Connection } from "../../pages/static/board/connection.js";
import { find, patch } from "../../pages/static/lib/dom.js";
import { readAloud } from "../../pages/static/lib/voice.js";

/** @import { View } from "../../pages/static/board/types.js" */

/** @type {View} */
const first = JSON.parse(find("#first-view").textContent ?? "");
const tableId = find("#seats").dataset.table ?? "";
const api = `/api/tables/${tableId}`;
const links = { page: `/t/${tableId}`, api, socket: `${api}/socket` };
const status = find("#status");

/** @param {View} view */
const seating = (view) => JSON.stringify([view.seats, view.sharing]);

let shown = seating(first);
let leaving = false;

/** @param {string} words */
function tell(words) {
  status.textContent = words;
  readAloud([words]);
}

/** @param {View} view */
async function follow(view) {
  if (view.over || view.sharing?.started !== first.sharing?.started)
    return location.replace(`/t/${tableId}`);
  const wanted = seating(view);
  if (wanted === shown) return;
  shown = wanted;
  try {
    const response = await fetch(`/t/${tableId}/seats`, { headers: { accept: "text/html" } });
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
    setTimeout(() => follow(connection.view), 2000);
  }
}

const connection = new Connection(links, first, { view: follow, trouble: tell });

document.addEventListener("submit", () => (leaving = true));
window.addEventListener("pageshow", () => (leaving = false));
