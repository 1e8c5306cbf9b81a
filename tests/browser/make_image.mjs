// Makes the memory image of a built site with the page's own code. Usage: node make_image.mjs SITE FILE
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { makeImage } from "../../web/engine/python.js";

const [site, file] = process.argv.slice(2);
const folder = `${resolve(site)}/runtime/`;
const read = (/** @type {string} */ name) => readFile(folder + name);

try {
  const image = await makeImage({ folder, read, index: JSON.parse(String(await read("index.json"))) });
  await writeFile(file, new Uint8Array(image));
} catch (error) {
  console.error(error instanceof Error ? error.message : error); // Node would print Pyodide's whole source line.
  process.exit(1);
}
