// Fetches the runtime's files, counting their bytes and checking each against the hash that the build recorded.
import { EngineError } from "./error.js";

/** @import { FileFacts, RuntimeIndex } from "./python.js" */

/** @type {(name: string, problem: string) => EngineError} */
const fault = (name, problem) => new EngineError("runtime", `The file runtime/${name} ${problem}.`);

/** @type {(folder: string, name: string) => Promise<Response>} */
export async function request(folder, name) {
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
 * @param {string} name
 * @param {Response} response
 * @param {FileFacts} facts
 * @param {(count: number) => void} [onBytes] leave it out for a cached file, which is quicker to read in one piece
 */
export async function check(name, response, facts, onBytes) {
  const whole = onBytes ? counted(response, onBytes) : response;
  const data = await whole.arrayBuffer().catch(() => null);
  if (!data) throw fault(name, "could not be downloaded");
  if (!(await isIntact(data, facts))) throw fault(name, "is damaged");
  return new Uint8Array(data);
}

/** @type {(response: Response, onBytes: (count: number) => void) => Response} */
function counted(response, onBytes) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter));
}

/** @type {(data: ArrayBuffer, facts: FileFacts) => Promise<boolean>} */
async function isIntact(data, { size, sha256 }) {
  if (data.byteLength !== size) return false;
  if (!crypto.subtle) return true; // A page served over plain HTTP has no hash function.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}
