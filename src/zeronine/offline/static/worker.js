// Python's worker. It is joined with Pyodide's own scripts, and started by `python.js`.

// @ts-ignore Pyodide's types need Node's.
import { loadPyodide } from "pyodide/pyodide.mjs";
// @ts-ignore The same.
import { info } from "pyodide/pyodide-lock.json";
// @ts-ignore It has none.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const ALIVE_MS = 1000;

/** @param {Blob} packed @param {string} type */
async function unpackedUrl(packed, type) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return URL.createObjectURL(
    await new Response(stream, { headers: { "content-type": type } }).blob(),
  );
}

/** @param {{machine: Blob, library: Blob}} files @param {MessagePort} port */
export async function start({ machine, library }, port) {
  /** @param {unknown} error */
  const crashed = (error) =>
    port.postMessage(JSON.stringify({ kind: "crashed", cause: String(error) }));
  try {
    const urls = await Promise.all([
      unpackedUrl(machine, "application/wasm"),
      unpackedUrl(library, "application/zip"),
    ]);
    const pyodide = await loadPyodide({
      indexURL: `${urls[0]}#`, // Pyodide adds the machine's file name, which so becomes a fragment.
      stdLibURL: urls[1],
      lockFileContents: { info, packages: {} },
      createPyodideModule,
    });
    urls.forEach((url) => URL.revokeObjectURL(url));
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
