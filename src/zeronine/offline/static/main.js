// The page's one script. It shows what it can at once, and starts Python for the rest.

import { find, h } from "../../pages/static/lib/dom.js";
import { say, takeWords } from "../../pages/static/lib/words.js";
import { SCRIPTS } from "../../pages/static/scripts.js";
import { Documents } from "./documents.js";
import { EarlyPages } from "./early_pages.js";
import { Files } from "./files.js";
import { install, takeUpdate } from "./installing.js";
import { Router } from "./router.js";
import { Notices } from "./notices.js";
import { Python } from "./python.js";
import { Standing, tellUnkept } from "./standing.js";
import { Storage } from "./storage.js";
import { toPython } from "./transport.js";

async function main() {
  /** @type {import("./types.js").Site} */
  const site = JSON.parse(find("#site").textContent ?? "");
  const [root, tooOld] = [document.documentElement, find("#too-old")];
  const [files, early, notices] = [new Files(site), new EarlyPages(site), new Notices()];
  root.toggleAttribute("data-is-hosted", site.hosted);
  root.lang = early.language;
  takeWords(site.words[early.language]);
  document.head.append(...document.querySelectorAll("body > svg")); // The pictures outlast any body.

  const standing = new Standing({ offline: site.hosted ? "soon" : "ready" });
  const storage = new Storage({
    persisted: () => standing.learn({ isPersisted: true }),
    unkept(why) {
      if (why === "private" && standing.facts.unkept) return;
      standing.learn({ unkept: why });
      notices.warn(() => tellUnkept(why));
    },
  });

  let isInstalling = !site.hosted;
  /** @param {import("./python.js").Progress} progress */
  const onProgress = (progress) => {
    notices.setProgress(progress);
    if (progress.state === "hopeless") giveUp(tooOld);
    if (progress.state !== "ready" || isInstalling) return;
    isInstalling = true;
    install(standing);
  };
  const python = new Python(files, storage, onProgress, (more) => Object.assign(site.styles, more));
  const transport = toPython(python);
  const scripts = { ...SCRIPTS, standing: () => standing.draw() };
  const documents = new Documents(site, scripts, transport, () => notices.draw());
  Reflect.set(root, "transport", transport); // For tests and benchmarks, as a server has its API.
  new Router(python, documents, early, notices).start();
  if (!(site.hosted && (await takeUpdate()))) python.start();
}

/** @param {HTMLElement} tooOld */
function giveUp(tooOld) {
  const words = say(
    "zeronine could not start. Load the page again. If it is a file, get a new copy.",
  );
  document.adoptedStyleSheets = [];
  document.documentElement.removeAttribute("data-can-play");
  tooOld.querySelector("h1")?.after(h("p", { role: "alert" }, words));
  document.body.replaceChildren(tooOld);
}

if (document.documentElement.hasAttribute("data-can-play")) main();
