// Python's worker. It is joined with Pyodide's own scripts, and started by `python.js`.

// @ts-ignore Pyodide's types need Node's.
import { loadPyodide } from "pyodide/pyodide.mjs";
// @ts-ignore The same.
import { info } from "pyodide/pyodide-lock.json";
// @ts-ignore It has none.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const ALIVE_MS = 1000;

/** Pyodide fetches its files, and here they come from memory. WebKit gives a file's worker no blobs.
 * @param {Record<string, ArrayBuffer | undefined>} packed by name. Each is let go once it is read. */
function answerFetches(packed) {
  self.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    const stream = new Response(packed[name]).body?.pipeThrough(new DecompressionStream("gzip"));
    delete packed[name];
    return new Response(stream, { headers: { "content-type": "application/wasm" } });
  };
}

/** @param {Record<string, ArrayBuffer>} files @param {MessagePort} port */
export async function start(files, port) {
  /** @param {unknown} error */
  const crashed = (error) =>
    port.postMessage(JSON.stringify({ kind: "crashed", cause: String(error) }));
  try {
    answerFetches(files);
    const pyodide = await loadPyodide({
      indexURL: "memory://pyodide/",
      lockFileContents: { info, packages: {} },
      createPyodideModule,
    });
    const bridge = pyodide
      .pyimport("zeronine.offline.bridge")
      .start((/** @type {string} */ text) => port.postMessage(text));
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
