// Runs Python on the very files of a built site, started by the page's own code. pytest is not shipped, hence this.
// Usage: node tests/shipped/run.mjs SITE MODULE [ARGUMENT ...], which calls the module's `main`.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { startPython } from "../../web/engine/python.js";

const [site, module, ...rest] = process.argv.slice(2);
const root = pathToFileURL(`${resolve(site)}/`);
const read = (/** @type {string} */ name) => readFile(new URL(`runtime/${name}`, root));

try {
  const index = JSON.parse(String(await read("index.json")));
  const { pyodide } = await startPython({ folder: `${resolve(site)}/runtime/`, index, read });
  pyodide.mountNodeFS("/checkout/tests", fileURLToPath(new URL("..", import.meta.url)));
  pyodide.runPython("import sys; sys.path.append('/checkout'); sys.dont_write_bytecode = True");
  pyodide.pyimport(module).main(...rest);
} catch (error) {
  console.error(error instanceof Error ? error.message : error); // Node would print Pyodide's whole source line.
  process.exit(1);
}
