// The print page works without this. With it, the preview follows each choice.

import { find, h } from "./lib/dom.js";
import { say } from "./lib/words.js";

const REPLY_MS = 30000;

/** @param {import("./lib/mounting.js").Page} page */
export function mount(page) {
  const form = /** @type {HTMLFormElement} */ (find("#order"));
  const refresh = find("#refresh");
  const samples = find("#samples");
  let latest = 0;

  async function preview() {
    const mine = ++latest;
    samples.setAttribute("aria-busy", "true");
    const answer = await page
      .request(form.getAttribute("action") ?? "", REPLY_MS, {
        method: "POST",
        body: new FormData(form),
      })
      .then((response) => response.text())
      .catch(() => "");
    if (mine !== latest) return;
    const fresh = new DOMParser().parseFromString(answer, "text/html");
    for (const part of [find("#problem"), find("#summary"), samples]) {
      part.replaceChildren(...(fresh.getElementById(part.id)?.childNodes ?? []));
    }
    samples.removeAttribute("aria-busy");
    find("#problem").firstElementChild?.scrollIntoView({ block: "nearest" });
    // With no answer there is no preview, so offer the button that asks again.
    refresh.hidden = fresh.getElementById("samples") !== null;
    if (refresh.hidden) return;
    const words = say("The preview did not load. Check the Wi-Fi, then tap “Preview”.");
    find("#summary").append(h("p.notice", {}, words));
  }

  refresh.hidden = true;
  form.addEventListener("change", preview);
  refresh.addEventListener("click", (event) => {
    event.preventDefault(); // Sent as a form while still offline, the choices would be lost.
    preview();
  });
}
