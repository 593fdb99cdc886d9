// Keeps one version of the site on the device. Every file is named for its content, so two versions
// cannot be mixed. A new one is fetched whole, and then waits until no page uses the old.

/** The builder puts this first. @type {{page: string, files: Record<string, string>}} */
const VERSION = Reflect.get(self, "VERSION");
/** @type {any} The types of a service worker cannot be had beside those of a page. */
const worker = self;

const FOLDER = new URL(".", location.href);
const FILES = new Map(
  Object.entries(VERSION.files).map(([name, sha256]) => [new URL(name, FOLDER).href, sha256]),
);

/** Python's machine, unpacked. Chrome keeps its compiled code only if it is fetched in this form. */
const PACKED = [...FILES.keys()].find((url) => /machine-\w+\.bin$/.test(url)) ?? "";
const UNPACKED = PACKED.replace(/bin$/, "wasm");

const openCache = () => caches.open(`zeronine ${FOLDER.pathname}`);

async function fetchMissing() {
  const cache = await openCache();
  for (const [url, sha256] of FILES) {
    if (await cache.match(url)) continue;
    const integrity = `sha256-${sha256}`;
    const response = await fetch(url, { integrity }).catch(() =>
      fetch(url, { integrity, cache: "reload" }),
    );
    if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
    await cache.put(url, response);
  }
  if (await cache.match(UNPACKED)) return;
  const machine = (await cache.match(PACKED))?.body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  await cache.put(UNPACKED, new Response(machine, { headers })).catch(() => {}); // It only saves time.
}

async function dropOthers() {
  const cache = await openCache();
  for (const request of await cache.keys())
    if (!FILES.has(request.url) && request.url !== UNPACKED) await cache.delete(request);
}

/** @param {Request} request */
async function thePage(request) {
  const kept = await (await openCache()).match(new URL(VERSION.page, FOLDER));
  return kept
    ? new Response(kept.body, { headers: { "content-type": "text/html; charset=utf-8" } })
    : fetch(request);
}

/** @param {string} question */
async function answer(question) {
  if (question === "complete?")
    return fetchMissing().then(
      () => true,
      () => false,
    );
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = pages.filter((/** @type {{url: string}} */ page) => isThePage(page.url));
  if (ours.length <= 1) worker.skipWaiting();
  return ours.length <= 1;
}

/** @param {string} url */
function isThePage(url) {
  return [FOLDER.pathname, `${FOLDER.pathname}index.html`].includes(new URL(url).pathname);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(fetchMissing()));

worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(dropOthers().then(() => worker.clients.claim())),
);

worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(answer(event.data).then((reply) => event.ports[0].postMessage(reply))),
);

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate" && isThePage(request.url)) event.respondWith(thePage(request));
  else if (request.url === UNPACKED)
    event.respondWith(
      openCache().then(async (cache) => (await cache.match(UNPACKED)) ?? Response.error()),
    );
  else if (FILES.has(request.url))
    event.respondWith(
      openCache().then(async (cache) => (await cache.match(request.url)) ?? fetch(request)),
    );
});

export {};
