// A slide on a projector: the clicker, QR codes, and the keys that write a child's play.

import { findAll } from "./lib/dom.js";
import { drawQr, offer } from "./share.js";

/** A clicker sends one of these. @type {Record<string, string>} */
const WAYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "prev", PageUp: "prev" };

/** @param {KeyboardEvent} event */
function step(event) {
  const way = WAYS[event.key];
  if (!way || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
  if (/^Arrow/.test(event.key) && event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  const form = document.querySelector("#choosing");
  // Going on must not throw away the plays that she has put in.
  const isFilledIn = way === "next" && boxes().some((box) => box.value.trim());
  (isFilledIn && form ? findAll(".main", form) : findAll(`a[rel=${way}]`))[0]?.click();
}

const boxes = () => /** @type {HTMLInputElement[]} */ (findAll("#choosing [type=text]"));

/** Taps go to the marked box. It is not focused, so a tablet's own keyboard stays down. */
function wireKeypad() {
  const all = boxes();
  let box = all.find((each) => each.matches("[aria-invalid]")) ?? all[0];
  const mark = (/** @type {HTMLInputElement} */ chosen) => {
    box = chosen;
    for (const each of all) each.classList.toggle("filling", each === box);
  };
  mark(box);
  for (const each of all) each.onfocus = () => mark(each);
  for (const key of findAll("[data-next-box]"))
    key.onclick = () => mark(all[(all.indexOf(box) + 1) % all.length]);
  for (const key of findAll("[data-piece]"))
    key.onclick = () => {
      const { piece } = key.dataset;
      const text = piece ? box.value + piece : box.value.replace(/(\d+| ?\S) *$/, "");
      box.value = text.replace(/ +/g, " ").trimStart();
    };
}

/** @param {import("./lib/mounting.js").Page} page */
export function mount(page) {
  page.listen(document, "keydown", step);
  wireKeypad();
  for (const panel of findAll("[data-link]")) {
    const { href } = offer(panel.dataset.link ?? "");
    findAll("[data-copy]", panel)[0].dataset.copy = href;
    findAll(".qr", panel)[0].replaceChildren(drawQr(href));
  }
}
