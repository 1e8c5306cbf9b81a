// Starts Python from the site's runtime/ folder. The tests run this same file under Node.

/**
 * @import { FileFacts } from "./integrity.js"
 * @typedef {{ version: string, info: object, wheel: string, files: Record<string, FileFacts> }} RuntimeIndex
 */

/**
 * @param {string} folder the address of runtime/ (under Node, its path), ending in a slash
 * @param {RuntimeIndex} index
 * @param {(name: string) => Promise<Uint8Array>} read gives the bytes of a file in that folder
 * @param {() => void} [onStage] called after each of the `STAGES`
 */
export async function startPython(folder, index, read, onStage = () => {}) {
  /** @type {(name: string) => Promise<any>} */
  const load = (name) => read(name).then(() => import(folder + name));
  const [{ loadPyodide }, interpreter] = await Promise.all([load("pyodide.js"), load("pyodide.asm.js")]);
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loadPyodide({
    indexURL: folder,
    stdLibURL: `${folder}stdlib.zip`,
    createPyodideModule: interpreter.default,
    lockFileContents: { info: index.info, packages: {} },
    packageBaseUrl: folder, // The default is a public CDN.
  });
  onStage();

  pyodide.FS.writeFile("/lib/micropip.zip", await read("micropip.zip"));
  pyodide.FS.writeFile(`/tmp/${index.wheel}`, await read(index.wheel));
  pyodide.runPython("import sys; sys.path.append('/lib/micropip.zip')");
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${index.wheel}`);
  onStage();

  /** @type {(request: string) => string} */
  const handle = pyodide.pyimport("breakroom.bridge").handle.copy();
  onStage();
  return { pyodide, handle };
}

export const STAGES = 3;
