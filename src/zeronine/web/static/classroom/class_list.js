// Sends a class list without leaving the page, and has it read again when a choice is changed.

import { find, findAll, h } from "../../../pages/static/lib/dom.js";
import { say } from "../../../pages/static/lib/words.js";

/** @import { Page } from "../../../pages/static/lib/mounting.js" */

const REPLY_MS = 120000;

/** @param {Page} page */
export function watchClassList(page) {
  for (const form of findAll("#class-list")) sendFiles(page, /** @type {HTMLFormElement} */ (form));
  for (const form of findAll("#list-preview"))
    watchPreview(page, /** @type {HTMLFormElement} */ (form));
}

/** If a file is refused, it is still in the picker. @param {Page} page @param {HTMLFormElement} form */
function sendFiles(page, form) {
  const picker = /** @type {HTMLInputElement} */ (form.elements.namedItem("file"));
  let sending = false;

  picker.addEventListener("change", () => find("#asking").replaceChildren());
  form.addEventListener("submit", async (event) => {
    const file = picker.files?.[0];
    if (!file) return;
    event.preventDefault();
    if (file.size > Number(picker.dataset.largest))
      return tell(say("That file is over 2 MB, which is too big for a class list."));
    if (sending) return;
    sending = true;
    const failure = say("The file could not be sent. Choose it and try again.");
    const preview = await previewOf(page, form.action, new FormData(form), failure);
    sending = false;
    if (!preview) return;
    show(page, preview);
    find("#preview").focus();
  });
}

/** @param {Page} page @param {HTMLFormElement} form */
function watchPreview(page, form) {
  const update = /** @type {HTMLButtonElement} */ (form.elements.namedItem("update"));
  const answers = () => new URLSearchParams(/** @type {any} */ (new FormData(form)));
  let reading = false;

  async function readAgain() {
    if (reading) return;
    reading = true;
    find("#lines").setAttribute("aria-busy", "true");
    const failure = say("The names could not be updated. Try again.");
    let sent, preview;
    // What she changes while it is on its way must not be lost.
    do preview = await previewOf(page, update.formAction, (sent = answers()), failure);
    while (preview && `${sent}` !== `${answers()}`);
    reading = false;
    find("#lines").removeAttribute("aria-busy");
    if (!preview) return;
    const focused = document.activeElement?.getAttribute("name");
    show(page, preview);
    if (focused) document.getElementsByName(focused)[0]?.focus({ preventScroll: true });
  }

  find("#reading").addEventListener("change", readAgain);
  update.addEventListener("click", (event) => (event.preventDefault(), readAgain()));
  find("#lines").addEventListener("input", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    const line = /** @type {HTMLElement} */ (field.closest("li"));
    const keep = /** @type {HTMLInputElement} */ (line.querySelector('[type="checkbox"]'));
    // Typing a name brings its line back, and rubbing it out drops the line.
    if (field.type === "text") keep.checked = Boolean(field.value.trim());
    line.classList.toggle("dropped", !keep.checked);
    const count = `${findAll('#lines [type="checkbox"]:checked').length}`;
    if (find("#ticked strong").textContent !== count) find("#ticked strong").textContent = count;
  });
}

/**
 * The page that the server answers with, if that is a preview. If not, she is told why.
 * @param {Page} page @param {string} url @param {BodyInit} body @param {string} failure
 */
async function previewOf(page, url, body, failure) {
  try {
    const headers = { accept: "text/html" };
    const response = await page.request(url, REPLY_MS, { method: "POST", body, headers });
    if (response.redirected) return location.assign(response.url);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.ok) return fresh;
    tell((fresh.querySelector("#asking") ?? fresh.querySelector("main p"))?.textContent ?? failure);
  } catch {
    tell(failure);
  }
}

/** @param {Page} page @param {Document} preview */
function show(page, preview) {
  find("main").replaceChildren(...(preview.querySelector("main")?.childNodes ?? []));
  document.title = preview.title;
  watchClassList(page);
}

/** @param {string} words */
function tell(words) {
  find("#asking").replaceChildren(h("p.notice", {}, words));
  find("#asking").focus();
}
