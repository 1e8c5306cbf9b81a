// Starts Python from the site's runtime/ folder. The tests run this same file under Node.

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { FileFacts } from "./integrity.js"
 * @typedef {{ version: string, info: object, wheel: string, files: Record<string, FileFacts> }} RuntimeIndex
 * @typedef {object} Runtime
 * @property {string} folder the address of runtime/ (under Node, its path), ending in a slash
 * @property {RuntimeIndex} index
 * @property {(name: string) => Promise<Uint8Array>} read gives the bytes of a file in that folder
 * @property {() => void} [onStage] called after each of the `STAGES`
 * @typedef {{ pyodide: PyodideAPI, handle: (request: string) => string }} Python
 */

export const STAGES = 3;

/** @type {(runtime: Runtime, options?: object) => Promise<PyodideAPI>} */
async function loadInterpreter({ folder, index, read, onStage }, options) {
  /** @type {(name: string) => Promise<any>} */
  const load = (name) => read(name).then(() => import(folder + name));
  const [{ loadPyodide }, interpreter] = await Promise.all([load("pyodide.js"), load("pyodide.asm.js")]);
  const pyodide = await loadPyodide({
    indexURL: folder,
    stdLibURL: `${folder}stdlib.zip`,
    createPyodideModule: interpreter.default,
    lockFileContents: { info: index.info, packages: {} },
    packageBaseUrl: folder, // The default is a public CDN.
    ...options,
  });
  onStage?.();
  return pyodide;
}

/** @type {(pyodide: PyodideAPI) => Python} */
const withBridge = (pyodide) => ({ pyodide, handle: pyodide.pyimport("breakroom.bridge").handle.copy() });

/** The ordinary start. @type {(runtime: Runtime) => Promise<Python>} */
export async function startPython(runtime) {
  const { index, read, onStage } = runtime;
  const pyodide = await loadInterpreter(runtime);
  pyodide.FS.writeFile("/lib/micropip.zip", await read("micropip.zip"));
  pyodide.FS.writeFile(`/tmp/${index.wheel}`, await read(index.wheel));
  // A start makes many objects and little garbage, so collecting can wait.
  pyodide.runPython("import gc, sys; gc.disable(); sys.path.append('/lib/micropip.zip')");
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${index.wheel}`);
  onStage?.();
  pyodide.runPython("import breakroom.bridge; gc.freeze(); gc.enable()");
  return withBridge(pyodide);
}

// Pyodide cannot copy its memory once micropip has run, so zipfile installs the wheel here.
const PREPARE_IMAGE = `
import importlib, json, site, zipfile
[folder] = site.getsitepackages()
with zipfile.ZipFile("/tmp/engine.whl") as wheel:
    paths = [wheel.extract(name, folder) for name in wheel.namelist()]
importlib.invalidate_caches()
import breakroom.bridge, breakroom.games
breakroom.bridge.all_commands()  # What the ordinary start leaves for later costs nothing here.
for game in breakroom.games.GAMES.values():
    game.computer()
json.dumps(paths)
`;

/**
 * A memory image of a Python that has imported the engine and answered nothing. The installed files are not in
 * Python's memory, so they come first: a line of JSON that gives their paths and sizes, and then their bytes.
 * @type {(runtime: Runtime) => Promise<Blob>}
 */
export async function makeImage(runtime) {
  const pyodide = await loadInterpreter(runtime, { _makeSnapshot: true });
  const heapSize = () => /** @type {any} */ (pyodide)._module.HEAP8.length;
  const restorable = heapSize();
  pyodide.FS.writeFile("/tmp/engine.whl", await runtime.read(runtime.index.wheel));
  /** @type {string[]} */
  const paths = JSON.parse(pyodide.runPython(PREPARE_IMAGE));
  if (heapSize() > restorable) throw new Error("Python's heap has grown, and Pyodide could not restore it.");
  const files = paths.map((path) => pyodide.FS.readFile(path));
  const listing = JSON.stringify(paths.map((path, at) => [path, files[at].length]));
  const padding = new Uint8Array(-new Blob([listing, "\n", ...files]).size & 3); // Pyodide reads whole words.
  return new Blob([listing, "\n", ...files, padding, /** @type {any} */ (pyodide.makeMemorySnapshot())]);
}

/** Start from what `makeImage` made. @type {(runtime: Runtime, image: Uint8Array) => Promise<Python>} */
export async function restorePython(runtime, image) {
  let end = image.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const listing = JSON.parse(new TextDecoder().decode(image.subarray(0, end)));
  const files = listing.map(([, size]) => {
    end += size;
    return image.subarray(end - size, end);
  });
  const pyodide = await loadInterpreter(runtime, { _loadSnapshot: image.subarray(end + (-end & 3)) });
  const paths = listing.map(([path]) => path);
  for (const folder of new Set(paths.map(pyodide.PATH.dirname))) pyodide.FS.mkdirTree(folder);
  for (const [at, path] of paths.entries()) pyodide.FS.writeFile(path, files[at]);
  pyodide.runPython("import random; random.seed()"); // Every start would otherwise draw the same numbers.
  return withBridge(pyodide);
}
