// The worker that holds Python. It passes JSON text to `breakroom.bridge.handle`, and steps long jobs in turn.
import { answerFetches, download, fetchIndex } from "./downloads.js";
import { EngineError, messageOf } from "./error.js";
import { STAGES, startPython } from "./python.js";

/**
 * @typedef {{ kind: string, message: string }} Failure
 * @typedef {{ result?: unknown, error?: Failure, job?: number, progress?: unknown[] }} Reply
 * @typedef {{ type: "start", version: string | undefined, lock: string }
 *   | { type: "call", id: number, request: string } | { type: "cancel", id: number }} ToWorker
 * @typedef {{ type: "progress", fraction: number } | { type: "ready", locked: boolean }
 *   | { type: "failed", error: Failure } | { type: "reply", id: number, reply: Reply }} FromWorker
 */

const DOWNLOAD_SHARE = 0.7; // Of the progress bar; Python's own start is the rest.

/** @type {(message: FromWorker) => void} */
const send = (message) => postMessage(message);

/** @type {(request: string) => string} */
let handle;

/** The bridge's job for each call that is still working, in the order in which they get their next step. */
const jobs = /** @type {Map<number, number>} */ (new Map());

// A message to ourselves yields to waiting requests without setTimeout's 4 ms floor.
const ticks = new MessageChannel();
let tickDue = false;

/** @type {(version: string | undefined) => Promise<void>} */
async function boot(version) {
  const folder = new URL("../../runtime/", import.meta.url).href;
  const index = await fetchIndex(folder);
  if (version && index.version !== version) {
    throw new EngineError("runtime", "The file runtime/index.json belongs to another version of this page.");
  }
  const files = Object.entries(index.files);
  const total = files.reduce((sum, [, facts]) => sum + facts.size, 0);
  let fraction = 0;
  /** @type {(more: number) => void} */
  const advance = (more) => {
    fraction = Math.min(1, fraction + more);
    send({ type: "progress", fraction });
  };
  const onBytes = (/** @type {number} */ count) => advance((DOWNLOAD_SHARE * count) / total);
  const downloads = new Map(files.map(([name, facts]) => [name, download(folder, name, facts, onBytes)]));
  answerFetches(folder, downloads);

  const checked = Promise.all([...downloads.values()].map(({ bytes }) => bytes));
  const read = async (/** @type {string} */ name) => (await downloads.get(name)?.bytes) ?? new Uint8Array();
  const started = startPython(folder, index, read, () => advance((1 - DOWNLOAD_SHARE) / STAGES));
  try {
    [{ handle }] = await Promise.all([started, checked]);
  } catch (error) {
    await checked; // A damaged file explains the failure better than Pyodide can.
    throw error;
  }
}

/**
 * Hold a lock for as long as this worker lives: its release is the only prompt sign of a worker's death.
 * @type {(name: string) => Promise<boolean>}
 */
const holdLock = (name) =>
  new Promise((resolve, reject) => {
    navigator.locks.request(name, () => new Promise(() => resolve(true))).catch(reject);
  }).catch(() => false);

/** @type {(request: string) => Reply} */
function ask(request) {
  try {
    return JSON.parse(handle(request));
  } catch (error) {
    // Anything else has killed the interpreter. Left uncaught, it makes the page start a new worker.
    if (!(error instanceof Error && error.name === "PythonError")) throw error;
    console.error(error.message);
    return { error: { kind: "internal", message: `The engine hit a bug: ${error.message.trim().split("\n").at(-1)}` } };
  }
}

/** @type {(id: number, request: string) => void} */
function answer(id, request) {
  const reply = ask(request);
  if (reply.job !== undefined) jobs.set(id, reply.job);
  send({ type: "reply", id, reply });
  if (jobs.size > 0 && !tickDue) {
    tickDue = true;
    ticks.port2.postMessage(null);
  }
}

ticks.port1.onmessage = () => {
  tickDue = false;
  if (jobs.size === 0) return;
  const [[id, job]] = jobs;
  jobs.delete(id);
  answer(id, JSON.stringify({ command: "step", job }));
};

/** @type {(version: string | undefined, lock: string) => Promise<void>} */
async function start(version, lock) {
  try {
    await boot(version);
    send({ type: "ready", locked: await holdLock(lock) });
  } catch (error) {
    const message = error instanceof EngineError ? error.message : `Python could not start: ${messageOf(error)}`;
    send({ type: "failed", error: { kind: "runtime", message } });
  }
}

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.type === "start") start(data.version, data.lock);
  else if (data.type === "call") answer(data.id, data.request);
  else if (jobs.has(data.id)) {
    ask(JSON.stringify({ command: "cancel", job: jobs.get(data.id) }));
    jobs.delete(data.id);
  }
});
