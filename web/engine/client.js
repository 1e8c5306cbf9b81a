// The page's side of the engine: promises over the worker's messages, and a new worker when one dies.
import { say } from "../ui/words.js";
import { couldNotStart, EngineError } from "./error.js";
import { ImageKeeper } from "./memory-image.js";
import { pageVersion, siteRoot } from "./version.js";
import { Watchdog } from "./watchdog.js";

/** @import { Args, CallOptions, Command, Result } from "./commands.js" */
/** @import { FromWorker, Reply, ToWorker } from "./worker.js" */
/**
 * @typedef {object} Call
 * @property {string} request
 * @property {boolean} sent
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {((item: any) => void) | undefined} onProgress
 */

const BOOT_SILENCE_SECONDS = 60; // Every chunk downloaded breaks the silence, so a slow connection is no failure.
const RESTORE_SILENCE_SECONDS = 10;
const IDLE_SECONDS = 2;
const CALL_SILENCE_SECONDS = 30;
const MOST_RESTARTS_A_MINUTE = 3; // A saved game that kills every worker must not do so for ever.

export function isCached() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false; // Merely asking throws in a browser that blocks this site's storage.
  }
}

const origin = () => ({ root: siteRoot(), version: pageVersion(), cached: isCached() });

/** @type {(name: string) => Worker} */
const newWorker = (name) => new Worker(new URL("worker.js", import.meta.url), { type: "module", name });

/**
 * Events:
 * - `call`: the engine has work.
 * - `progress`: the first worker is starting. The detail runs from 0 to 1.
 * - `restart`: a new worker is up and knows no game. Calls in flight were rejected as "crashed".
 * - `failed`: no new worker will come. The detail is the EngineError.
 */
