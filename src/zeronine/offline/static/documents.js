// Puts each page into the one document, since loading another would start Python again.

import { findAll } from "../../pages/static/lib/dom.js";
import { mountPage } from "../../pages/static/lib/mounting.js";

/** @import { Scripts, Transport } from "../../pages/static/lib/mounting.js" */
/** @import { Site } from "./types.js" */

const OF_A_PAGE = 'template, script[type="application/json"]';

export class Documents {
  /** @param {Site} site @param {Scripts} scripts @param {Transport} transport @param {() => void} onShown */
  constructor(site, scripts, transport, onShown) {
    this.site = site;
    this.scripts = scripts;
    this.transport = transport;
    this.onShown = onShown;
    this.unmount = () => {};
    /** @type {Map<string, CSSStyleSheet>} */
    this.sheets = new Map();
    this.adopt(["css/site.css"]);
  }

  /** @param {string} html */
  show(html) {
    const fresh = new DOMParser().parseFromString(html, "text/html");
    for (const image of findAll('img[src^="picture:"]', fresh))
      image.setAttribute("src", this.site.pictures[image.getAttribute("src")?.split(":")[1] ?? ""]);
    this.unmount();
    const { lang, dataset } = fresh.documentElement;
    document.documentElement.lang = lang;
    document.documentElement.dataset.sprite = dataset.sprite;
    document.title = fresh.title;
    this.adopt(
      findAll("[data-styles]", fresh).flatMap((each) => each.dataset.styles?.split(" ") ?? []),
    );
    findAll(OF_A_PAGE, document.head).forEach((each) => each.remove());
    document.head.append(...findAll(OF_A_PAGE, fresh.head));
    document.body = fresh.body;
    this.unmount = mountPage(this.scripts, this.transport, this.site.words[lang]);
    this.onShown();
  }

  /** @param {string[]} names */
  adopt(names) {
    document.adoptedStyleSheets = [...names, "device.css"].map((name) => this.sheet(name));
  }

  /** @param {string} name */
  sheet(name) {
    const sheet = this.sheets.get(name) ?? new CSSStyleSheet();
    if (!this.sheets.has(name)) sheet.replaceSync(this.site.styles[name]);
    this.sheets.set(name, sheet);
    return sheet;
  }

  /** The page stays as it is, with its choices. Only on paper do these take its place.
   * @param {string[]} svgs */
  async print(svgs) {
    const sheets = document.createElement("div");
    sheets.id = "sheets";
    sheets.innerHTML = svgs.join(""); // `printables/svg.py` escapes every text.
    document.querySelector("#sheets")?.remove();
    document.body.append(sheets);
    const [width, height] = ["width", "height"].map((side) =>
      sheets.firstElementChild?.getAttribute(side),
    );
    const paper = new CSSStyleSheet();
    paper.replaceSync(`@page { size: ${width} ${height}; margin: 0; }`);
    const typefaces = this.sheet("css/print.css");
    const others = document.adoptedStyleSheets.filter((each) => each !== typefaces);
    document.adoptedStyleSheets = [...others, typefaces, paper];
    // The sheets are hidden on the screen, so nothing else would fetch their typefaces in time.
    const faces = findAll("text", sheets).map(
      (text) =>
        `${text.getAttribute("font-weight") ?? 400} 1em ${text.getAttribute("font-family")}`,
    );
    await Promise.allSettled([...new Set(faces)].map((face) => document.fonts.load(face)));
    document.querySelector("#working")?.replaceChildren();
    if (sheets.isConnected) window.print();
  }
}
