// Keeps one Python running in a worker, and starts another if it dies. Nothing asked is forgotten.

import { beforeTryingAgain } from "./files.js";

/** @import { Files } from "./files.js" */
/** @import { Storage } from "./storage.js" */
/** @import { Asked, FromPython, Reply, ToPython } from "./types.js" */
/** @import { View } from "../../pages/static/board/types.js" */

/**
 * @typedef {{state: "fetching" | "stopped", share: number} | {state: "starting" | "ready" | "hopeless"}} Progress
 */

const PARTS = ["worker.bin", "machine.bin", "library.bin", "styles.json"];
const SECONDS_TO_START = 120;
const SECONDS_OF_SILENCE = 15;
const MOST_TRIES = 3;

// An address has a limit to its length, so this much starts the worker and the rest is sent to it.
// From a file, WebKit can import no blob.
const BOOTSTRAP = `onmessage = async ({ data, ports: [port] }) => {
  try {
    const packed = new Response(data.code).body;
    const code = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).text();
    const { start } = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })))
      .catch(() => import("data:text/javascript;charset=utf-8," + encodeURIComponent(code)));
    start(data, port);
  } catch (error) {
    port.postMessage(JSON.stringify({ kind: "crashed", cause: String(error) }));
  }
};`;

/** From a file, Chrome starts a module only by a `data:` address. */
function newWorker() {
  const url =
    location.protocol === "file:"
      ? `data:text/javascript,${encodeURIComponent(BOOTSTRAP)}`
      : URL.createObjectURL(new Blob([BOOTSTRAP], { type: "text/javascript" }));
  return new Worker(url, { type: "module", name: "python" });
}

export class Python {
  /** @param {Files} files @param {Storage} storage @param {(progress: Progress) => void} onProgress
   * @param {(styles: Record<string, string>) => void} onStyles those that only Python's pages need */
  constructor(files, storage, onProgress, onStyles) {
    this.files = files;
    this.storage = storage;
    this.onProgress = onProgress;
    this.onStyles = onStyles;
    this.isReady = false;
    this.lastId = 0;
    this.failedStarts = 0;
    this.silentSeconds = 0;
    /** It doubles with each restart, in case this device is only slow. */
    this.patience = SECONDS_OF_SILENCE;
    /** @type {{worker: Worker, port: MessagePort} | undefined} */
    this.running = undefined;
    /** @type {Map<number, {message: ToPython, upload?: ArrayBuffer, tries: number, resolve: (reply: Reply) => void, reject: (error: Error) => void}>} */
    this.requests = new Map();
    /** @type {Map<number, {message: ToPython, show: (view: View) => void}>} */
    this.watches = new Map();
    storage.otherTabs.onmessage = () => this.isReady && this.post({ kind: "changed" });
    // Ticks are counted, not time, so that a device that has slept is not taken for a dead worker.
    setInterval(() => {
      const most = this.isReady ? this.patience : SECONDS_TO_START;
      if (!this.running || ++this.silentSeconds <= most) return;
      this.patience *= 2;
      this.restart("no answer");
    }, 1000);
  }

  /** It fails only if Python dies each time that it is asked.
   * @param {Asked} asked @param {ArrayBuffer} [upload] @returns {Promise<Reply>} */
  ask(asked, upload) {
    const id = ++this.lastId;
    /** @type {ToPython} */
    const message = {
      kind: "request",
      id,
      asked: { ...asked, languages: navigator.languages.join() },
    };
    this.post(message, upload);
    return new Promise((resolve, reject) =>
      this.requests.set(id, { message, upload, tries: 0, resolve, reject }),
    );
  }

  /** @param {string} address @param {string} language @param {(view: View) => void} show
   * @returns {() => void} which stops watching */
  watch(address, language, show) {
    const id = ++this.lastId;
    /** @type {ToPython} */
    const message = { kind: "watch", id, address, language };
    this.watches.set(id, { message, show });
    this.post(message);
    return () => this.watches.delete(id) && this.post({ kind: "unwatch", id });
  }

