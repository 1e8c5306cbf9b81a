// Downloads the runtime and starts Python in the worker, and explains a failure that Pyodide would sit on in silence.
import { check, fetchIndex, request } from "./downloads.js";
import { EngineError, messageOf } from "./error.js";
import { STAGES, startPython } from "./python.js";

/**
 * @typedef {object} Origin
 * @property {string | undefined} version of the page
 * @property {boolean} cached whether the service worker, which checks all that it stores, is serving the files
 */

const WASM = "pyodide.asm.wasm";
const DOWNLOAD_SHARE = 0.7; // Of the progress bar; Python's own start is the rest.

/** @type {(origin: Origin, onProgress: (fraction: number) => void) => Promise<(request: string) => string>} */
export async function boot({ version, cached }, onProgress) {
  const folder = new URL("../../runtime/", import.meta.url).href;
  const index = await fetchIndex(folder);
  if (version && index.version !== version) {
    throw new EngineError("runtime", "The file runtime/index.json belongs to another version of this page.");
  }
  const names = Object.keys(index.files);
  const responses = Object.fromEntries(names.map((name) => [name, request(folder, name)]));
  const toCheck = names.filter((name) => !(cached && name === WASM)); // Hashing it again is a tenth of a warm start.
  const total = toCheck.reduce((sum, name) => sum + index.files[name].size, 0);

  let fraction = 0;
  const advance = (/** @type {number} */ more) => {
    fraction = Math.min(1, fraction + more);
    onProgress(fraction);
  };
  const onBytes = (/** @type {number} */ count) => advance((DOWNLOAD_SHARE * count) / total);
  const contents = new Map(toCheck.map((name) => [name, check(name, responses[name], index.files[name], onBytes)]));
  const checked = Promise.all([...Object.values(responses), ...contents.values()]);

  const restore = answerFetches(folder, responses);
  const refused = watchCompilation();
  const read = async (/** @type {string} */ name) => (await contents.get(name)) ?? new Uint8Array();
  const started = startPython(folder, index, read, () => advance((1 - DOWNLOAD_SHARE) / STAGES));
  try {
    const [{ handle }] = await Promise.race([Promise.all([started, checked]), refused]);
    restore();
    return handle;
  } catch (error) {
    restore();
    await checked; // A damaged file explains the failure better than Pyodide can.
    if (!contents.has(WASM)) await check(WASM, request(folder, WASM), index.files[WASM], () => advance(0));
    throw error;
  }
}

/**
 * Answer Pyodide's own requests from ours, so that each file travels once, and mend the WebAssembly's content type.
 * @type {(folder: string, responses: Record<string, Promise<Response>>) => () => void} returns the way to stop
 */
function answerFetches(folder, responses) {
  const { fetch } = globalThis;
  globalThis.fetch = async (address) => {
    const name = String(address).slice(folder.length);
    const response = await (responses[name] ?? fetch(address));
    const type = "application/wasm";
    const mistyped = name === WASM && response.headers.get("Content-Type") !== type;
    return mistyped ? new Response(response.body, { headers: { "Content-Type": type } }) : response;
  };
  return () => {
    globalThis.fetch = fetch;
  };
}

/**
 * Rejects if the browser refuses the WebAssembly. Pyodide would only log that, and wait for ever.
 * @returns {Promise<never>}
 */
function watchCompilation() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiateStreaming(source, imports);
      instance.catch((error) => {
        const kind = error instanceof WebAssembly.CompileError ? "no-wasm" : "runtime";
        reject(new EngineError(kind, `This browser could not run the engine's WebAssembly: ${messageOf(error)}`));
      });
      return instance;
    };
  });
}
