// Keeps the page of seats up to date, and leaves the lobby when the game starts.

import { Connection } from "./board/connection.js";
import { find, findAll, patch } from "./lib/dom.js";
import { readAloud } from "./lib/voice.js";
import { say } from "./lib/words.js";

/** @import { View } from "./board/types.js" */

/** @type {View} */
const first = JSON.parse(find("#first-view").textContent ?? "");
const tableId = find("#seats").dataset.table ?? "";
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
    const response = await fetch(`/t/${tableId}/seats`);
    const fresh = new DOMParser()
      .parseFromString(await response.text(), "text/html")
      .querySelector("#seats");
    if (!fresh) throw new Error("The page is not to be had just now.");
    // Once a form is sent, its id must stay as it is, so that a second tap repeats it.
    if (wanted === shown && !leaving) patch(find("#seats"), [...fresh.childNodes]);
  } catch {
    shown = "";
    setTimeout(() => follow(connection.view), 2000);
  }
}

const connection = new Connection(tableId, first, { view: follow, trouble: tell });

document.addEventListener("submit", () => (leaving = true));
window.addEventListener("pageshow", () => (leaving = false));

// The clipboard API is missing on plain HTTP. The old way works there too.
for (const copy of findAll("#copy")) {
  copy.addEventListener("click", () => {
    /** @type {HTMLInputElement} */ (find("#link")).select();
    tell(
      document.execCommand("copy")
        ? say("Copied. Now send it to a friend.")
        : say("Copy the link from the box."),
    );
  });
}
