// The site's own files: from the one file, the browser's cache or the network. Only whole ones count.

/** @import { Site, SiteFile } from "./types.js" */

const STALLED_MS = 20000;

/** The service worker uses the same one. */
const cacheName = () => `zeronine ${new URL(".", location.href).pathname}`;

export class Files {
  /** @param {Site} site */
  constructor(site) {
    this.files = site.files;
    // The page that holds them is about to be replaced.
    this.embedded = [...document.querySelectorAll("[data-name]")];
    /** Those that did not come whole, and so may be wrong in the browser's own cache too. */
    this.doubted = new Set();
  }

  /** @param {string} name @param {(bytes: number) => void} [onProgress] @returns {Promise<ArrayBuffer>} */
  async get(name, onProgress = () => {}) {
    const file = this.files[name];
    const blob = file.url ? await this.fetched(file.url, file, onProgress) : await this.held(name);
    onProgress(file.size);
    return blob.arrayBuffer();
  }

  areServedLocally() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch {
      return false; // On plain HTTP there is none, and where storage is blocked it throws.
    }
  }

  /** @param {string} name */
  async held(name) {
    const holder = this.embedded.find((each) => each.getAttribute("data-name") === name);
    const [address, { size }] = [holder?.getAttribute("href"), this.files[name]];
    const blob = address
      ? await (await fetch(address)).blob()
      : new Blob([fromSevens(holder?.textContent ?? "").subarray(0, size)]);
    if (blob.size !== size) throw new Error(`${name} is cut short.`);
    return blob;
  }

  /** @param {string} url @param {SiteFile} file @param {(bytes: number) => void} onProgress */
  async fetched(url, file, onProgress) {
    // There is none on plain HTTP, or where storage is blocked.
    const cache = await Promise.resolve()
      .then(() => caches.open(cacheName()))
      .catch(() => undefined);
    const kept = await cache
      ?.match(url)
      .then((found) => found?.blob())
      .catch(() => undefined);
    if (kept?.size === file.size) return kept;
    if (kept) await cache?.delete(url);
    const mode = this.doubted.has(url) ? "reload" : "default";
    this.doubted.add(url);
    const blob = await download(url, mode, onProgress);
    if (!(await isWhole(blob, file))) throw new Error(`${url} did not come whole.`);
    await cache?.put(url, new Response(blob)).catch(() => {});
    return blob;
  }
}

/** Each character holds seven bits: see `scripts/static_site/sevens.py`. @param {string} text */
function fromSevens(text) {
  const bytes = new Uint8Array(Math.floor((text.length * 7) / 8));
  for (let place = 0; place < bytes.length; place++) {
    const first = place + ((place / 7) | 0);
    const used = place % 7;
    bytes[place] =
      (text.charCodeAt(first) << (used + 1)) | ((text.charCodeAt(first + 1) & 127) >> (6 - used));
  }
  return bytes;
}

/** @param {string} url @param {RequestCache} cache @param {(bytes: number) => void} onProgress */
async function download(url, cache, onProgress) {
  const control = new AbortController();
  const wait = () => setTimeout(() => control.abort(), STALLED_MS);
  let timer = wait();
  try {
    const response = await fetch(url, { cache, signal: control.signal });
    if (!response.ok || !response.body) throw new Error(`${url} gave ${response.status}.`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let bytes = 0, read; !(read = await reader.read()).done;) {
      clearTimeout(timer);
      timer = wait();
      chunks.push(read.value);
      onProgress((bytes += read.value.length));
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Blob} blob @param {SiteFile} file */
async function isWhole(blob, { size, sha256 }) {
  if (blob.size !== size || !crypto.subtle) return blob.size === size;
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === sha256;
}

/** For so long, or until the network is back. @param {number} ms */
export function beforeTryingAgain(ms) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    window.addEventListener("online", resolve, { once: true });
  });
}

/** Into the browser's downloads. @param {string} name @param {Blob} blob */
export function save(name, blob) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
