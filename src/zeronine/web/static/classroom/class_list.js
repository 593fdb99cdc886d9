// Sends a class list without leaving the page. The server keeps no copy, so when it has a question
// about the columns, the file must still be here to go back with the answer.

import { find } from "../../../pages/static/lib/dom.js";
import { say } from "../../../pages/static/lib/words.js";

const REPLY_MS = 120000;

/** @param {import("../../../pages/static/lib/mounting.js").Page} page @param {HTMLFormElement} form */
export function keepFileInHand(page, form) {
  const picker = /** @type {HTMLInputElement} */ (form.elements.namedItem("file"));
  const asking = find("#asking");
  let sending = false;

  /** @param {Node[]} nodes */
  function ask(nodes) {
    asking.replaceChildren(...nodes);
    asking.focus();
  }

  /** @param {string} words */
  function tell(words) {
    const notice = document.createElement("p");
    Object.assign(notice, { className: "notice", textContent: words });
    ask([notice]);
  }

  async function send() {
    const headers = { accept: "text/html" };
    const response = await page.request(form.action, REPLY_MS, {
      method: "POST",
      body: new FormData(form),
      headers,
    });
    if (response.redirected) return location.assign(response.url);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    const question = fresh.querySelector("#asking");
    if (question) return ask([...question.childNodes]);
    if (!response.ok)
      return tell(fresh.querySelector("main p")?.textContent ?? response.statusText);
    find("main").replaceChildren(...(fresh.querySelector("main")?.childNodes ?? []));
    document.title = fresh.title;
    find("#preview").focus();
  }

  picker.addEventListener("change", () => asking.replaceChildren());
  form.addEventListener("submit", async (event) => {
    const file = picker.files?.[0];
    if (!file) return;
    event.preventDefault();
    if (file.size > Number(picker.dataset.largest))
      return tell(say("That file is over 2 MB, which is too big for a class list."));
    if (sending) return;
    sending = true;
    await send().catch(() => tell(say("The file could not be sent. Choose it and try again.")));
    sending = false;
  });
}
