// Runs one function of precompile.py inside Pyodide, since only Pyodide's own Python writes bytecode that it can read.
// Usage: node in-pyodide.mjs FUNCTION FOLDER. The function finds FOLDER at /work.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [name, folder] = process.argv.slice(2);
const trimmed = join(folder, "stdlib.zip");

try {
  const pyodide = await loadPyodide({
    stdLibURL: existsSync(trimmed) ? trimmed : undefined,
    env: { PYTHONNODEBUGRANGES: "1" }, // Tracebacks keep their line numbers. Columns are a quarter of the size.
  });
  pyodide.mountNodeFS("/work", folder);
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"), { filename: "precompile.py" });
  await pyodide.runPythonAsync(`await ${name}()`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error); // Node would print Pyodide's whole source line.
  process.exit(1);
}
