// Python's worker. It is joined with Pyodide's own scripts, and started by `python.js`.

// @ts-ignore Pyodide's types need Node's.
import { loadPyodide } from "pyodide/pyodide.mjs";
// @ts-ignore The same.
import { info } from "pyodide/pyodide-lock.json";
// @ts-ignore It has none.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const ALIVE_MS = 1000;
const QUICKER_MS = 1500;

/** Pyodide fetches its files, and here they come from memory. WebKit gives a file's worker no blobs.
 * @param {Record<string, ArrayBuffer | undefined>} packed by name. Each is let go once it is read.
 * @param {string} [quicker] where the service worker may have the machine unpacked */
function answerFetches(packed, quicker) {
  const fetchForReal = self.fetch.bind(self);
  self.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    const bytes = packed[name];
    delete packed[name];
    if (quicker && name.endsWith(".wasm")) {
      const late = new Promise((resolve) => setTimeout(resolve, QUICKER_MS));
      const kept = await Promise.race([fetchForReal(quicker).catch(() => {}), late]);
      if (kept?.headers.get("content-type") === "application/wasm") return kept;
    }
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "content-type": "application/wasm" } });
  };
}

/** @param {{files: Record<string, ArrayBuffer>, quicker?: string}} given @param {MessagePort} port */
export async function start({ files, quicker }, port) {
  /** @param {unknown} error */
  const crashed = (error) =>
    port.postMessage(JSON.stringify({ kind: "crashed", cause: String(error) }));
  try {
    answerFetches(files, quicker);
    const pyodide = await loadPyodide({
      indexURL: "memory://pyodide/",
      lockFileContents: { info, packages: {} },
      createPyodideModule,
    });
    // All that importing makes is there to stay, so looking for garbage in it is time lost.
    const collector = pyodide.pyimport("gc");
    collector.disable();
    pyodide.pyimport("unpack");
    const bridge = pyodide
      .pyimport("zeronine.offline.bridge")
      .start((/** @type {string} */ text) => port.postMessage(text));
    collector.freeze();
    collector.enable();
    const receive = bridge.receive;
    /** @param {string} text @param {ArrayBuffer} [upload] */
    const pass = (text, upload) => {
      try {
        upload ? receive(text, upload) : receive(text);
      } catch (error) {
        crashed(error);
      }
    };
    const checkAlive = () => pass(JSON.stringify({ kind: "alive?" }));
    checkAlive();
    setInterval(checkAlive, ALIVE_MS);
    port.onmessage = ({ data }) => pass(data.text, data.upload);
  } catch (error) {
    crashed(error);
  }
}
