// The worker that holds Python. It passes JSON text to `breakroom.bridge.handle`, and steps long jobs in turn.
import { say, useWords } from "../ui/words.js";
import { boot } from "./boot.js";
import { couldNotStart, EngineError, messageOf } from "./error.js";
import { readImage, storeImage } from "./memory-image.js";
import { makeImage, restorePython, startPython, useCatalogue } from "./python.js";

/** @import { Origin } from "./boot.js" */
/** @import { Words } from "../ui/words.js" */
/**
 * @typedef {{ kind: string, message: string }} Failure
 * @typedef {{ result?: unknown, error?: Failure, job?: number, progress?: unknown[] }} Reply
 * @typedef {{ type: "start", origin: Origin, lock: string, useImage: boolean } | { type: "make image", origin: Origin }
 *   | { type: "language", language: Words & { compiled: ArrayBuffer } }
 *   | { type: "call", id: number, request: string } | { type: "cancel", id: number } | { type: "rest", ms: number }} ToWorker
 * @typedef {{ type: "progress", fraction: number } | { type: "restoring" } | { type: "ready", locked: boolean }
 *   | { type: "failed", error: Failure } | { type: "reply", id: number, reply: Reply }} FromWorker
 */

const HEARTBEAT_MS = 250;

/** @type {(message: FromWorker) => void} */
const send = (message) => postMessage(message);

/** @type {(request: import("./commands.js").Request) => string} */
const written = JSON.stringify;

/** @type {import("./python.js").Python} */
let python;

/** The language may arrive before Python is up, or after. @type {ArrayBuffer | undefined} */
let compiled;
const setLanguage = () => python && compiled && useCatalogue(python, compiled);

/** The bridge's job for each call that is still working, in the order in which they get their next step. */
const jobs = /** @type {Map<number, number>} */ (new Map());

// A message to ourselves yields to waiting requests without setTimeout's 4 ms floor.
const ticks = new MessageChannel();
let tickDue = false;
let restTimer = 0;
let repliedAt = 0;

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
    return JSON.parse(python.handle(request));
  } catch (error) {
    // Anything else has killed the interpreter. Left uncaught, it makes the page start a new worker.
    if (!(error instanceof Error && error.name === "PythonError")) throw error;
    console.error(error.message);
    const cause = error.message.trim().split("\n").at(-1) ?? "";
    return { error: { kind: "internal", message: say("The engine hit a bug: {cause}", { cause }) } };
  }
}

/** @type {(id: number, request: string) => void} */
function answer(id, request) {
  const reply = ask(request);
  if (reply.job !== undefined) jobs.set(id, reply.job);
  // A slice with no news is reported only often enough for the page's watchdog.
  const isNews = reply.job === undefined || reply.progress?.length;
  if (isNews || performance.now() - repliedAt > HEARTBEAT_MS) {
    repliedAt = performance.now();
    send({ type: "reply", id, reply });
  }
  tickSoon();
}

function tickSoon() {
  if (jobs.size === 0 || tickDue) return;
  tickDue = true;
  ticks.port2.postMessage(null);
}

/** @param {number} ms */
function rest(ms) {
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    restTimer = 0;
    tickSoon();
  }, ms);
}

ticks.port1.onmessage = () => {
  tickDue = false;
  if (jobs.size === 0 || restTimer) return;
  const [[id, job]] = jobs;
  jobs.delete(id);
  answer(id, written({ command: "step", job }));
};

/** @type {(origin: Origin, lock: string, useImage: boolean) => Promise<void>} */
async function start(origin, lock, useImage) {
  try {
    const reading = useImage ? readImage(origin) : null;
    const eitherWay = async (/** @type {import("./python.js").Runtime} */ runtime) => {
      const image = await reading;
      if (!image) return startPython(runtime);
      send({ type: "restoring" });
      return restorePython(runtime, image);
    };
    python = await boot(origin, eitherWay, (fraction) => send({ type: "progress", fraction }));
    setLanguage();
    send({ type: "ready", locked: await holdLock(lock) });
  } catch (error) {
    const unexplained = { kind: "runtime", message: couldNotStart(error) };
    const { kind, message } = error instanceof EngineError ? error : unexplained;
    send({ type: "failed", error: { kind, message } });
  }
}

/** A worker that does this does nothing else, so that no game can get into the image. @param {Origin} origin */
async function keepImage(origin) {
  try {
    await storeImage(origin, await boot(origin, makeImage));
    postMessage(true);
  } catch (error) {
    console.warn(`No memory image was kept: ${messageOf(error)}`);
    postMessage(false);
  }
}

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.type === "start") start(data.origin, data.lock, data.useImage);
  else if (data.type === "make image") keepImage(data.origin);
  else if (data.type === "language") {
    useWords(data.language);
    compiled = data.language.compiled;
    setLanguage();
  } else if (data.type === "call") answer(data.id, data.request);
  else if (data.type === "rest") rest(data.ms);
  else if (jobs.has(data.id)) {
    ask(written({ command: "cancel", job: Number(jobs.get(data.id)) }));
    jobs.delete(data.id);
  }
});
