// Compiles Python for Pyodide, which only Pyodide's own Python can do: node compile.mjs FOLDER

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// The first makes a build repeatable. The second keeps line numbers, but not columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", process.argv[2]);
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
