// Starts Python from the site's runtime/ folder. The tests run this same file under Node.
import { createTar, parseTar, parseTarGzip } from "nanotar";
import { LIBRARY, withFiles } from "./files.js";
import { blocksInUse, memoryOf } from "./sparse.js";

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { PythonFile } from "./files.js"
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

const BYTECODE = ["library.tgz", "engine.tgz"];
const MEMORY = "memory/"; // In the image, each block of memory is a file here, named for its offset.
const OF_THE_INSTALLER = /^micropip\/|\.dist-info\//; // Even its records keep Pyodide from copying its memory.

/** @type {(runtime: Runtime, files: Promise<PythonFile[]>, options?: object) => Promise<PyodideAPI>} */
async function loadInterpreter({ folder, index, read, onStage }, files, options) {
  /** @type {(name: string) => Promise<any>} */
  const load = (name) => read(name).then(() => import(folder + name));
  const loading = Promise.all([load("pyodide.js"), load("pyodide.asm.js")]).then(([{ loadPyodide }, interpreter]) =>
    loadPyodide({
      indexURL: folder,
      createPyodideModule: interpreter.default,
      lockFileContents: { info: index.info, packages: {} },
      packageBaseUrl: folder, // The default is a public CDN.
      ...withFiles(files),
      ...options,
    }),
  );
  const [pyodide] = await Promise.all([loading, files]);
  onStage?.();
  return pyodide;
}

/** A Python in which the engine is installed, and not yet imported. @type {(runtime: Runtime) => Promise<PyodideAPI>} */
async function installEngine(runtime) {
  const { index, read, onStage } = runtime;
  const bytecode = Promise.all(BYTECODE.map(async (name) => parseTarGzip(await read(name)))).then((all) => all.flat());
  const [pyodide, wheel] = await Promise.all([loadInterpreter(runtime, bytecode), read(index.wheel)]);
  pyodide.FS.writeFile(`/tmp/${index.wheel}`, wheel);
  pyodide.runPython("import gc; gc.disable()"); // A start makes many objects and little garbage.
  // What the engine depends on is in the library already.
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:/tmp/${index.wheel}`, { deps: false });
  onStage?.();
  return pyodide;
}

/** @type {(pyodide: PyodideAPI) => Python} */
const withBridge = (pyodide) => ({ pyodide, handle: pyodide.pyimport("breakroom.bridge").handle.copy() });

/** Have the engine speak the language of a compiled catalogue. @type {(python: Python, compiled: ArrayBuffer) => void} */
export const useCatalogue = ({ pyodide }, compiled) =>
  pyodide.pyimport("breakroom.core.words").use_catalogue(pyodide.toPy(new Uint8Array(compiled)));

/** The ordinary start. @type {(runtime: Runtime) => Promise<Python>} */
export async function startPython(runtime) {
  const pyodide = await installEngine(runtime);
  pyodide.runPython("import breakroom.bridge; gc.freeze(); gc.enable()");
  return withBridge(pyodide);
}

/** Everything below a folder of the library. @type {(pyodide: PyodideAPI, folder?: string) => PythonFile[]} */
const filesOf = (pyodide, folder = "") => {
  const { FS } = pyodide;
  const names = FS.readdir(`${LIBRARY}/${folder}`).filter((/** @type {string} */ each) => !each.startsWith("."));
  return names.flatMap((/** @type {string} */ each) => {
    const [name, path] = [folder + each, `${LIBRARY}/${folder}${each}`];
    return FS.isDir(FS.stat(path).mode) ? filesOf(pyodide, `${name}/`) : { name, data: FS.readFile(path) };
  });
};

// What the ordinary start leaves for later costs a restored one nothing. It answers with the files that it has read.
const IMPORT_EVERYTHING = `
import gc, importlib, json, pathlib, sys, breakroom
package = pathlib.Path(breakroom.__file__).parent
for source in sorted(package.rglob("*.py")):
    importlib.import_module(".".join(source.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"))
gc.collect()
gc.freeze()
specs = [vars(module).get("__spec__") for module in sys.modules.values() if isinstance(module, type(sys))]
json.dumps([path for spec in specs if spec and spec.has_location for path in (spec.origin, spec.cached)])
`;

/**
 * A tar archive of the memory of a Python that has imported the engine and answered nothing, and of the files that it
 * may still read. Pyodide cannot copy its memory once micropip has run, so one Python installs and another imports.
 * @type {(runtime: Runtime) => Promise<ArrayBuffer>}
 */
export async function makeImage(runtime) {
  const files = filesOf(await installEngine(runtime)).filter(({ name }) => !OF_THE_INSTALLER.test(name));
  const pyodide = await loadInterpreter(runtime, Promise.resolve(files), { _makeSnapshot: true });
  const heapSize = () => /** @type {any} */ (pyodide)._module.HEAP8.length;
  const restorable = heapSize();
  const imported = new Set(JSON.parse(pyodide.runPython(IMPORT_EVERYTHING)));
  if (heapSize() > restorable) throw new Error("Python's heap has grown, and Pyodide could not restore it.");
  const memory = blocksInUse(pyodide.makeMemorySnapshot()).map(({ offset, data }) => ({ name: MEMORY + offset, data }));
  const unread = files.filter(({ name }) => !imported.has(`${LIBRARY}/${name}`));
  return /** @type {ArrayBuffer} */ (createTar([...memory, ...unread]).buffer);
}

/** Start from what `makeImage` made. @type {(runtime: Runtime, image: ArrayBuffer) => Promise<Python>} */
export async function restorePython(runtime, image) {
  const blocks = parseTar(image, { filter: ({ name }) => name.startsWith(MEMORY) });
  const files = parseTar(image, { filter: ({ name }) => !name.startsWith(MEMORY) });
  const memory = memoryOf(
    blocks.map(({ name, data = new Uint8Array() }) => ({ offset: Number(name.slice(MEMORY.length)), data })),
  );
  const pyodide = await loadInterpreter(runtime, Promise.resolve(files), { _loadSnapshot: memory });
  pyodide.runPython("import random; random.seed()"); // Every start would otherwise draw the same numbers.
  return withBridge(pyodide);
}
