// Fetches the runtime's files, counting their bytes and checking each against the hash that the build recorded.
import { EngineError } from "./error.js";
import { isIntact, readCounting } from "./integrity.js";

/** @import { FileFacts } from "./integrity.js" */
/** @import { RuntimeIndex } from "./python.js" */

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
 * @param {(count: number) => void} [onBytes]
 */
export async function check(name, response, facts, onBytes) {
  const data = await readCounting(response, onBytes).catch(() => null);
  if (!data) throw fault(name, "could not be downloaded");
  if (!(await isIntact(data, facts))) throw fault(name, "is damaged");
  return new Uint8Array(data);
}
