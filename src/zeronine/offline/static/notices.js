// What the host says over any page: that it is starting, or that games will not be kept.

import { h, patch } from "../../pages/static/lib/dom.js";
import { say } from "../../pages/static/lib/words.js";

/** @import { Progress } from "./python.js" */

export class Notices {
  constructor() {
    /** @type {Progress} */
    this.progress = { state: "fetching", share: 0 };
    /** Whether a page has been asked for, and is not shown yet. */
    this.isWaiting = false;
    /** Worded when it is drawn, as the language may change. @type {(() => string) | undefined} */
    this.warning = undefined;
    this.starting = h("aside.toast", { id: "starting" });
    this.banner = h("aside.notice", { id: "warning" });
  }

  /** @param {Progress} progress */
  setProgress(progress) {
    this.progress = progress;
    this.draw();
  }

  /** @param {boolean} isWaiting */
  setWaiting(isWaiting) {
    this.isWaiting = isWaiting;
    this.draw();
  }

  /** @param {(() => string) | undefined} warning */
  warn(warning) {
    this.warning = warning;
    this.draw();
  }

  draw() {
    const { progress, starting, banner, warning } = this;
    document.documentElement.dataset.python = progress.state;
    document.documentElement.toggleAttribute("data-waiting", this.isWaiting);
    if (progress.state === "ready" || progress.state === "hopeless") starting.remove();
    else {
      if (!starting.isConnected) document.body.append(starting);
      starting.classList.toggle("awaited", this.isWaiting);
      starting.setAttribute("aria-label", say("Getting ready…"));
      patch(starting, drawProgress(progress));
    }
    if (!warning) return banner.remove();
    if (!banner.isConnected) document.body.prepend(banner);
    const dismiss = h("button.button.main", { onclick: () => this.warn(undefined) }, say("OK"));
    patch(banner, [h("p", { role: "alert" }, warning()), dismiss]);
  }
}

/** @param {Progress} progress */
function drawProgress(progress) {
  const words =
    {
      fetching: say("Getting the games…"),
      stopped: say("The download stopped. Check the Wi-Fi. Trying again…"),
    }[String(progress.state)] ?? say("Getting ready…");
  const value = "share" in progress ? progress.share.toFixed(2) : undefined;
  const parts = [h("p", { role: "status" }, words), h("progress", { value, "aria-label": words })];
  // If the site was replaced meanwhile, only a new page knows the new files.
  const reload = h("button.button", { onclick: () => location.reload() }, say("Try again"));
  return progress.state === "stopped" ? [...parts, reload] : parts;
}
