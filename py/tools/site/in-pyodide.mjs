// Runs one function of precompile.py inside Pyodide, since only Pyodide's own Python writes bytecode that it can read.
// Usage: node in-pyodide.mjs FUNCTION FOLDER. The function finds FOLDER at /work.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseTarGzip } from "nanotar";
import { loadPyodide } from "pyodide";
import { withFiles } from "../../../web/engine/files.js";

const [name, folder] = process.argv.slice(2);
const trimmed = join(folder, "library.tgz");

try {
  const library = existsSync(trimmed) ? withFiles(parseTarGzip(readFileSync(trimmed))) : undefined;
  const pyodide = await loadPyodide({
    ...library,
    // Tracebacks keep their line numbers. Columns are a quarter of the size.
    env: { ...library?.env, PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.mountNodeFS("/work", folder);
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"), { filename: "precompile.py" });
  await pyodide.runPythonAsync(`await ${name}()`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error); // Node would print Pyodide's whole source line.
  process.exit(1);
}
