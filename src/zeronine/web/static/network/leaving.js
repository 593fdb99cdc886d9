// Every form and link goes through here. None leaves for a server that is down, where the browser
// would put its error page in the place of ours, and no form is sent twice.
//
// The browser still does the sending: a tap is held back until the server answers, then made again.

import { h } from "../../../pages/static/lib/dom.js";
import { readAloud } from "../../../pages/static/lib/voice.js";
import { say } from "../../../pages/static/lib/words.js";
import { Retries } from "./retry.js";
import { hasJustAnswered, isUp, whenBack } from "./transport.js";

/** @import { Page } from "../../../pages/static/lib/mounting.js" */

/** Longer than the slowest form takes. Not every browser tells of a sending that was stopped. */
const SENDING_MS = 40000;
/** A download leaves the page where it is, and no event tells of its arrival. */
const DOUBLE_TAP_MS = 1000;

export class Leaving {
  /** `base.html` starts it after the page's own scripts have started, so that it hears what they decide.
   * @param {Page} page */
  constructor(page) {
    this.page = page;
    this.retries = new Retries(page);
    this.notice = h("p.toast", { id: "unreachable", role: "alert" });
    /** Safari 15.0's events do not name it. @type {HTMLButtonElement | null} */
    this.button = null;
    /** Whether a tap is being held back, or being made again. @type {"" | "held" | "let through"} */
    this.tap = "";
    /** What is on its way. @type {{download: Element | null, endWait: () => void} | undefined} */
    this.sending = undefined;
    this.isWatching = false;
  }

  start() {
    const { page } = this;
    page.listen(window, "click", ({ target }) => (this.button = target.closest?.("button")), true);
    page.listen(window, "click", (event) => this.clicked(event));
    // First of all, so that the page's scripts hear only of a form that really goes.
    page.listen(window, "submit", (event) => this.submitting(event), true);
    page.listen(window, "submit", (event) => event.defaultPrevented || this.sent());

    const release = () => this.release();
    page.listen(window, "beforeunload", (event) => event.defaultPrevented && release());
    page.listen(window, "keydown", ({ key }) => key === "Escape" && release());
    page.listen(window, "input", () => this.sending?.download && release());
    const whereOffered = Reflect.get(window, "navigation"); // It tells of the Stop button.
    if (whereOffered)
      page.listen(whereOffered, "navigateerror", () => this.sending?.download || release());
  }

  /** @param {MouseEvent} event */
  clicked(event) {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (event.defaultPrevented || !(link instanceof HTMLAnchorElement)) return;
    const isForAnotherTab = link.target || event.ctrlKey || event.metaKey || event.shiftKey;
    const isOnThisPage = link.getAttribute("href")?.startsWith("#");
    if (isForAnotherTab || isOnThisPage || link.origin !== location.origin) return;
    if (this.mayGo()) return this.release(); // It takes the place of any form that is on its way.
    event.preventDefault();
    this.holdBack(() => link.click());
  }

  /** @param {SubmitEvent} event */
  submitting(event) {
    const form = event.target;
    // With no address, it is a script's own.
    if (!(form instanceof HTMLFormElement && form.matches("[action], [method]"))) return;
    const button = this.button?.form === form ? this.button : null;
    const isRepeat = this.sending && (!this.sending.download || this.sending.download === button);
    if (!isRepeat && this.mayGo()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!isRepeat) this.holdBack(() => (button ? button.click() : form.submit()));
  }

  mayGo() {
    return this.tap === "let through" || (!this.tap && hasJustAnswered());
  }

  /** @param {() => void} tapAgain */
  async holdBack(tapAgain) {
    if (this.tap) return;
    const { dataset } = document.documentElement;
    dataset.heldBack = ""; // This tells a test that the next page is still to come.
    this.tap = "held";
    this.notice.textContent = ""; // So that it is said again.
    if (await isUp(this.page)) {
      this.tap = "let through";
      tapAgain();
    } else {
      delete dataset.heldBack;
      this.tellUntilUp();
    }
    this.tap = "";
  }

  async tellUntilUp() {
    const words = say("The site cannot be reached. Wait a moment, then try that again.");
    document.querySelector("#working")?.replaceChildren();
    this.notice.textContent = words;
    document.body.append(this.notice);
    readAloud([words]);
    if (this.isWatching) return;
    this.isWatching = true;
    await whenBack(this.page, this.retries);
    this.isWatching = false;
    this.notice.remove();
  }

  sent() {
    this.release();
    const download = this.button?.matches("[data-download]") ? this.button : null;
    const endWait = this.page.after(download ? DOUBLE_TAP_MS : SENDING_MS, () => this.release());
    this.sending = { download, endWait };
  }

  release() {
    this.sending?.endWait();
    this.sending = undefined;
  }
}
