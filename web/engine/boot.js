// Downloads the runtime and starts Python in the worker, and explains a failure that Pyodide would sit on in silence.
import { say } from "../ui/words.js";
import { check, fetchIndex, request } from "./downloads.js";
import { EngineError, messageOf } from "./error.js";
import { STAGES } from "./python.js";
import { avoidWasmTrampoline } from "./trampoline.js";

/**
 * @import { Runtime } from "./python.js"
 * @typedef {object} Origin
 * @property {string} root the address of the site's folder
 * @property {string | undefined} version of the page
 * @property {boolean} cached whether the service worker, which checks all that it stores, is serving the files
 */

const WASM = "pyodide.asm.wasm";
const CODE = /\.(js|wasm)$/;
const DOWNLOAD_SHARE = 0.7; // Of the progress bar; Python's own start is the rest.

/** @type {<T>(origin: Origin, start: (runtime: Runtime) => Promise<T>, onProgress?: (fraction: number) => void) => Promise<T>} */
export async function boot({ root, version, cached }, start, onProgress) {
  const folder = `${root}runtime/`;
  const index = await fetchIndex(folder);
  if (version && index.version !== version) {
    throw new EngineError("runtime", say("The file runtime/index.json belongs to another version of this page."));
  }
  const names = Object.keys(index.files);
  const total = names.reduce((sum, name) => sum + index.files[name].size, 0);

  let fraction = 0;
  const advance = (/** @type {number} */ more) => {
    fraction = Math.min(1, fraction + more);
    onProgress?.(fraction);
  };
  const downloadShare = cached ? 0 : DOWNLOAD_SHARE;
  const onBytes = cached ? undefined : (/** @type {number} */ count) => advance((downloadShare * count) / total);
  const wasm = request(folder, WASM);
  const download = async (/** @type {string} */ name) => {
    const response = name === WASM && !cached ? (await wasm).clone() : await request(folder, name);
    return check(name, response, index.files[name], onBytes);
  };
  // From the network, everything is fetched at once. From the cache, only what this start asks for is.
  const contents = new Map(cached ? [] : names.map((name) => [name, download(name)]));
  const checked = Promise.all([wasm, ...contents.values()]);
  // Reading cached code twice is a tenth of a warm start, so it is checked only if the start fails.
  const read = async (/** @type {string} */ name) =>
    contents.get(name) ?? (CODE.test(name) ? new Uint8Array() : download(name));
  const restore = answerWithWasm(folder + WASM, wasm);
  avoidWasmTrampoline();
  const refused = watchCompilation();
  const started = start({ folder, index, read, onStage: () => advance((1 - downloadShare) / STAGES) });
  try {
    const [result] = await Promise.race([Promise.all([started, checked]), refused]);
    restore();
    return result;
  } catch (error) {
    restore();
    await checked; // A damaged file explains the failure better than Pyodide can.
    if (cached) for (const name of names) await download(name);
    throw error;
  }
}

/**
 * Answer Pyodide's request for its WebAssembly from ours, so that it travels once, and mend its content type.
 * @param {string} wasmAddress
 * @param {Promise<Response>} wasm
 * @returns {() => void} the way to stop
 */
function answerWithWasm(wasmAddress, wasm) {
  const { fetch } = globalThis;
  let answered = false; // A response can be read once, and making an image starts two Pythons.
  globalThis.fetch = async (address, options) => {
    if (String(address) !== wasmAddress) return fetch(address, options);
    const response = await (answered ? fetch(address) : wasm);
    answered = true;
    const type = "application/wasm";
    const mistyped = response.headers.get("Content-Type") !== type;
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
        reject(
          new EngineError(
            kind,
            say("This browser could not run the engine's WebAssembly: {cause}", { cause: messageOf(error) }),
          ),
        );
      });
      return instance;
    };
  });
}
