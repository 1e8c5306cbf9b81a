// Fetches the runtime's files, counting their bytes and checking each against the hash that the build recorded.
import { EngineError } from "./error.js";

/** @import { FileFacts, RuntimeIndex } from "./python.js" */
/** @typedef {{ response: Promise<Response>, bytes: Promise<Uint8Array> }} Download */

/** @type {(name: string, problem: string) => EngineError} */
const fault = (name, problem) => new EngineError("runtime", `The file runtime/${name} ${problem}.`);

/** @type {(folder: string, name: string) => Promise<Response>} */
async function request(folder, name) {
  const response = await fetch(folder + name, { cache: "no-cache" }).catch(() => null);
  if (!response) throw fault(name, "could not be downloaded");
  if (!response.ok) throw fault(name, `is missing (error ${response.status})`);
  return response;
}

/** @type {(folder: string) => Promise<RuntimeIndex>} */
export async function fetchIndex(folder) {
  const index = await (await request(folder, "index.json")).json().catch(() => null);
  if (!index?.files) throw fault("index.json", "is damaged");
  return index;
}

/**
 * `response` comes early, so that WebAssembly compiles while it arrives; `bytes` settles once the file is checked.
 * @type {(folder: string, name: string, facts: FileFacts, onBytes: (count: number) => void) => Download}
 */
export function download(folder, name, facts, onBytes) {
  const response = request(folder, name);
  const bytes = response.then(async (arrived) => {
    const data = await readCounting(arrived.clone(), onBytes).catch(() => null);
    if (!data) throw fault(name, "could not be downloaded");
    if (!(await isIntact(data, facts))) throw fault(name, "is damaged");
    return data;
  });
  return { response, bytes };
}

/** @type {(response: Response, onBytes: (count: number) => void) => Promise<Uint8Array<ArrayBuffer>>} */
async function readCounting(response, onBytes) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

/** @type {(data: Uint8Array<ArrayBuffer>, facts: FileFacts) => Promise<boolean>} */
async function isIntact(data, { size, sha256 }) {
  if (data.length !== size) return false;
  if (!crypto.subtle) return true; // A page served over plain HTTP has no hash function.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

/**
 * Pyodide fetches its WebAssembly and library by itself. Answer it from the downloads under way, so that each file
 * travels once, and mend the WebAssembly's type, without which Pyodide hangs.
 * @type {(folder: string, downloads: Map<string, Download>) => void}
 */
export function answerFetches(folder, downloads) {
  globalThis.fetch = async (address) => {
    const name = String(address).slice(folder.length);
    const response = await downloads.get(name)?.response;
    if (!response) throw new TypeError(`The engine has no file ${address}.`);
    const wasm = "application/wasm";
    const mistyped = name.endsWith(".wasm") && response.headers.get("Content-Type") !== wasm;
    return mistyped ? new Response(response.body, { headers: { "Content-Type": wasm } }) : response;
  };
}