export class Engine extends EventTarget {
  /** @type {Worker | null} */ #worker = null;
  /** @type {Promise<void> | null} */ #started = null;
  /** @type {{ resolve: () => void, reject: (error: EngineError) => void } | null} */ #starter = null;
  /** @type {EngineError | null} */ #failure = null;
  /** @type {Map<number, Call>} */ #calls = new Map();
  /** @type {number[]} */ #crashTimes = [];
  /** @type {(() => void) | null} */ #endAttempt = null;
  /** @type {ToWorker | null} */ #language = null;
  #image = new ImageKeeper(origin());
  #isRestored = false;
  #ready = false;
  #nextId = 1;
  #watchdog = new Watchdog(() =>
    this.#lose(
      this.#ready
        ? say("The engine stopped: it did not answer.")
        : say("Python could not start: the files in runtime/ stalled."),
    ),
  );

  /** Whether Python came from the memory image. */
  get isRestored() {
    return this.#isRestored;
  }

  /** Boot Python. Rejects with an EngineError. @returns {Promise<void>} */
  start() {
    this.#started ??= new Promise((resolve, reject) => {
      this.#starter = { resolve, reject };
      this.#endAttempt = isCached() ? this.#image.attempt() : null;
      this.#spawn();
    });
    return this.#started;
  }

  /** Have this worker and every later one speak a language. @param {import("./language.js").Language} language */
  useLanguage({ code, messages, plurals, compiled }) {
    this.#language = { type: "language", language: { code, messages, plurals, compiled } };
    this.#post(this.#language);
  }

  /** Make a memory image for the next visit, in a pause. Any call stops that, and then it waits for a longer pause. */
  async prepareNextStart() {
    const spawn = () => {
      const worker = newWorker("memory image");
      worker.postMessage(/** @satisfies {ToWorker} */ ({ type: "make image", origin: origin() }));
      return worker;
    };
    for (let seconds = IDLE_SECONDS; !this.#failure; ) {
      const called = new AbortController();
      this.addEventListener("call", () => called.abort(), { once: true });
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
      if (called.signal.aborted || this.#calls.size > 0 || !this.#ready) continue;
      await this.#image.make(spawn, called.signal).catch(() => {}); // The browser has withdrawn the storage.
      if (!called.signal.aborted) return;
      seconds *= 2;
    }
  }

  /** Give up the memory image, so that a save has its room. Resolves to whether there was one. */
  freeStorage() {
    return this.#image.giveWay();
  }

  /** Hold long jobs back for so long from now, so that a tap has the engine and the processor to itself. @param {number} ms */
  rest(ms) {
    if (this.#ready) this.#post({ type: "rest", ms });
  }

  /**
   * Run one of the bridge's commands, once the engine is up.
   * @template {Command} C
   * @param {C} command
   * @param {Args<C>} args
   * @param {CallOptions<C>} [options]
   * @returns {Promise<Result<C>>}
   */
  async call(command, args, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    if (this.#failure) throw this.#failure;
    this.dispatchEvent(new Event("call"));
    const id = this.#nextId++;
    const request = JSON.stringify({ ...args, command });
    const abort = () => {
      const call = this.#take(id);
      if (call?.sent) this.#post({ type: "cancel", id });
      call?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#calls.set(id, { request, sent: false, resolve, reject, onProgress });
        if (this.#ready) this.#send(id);
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  #spawn() {
    if (typeof WebAssembly !== "object" || typeof Worker !== "function") {
      this.#fail(new EngineError("no-wasm", say("This browser has no WebAssembly, or it is switched off.")));
      return;
    }
    try {
      this.#worker = newWorker("engine");
    } catch (error) {
      this.#lose(couldNotStart(error));
      return;
    }
    const lock = `breakroom engine ${Math.random()}`;
    this.#worker.onmessage = (event) => this.#receive(event.data, lock);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      if (this.#ready) this.#lose(say("The engine stopped: {cause}", { cause: event.message }));
      else
        this.#lose(event.message ? couldNotStart(event.message) : say("The file web/worker.js could not be loaded."));
    };
    if (this.#language) this.#post(this.#language);
    this.#post({ type: "start", origin: origin(), lock, useImage: Boolean(this.#endAttempt) });
    this.#watchdog.feed(BOOT_SILENCE_SECONDS);
  }

  /** @param {FromWorker} message @param {string} lock */
  #receive(message, lock) {
    if (message.type === "reply") this.#settle(message.id, message.reply);
    else if (message.type === "failed" && this.#isRestored) this.#lose(message.error.message);
    else if (message.type === "failed") this.#fail(new EngineError(message.error.kind, message.error.message));
    else if (message.type === "ready") this.#open(message.locked ? lock : null);
    else {
      this.#isRestored ||= message.type === "restoring";
      this.#watchdog.feed(this.#isRestored ? RESTORE_SILENCE_SECONDS : BOOT_SILENCE_SECONDS);
      if (this.#starter && message.type === "progress") {
        this.dispatchEvent(new CustomEvent("progress", { detail: message.fraction }));
      }
    }
  }

  /** @param {string | null} lock held by the worker until it dies */
  #open(lock) {
    const worker = this.#worker;
    const onShutDown = () => {
      this.#isRestored = false; // The browser wanted the memory, which is no fault of the image.
      this.#lose(say("The engine stopped: it was shut down."));
    };
    if (lock) navigator.locks.request(lock, () => worker === this.#worker && onShutDown());
    this.#leaveImage();
    this.#watchdog.stop();
    this.#ready = true;
    if (this.#starter) {
      this.dispatchEvent(new CustomEvent("progress", { detail: 1 }));
      this.#starter.resolve();
      this.#starter = null;
    } else {
      this.dispatchEvent(new Event("restart")); // Before the waiting calls, which may need their game reopened.
    }
    for (const id of this.#calls.keys()) this.#send(id);
  }

  /** @param {number} id */
  #send(id) {
    const call = this.#calls.get(id);
    if (!call || call.sent) return;
    if (!this.#awaitsReply()) this.#watchdog.feed(CALL_SILENCE_SECONDS);
    call.sent = true;
    this.#post({ type: "call", id, request: call.request });
  }

  /** @param {number} id @param {Reply} reply */
  #settle(id, reply) {
    if (this.#awaitsReply()) this.#watchdog.feed(CALL_SILENCE_SECONDS);
    for (const item of reply.progress ?? []) this.#calls.get(id)?.onProgress?.(item);
    if (reply.error) this.#take(id)?.reject(new EngineError(reply.error.kind, reply.error.message));
    else if (reply.job === undefined) this.#take(id)?.resolve(reply.result);
  }

  /** @param {number} id */
  #take(id) {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (this.#ready && !this.#awaitsReply()) this.#watchdog.stop();
    return call;
  }

  #awaitsReply() {
    return [...this.#calls.values()].some((call) => call.sent);
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker?.postMessage(message);
  }

  /** The worker is dead or hung. @param {string} message */
  #lose(message) {
    const wasRestored = this.#isRestored;
    this.#isRestored = false;
    this.#leaveImage();
    if (wasRestored) this.#image.distrust();
    if (!this.#ready) {
      this.#stopWorker();
      if (wasRestored)
        this.#spawn(); // The waiting calls go to the new worker.
      else this.#fail(new EngineError("runtime", message));
      return;
    }
    const error = new EngineError("crashed", message);
    const now = performance.now();
    this.#crashTimes = [...this.#crashTimes.filter((time) => now - time < 60_000), now];
    if (this.#crashTimes.length > MOST_RESTARTS_A_MINUTE) {
      this.#fail(error);
      return;
    }
    this.#discardWorker(error);
    this.#spawn();
  }

  /** Only the first worker may start from the memory image. */
  #leaveImage() {
    this.#endAttempt?.();
    this.#endAttempt = null;
  }

  /** @param {EngineError} error */
  #fail(error) {
    this.#leaveImage();
    this.#failure = error;
    this.#discardWorker(error);
    if (this.#starter) this.#starter.reject(error);
    else this.dispatchEvent(new CustomEvent("failed", { detail: error }));
  }

  /** @param {EngineError} error for the calls that it leaves unanswered */
  #discardWorker(error) {
    this.#stopWorker();
    for (const call of this.#calls.values()) call.reject(error);
    this.#calls.clear();
  }

  #stopWorker() {
    this.#watchdog.stop();
    this.#ready = false;
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = null;
    }
  }
}
