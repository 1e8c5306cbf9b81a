// Fetches the runtime's files, counting their bytes and checking each against the hash that the build recorded.
import { say } from "../ui/words.js";
import { EngineError } from "./error.js";
import { isIntact, readCounting } from "./integrity.js";

/** @import { FileFacts } from "./integrity.js" */
/** @import { RuntimeIndex } from "./python.js" */

/** @type {(name: string) => EngineError} */
const unreachable = (name) =>
  new EngineError("runtime", say("The file runtime/{name} could not be downloaded.", { name }));
/** @type {(name: string, status: number) => EngineError} */
const missing = (name, status) =>
  new EngineError("runtime", say("The file runtime/{name} is missing (error {status}).", { name, status }));
/** @type {(name: string) => EngineError} */
const damaged = (name) => new EngineError("runtime", say("The file runtime/{name} is damaged.", { name }));

/** @type {(folder: string, name: string) => Promise<Response>} */
export async function request(folder, name) {
  const response = await fetch(folder + name, { cache: "no-cache" }).catch(() => null);
  if (!response) throw unreachable(name);
  if (!response.ok) throw missing(name, response.status);
  return response;
}

/** @type {(folder: string) => Promise<RuntimeIndex>} */
export async function fetchIndex(folder) {
  const index = await (await request(folder, "index.json")).json().catch(() => null);
  if (!index?.files) throw damaged("index.json");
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
  if (!data) throw unreachable(name);
  if (!(await isIntact(data, facts))) throw damaged(name);
  return new Uint8Array(data);
}
