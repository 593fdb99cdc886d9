// The page that shares a link: the whole address, its QR code, and printing.

/*! QR codes are by uqr, under the MIT License.
 * Copyright (c) Project Nayuki. Copyright (c) 2023 Anthony Fu. */
import { encode } from "uqr";
import { find, findAll, h } from "./lib/dom.js";

const SLIPS = 8;
const THIS_COMPUTER = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} link */
export function drawQr(link) {
  const { data, size } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return h(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges" },
    h("rect", { width: size, height: size, fill: "#fff" }),
    h("path", { d: squares.join(""), fill: "#000" }),
  );
}

/** The whole address. It also shows the notices, if no other device could use it. @param {string} link */
export function offer(link) {
  // With no server, the link is only what follows the "#". A query may be someone's own.
  const url = new URL(link, location.href);
  url.search = url.username = url.password = "";
  const isOnlyHere = url.protocol === "file:" || THIS_COMPUTER.test(url.hostname);
  for (const notice of findAll("[data-only-here]")) notice.hidden = !isOnlyHere;
  return url;
}

export function mount() {
  const main = find("#share");
  const url = offer(main.dataset.link ?? "");
  find("[data-address]").textContent = find("[data-copy]").dataset.copy = url.href;
  find(".qr").replaceChildren(drawQr(url.href));

  const slip = () => h("div.slip", {}, [...find("#poster").cloneNode(true).childNodes]);
  for (const button of findAll("[data-print]"))
    button.addEventListener("click", () => {
      const length = button.dataset.print === "slips" ? SLIPS : 0;
      find("#slips").replaceChildren(...Array.from({ length }, slip));
      main.classList.toggle("as-slips", length > 0);
      window.print();
    });
}
