// Does for links, forms and Back what a browser would do with a server.

import { language, say } from "../../pages/static/lib/words.js";
import { save } from "./files.js";
import { pairsOf } from "./transport.js";

/** @import { Documents } from "./documents.js" */
/** @import { EarlyPages } from "./early_pages.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Python } from "./python.js" */
/** @import { Asked } from "./types.js" */

/** @typedef {"new" | "return"} Way A return is by Back, Forward, a reload or a bookmark. */

const HOME = "#/";
/** Past what any reader takes, so that it can say why without the whole file being read. */
const MOST_READ = 32 * 2 ** 20;

const here = () => (location.hash.length > 1 ? location.hash : HOME);

export class Router {
  /** @param {Python} python @param {Documents} documents @param {EarlyPages} early @param {Notices} notices */
  constructor(python, documents, early, notices) {
    this.python = python;
    this.documents = documents;
    this.early = early;
    this.notices = notices;
    this.latest = 0;
    this.hasShownAPage = false;
    /** The number of the visit that is sending a form, so that a double tap sends it once. */
    this.sending = -1;
    /** One at a time, so that a page sees what the form before it has changed. @type {Promise<unknown>} */
    this.queue = Promise.resolve();
  }

  start() {
    history.scrollRestoration = "manual";
    // On the window, these come after any listener of the page's own.
    window.addEventListener("click", (event) => this.clicked(event));
    window.addEventListener("submit", (event) => this.submitted(event));
    window.addEventListener("popstate", () =>
      this.visit({ method: "GET", address: here() }, "return"),
    );
    this.visit({ method: "GET", address: here() }, "return");
  }

  /** @param {MouseEvent} event */
  clicked(event) {
    if (event.defaultPrevented || !(event.target instanceof Element)) return;
    const name = event.target.closest("[data-file]")?.getAttribute("data-file");
    if (name) return this.download(name);
    const link = event.target.closest("a[href]");
    const address = link?.getAttribute("href") || here();
    const isForAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link || !address.startsWith(HOME) || (isForAnotherTab && !link.hasAttribute("download")))
      return;
    event.preventDefault();
    this.visit({ method: "GET", address }, "new");
  }

  /** @param {SubmitEvent} event */
  submitted(event) {
    const form = event.target;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    if (this.sending === this.latest) return;
    const fields = new FormData(form, event.submitter);
    const pairs = pairsOf(fields);
    const address = form.getAttribute("action") || here();
    if (form.getAttribute("method") !== "post") {
      const query = new URLSearchParams(pairs);
      this.visit({ method: "GET", address: `${address.split("?")[0]}?${query}` }, "new");
      return;
    }
    const [file, content] =
      [...fields].find(([, value]) => value instanceof File && value.name) ?? [];
    const upload = content instanceof File ? content.slice(0, MOST_READ) : undefined;
    this.visit({ method: "POST", address, pairs, file }, "new", upload);
  }

  /** @param {string} name */
  async download(name) {
    try {
      save(`zeronine-${name}`, new Blob([await this.python.files.get(name)]));
    } catch {
      this.notices.warn(() => say("You are offline. Wait a moment, then try that again."));
    }
  }

  /** @param {Asked} asked @param {Way} way @param {Blob} [upload] */
  async visit(asked, way, upload) {
    const mine = ++this.latest;
    const { dataset } = document.documentElement;
    delete dataset.arrived; // With no `load` event, this tells a test that the page is final.
    await this.answer(mine, asked, way, upload);
    if (mine === this.latest) dataset.arrived = location.href;
  }

  /** @param {number} mine @param {Asked} asked @param {Way} way @param {Blob} [upload] */
  async answer(mine, asked, way, upload) {
    const cameFrom = here();
    const early = this.python.isReady ? undefined : this.early.pageFor(asked, cameFrom);
    if (early) this.arrive(early.address, early.html, way);
    else if (asked.method === "POST") this.sending = mine;
    this.notices.setWaiting(!early);
    const following = this.queue.then(() => this.follow({ ...asked, came_from: cameFrom }, upload));
    this.queue = following.catch(() => {});
    const { address, reply } = await following.catch(() => ({
      address: cameFrom,
      reply: undefined,
    }));
    if (mine !== this.latest) return;
    this.sending = -1;
    this.notices.setWaiting(false);
    if (reply?.kind === "page") {
      if (!early) this.arrive(address, reply.text, way);
      else if (reply.text !== early.html) this.redraw(reply.text);
      this.early.remember(language());
      return;
    }
    if (reply?.kind === "file") save(reply.name, new Blob([reply.text], { type: reply.type }));
    if (!reply) this.notices.warn(() => say("Something went wrong on our side. Try again."));
    if (way === "return" && address !== HOME)
      await this.visit({ method: "GET", address: HOME }, way);
    if (reply?.kind === "sheets") this.documents.print(reply.svgs);
  }

  /** @param {Asked} asked @param {Blob} [upload] */
  async follow(asked, upload) {
    let { address } = asked;
    let reply = await this.python.ask(asked, await upload?.arrayBuffer());
    while (reply.kind === "redirect") {
      address = reply.address;
      reply = await this.python.ask({ method: "GET", address });
    }
    return { address, reply };
  }

  /** @param {string} address @param {string} html @param {Way} way */
  arrive(address, html, way) {
    const top = way === "return" ? (history.state?.top ?? 0) : 0;
    if (address !== here() && way === "new") {
      history.replaceState({ ...history.state, top: scrollY }, "");
      history.pushState(null, "", address);
    } else if (address !== here()) history.replaceState(null, "", address);
    this.documents.show(html);
    // No document has loaded, so nothing else tells a screen reader that this is another page.
    const heading = document.querySelector("h1");
    if (this.hasShownAPage && heading && document.activeElement === document.body) {
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
    }
    this.hasShownAPage = true;
    scrollTo(0, top);
  }

  /** The page that is shown, now with what Python knows. @param {string} html */
  redraw(html) {
    const [top, focused] = [scrollY, document.activeElement?.getAttribute("href")];
    this.documents.show(html);
    [...document.links].find((link) => link.getAttribute("href") === focused)?.focus();
    scrollTo(0, top);
  }
}
