// Puts files into Python's file system before it starts. The build runs this same file under Node.
//
// Bytecode travels in gzipped tar archives and is unpacked here, not by `zipimport` or inside the wheel. Python takes
// 0.7 ms to unpack a file, so leaving the bytecode to it made a start 11% longer, and the site 0.2 MB larger.

/** @import { PyodideAPI } from "pyodide" */
/** @typedef {{ name: string, data?: Uint8Array }} PythonFile `name` is its path in the library's folder */

export const LIBRARY = "/lib/python3.14";

/** Options for `loadPyodide` that give Python these files as its whole library. @param {Promise<PythonFile[]>} files */
export const withFiles = (files) => ({
  stdLibURL: "data://,", // An empty file. With no address, Pyodide would fetch its own library.
  env: { PYTHONPATH: LIBRARY },
  /** @type {(FS: PyodideAPI["FS"]) => Promise<void>} */
  async fsInit(FS) {
    const folders = new Set();
    // The caller reports a failure. Python is left waiting, since it would crash without its library.
    for (const { name, data = new Uint8Array() } of await files.catch(() => new Promise(() => {}))) {
      const path = `${LIBRARY}/${name}`;
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (!folders.has(folder)) FS.mkdirTree(folder);
      folders.add(folder);
      FS.writeFile(path, data);
    }
  },
});