  /** A port keeps messages until Python listens. @param {ToPython} message @param {ArrayBuffer} [upload] */
  post(message, upload, port = this.running?.port) {
    port?.postMessage({ text: JSON.stringify(message), upload });
  }

  async start() {
    const worker = newWorker(); // It takes a moment, and so do the files.
    const parts = await this.fetchParts();
    if (!parts) return this.onProgress({ state: "hopeless" });
    this.onProgress({ state: "starting" });
    const [code, machine, library, styles] = parts;
    this.onStyles(JSON.parse(new TextDecoder().decode(styles)));
    const { port1: port, port2 } = new MessageChannel();
    this.running = { worker, port };
    this.silentSeconds = 0;
    worker.onerror = (error) => this.restart(error.message);
    port.onmessage = ({ data }) => this.hear(JSON.parse(data), port);
    const files = { "pyodide.asm.wasm": machine, "python_stdlib.zip": library };
    worker.postMessage({ code, files, quicker: this.quickerMachine() }, [port2, ...parts]);
    for (const { message } of this.watches.values()) this.post(message);
    for (const { message, upload } of this.requests.values()) this.post(message, upload);
  }

  /** See `UNPACKED` in `service_worker.js`. After a failed start, it is not trusted. */
  quickerMachine() {
    const { url } = this.files.files["machine.bin"];
    if (!url || this.failedStarts || !this.files.areServedLocally()) return undefined;
    return new URL(url.replace(/bin$/, "wasm"), location.href).href;
  }

  /** Until they come. Nothing, if they are in a file that is damaged. */
  async fetchParts() {
    const total = PARTS.reduce((sum, name) => sum + this.files.files[name].size, 0);
    const got = PARTS.map(() => 0);
    const share = () => got.reduce((sum, bytes) => sum + bytes) / total;
    /** @type {ArrayBuffer[]} */
    const parts = [];
    for (let failures = 0; ; failures++) {
      const tries = PARTS.map(async (name, place) => {
        parts[place] ??= await this.files.get(name, (bytes) => {
          got[place] = bytes;
          this.onProgress({ state: "fetching", share: share() });
        });
      });
      if ((await Promise.allSettled(tries)).every((each) => each.status === "fulfilled"))
        return parts;
      if (!this.files.files[PARTS[0]].url) return undefined;
      this.onProgress({ state: "stopped", share: share() });
      await beforeTryingAgain(Math.min(1000 * 2 ** failures, 15000));
    }
  }

  /** @param {FromPython} message @param {MessagePort} port */
  async hear(message, port) {
    this.silentSeconds = 0;
    if (message.kind === "crashed") return this.restart(message.cause);
    if (message.kind === "view") return this.watches.get(message.id)?.show(message.view);
    if (message.kind === "store") {
      const result = await this.storage.call(message.method, message.arguments);
      return this.post({ kind: "stored", id: message.id, result }, undefined, port);
    }
    if (message.kind === "reply") {
      this.requests.get(message.id)?.resolve(message.reply);
      this.requests.delete(message.id);
    } else if (!this.isReady) {
      this.isReady = true;
      this.failedStarts = 0;
      this.onProgress({ state: "ready" });
    }
  }

  /** Asking again is safe: a move or an answer that is stored already is known by its id.
   * @param {string} cause */
  restart(cause) {
    if (!this.running) return;
    console.warn(`restarting Python: ${cause}`);
    const { worker, port } = this.running;
    worker.onerror = port.onmessage = null;
    worker.terminate();
    this.running = undefined;
    if (!this.isReady && ++this.failedStarts >= MOST_TRIES)
      return this.onProgress({ state: "hopeless" });
    for (const [id, request] of this.isReady ? this.requests : [])
      if (++request.tries >= MOST_TRIES && this.requests.delete(id))
        request.reject(new Error(cause));
    this.isReady = false;
    this.start();
  }
}
