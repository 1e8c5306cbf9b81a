// The page's side of working offline: install the service worker, and offer its updates.
import { pageVersion, siteRoot } from "../engine/version.js";
import { Watchdog } from "../engine/watchdog.js";

/**
 * @typedef {object} Listeners
 * @property {(fraction: number) => void} [onProgress] how much of the first visit's download has arrived
 * @property {() => Promise<unknown>} [started] settles when Python is up, so that caching the rest does not slow it
 * @property {() => void} [onReady] everything is cached
 * @property {(apply: () => void) => void} [onUpdate] a new version is cached; `apply` switches to it and reloads
 */

const STALL_SECONDS = 20;
const KEEP_ALIVE_MS = 10_000;

/**
 * Resolves when Python should start: on a first visit once the runtime is cached, so that it downloads once, and
 * otherwise at once. It never rejects: the page works without a service worker, only not offline.
 * @param {Listeners} [listeners]
 * @returns {Promise<void>}
 */
export function goOffline({
  onProgress = () => {},
  started = async () => {},
  onReady = () => {},
  onUpdate = () => {},
} = {}) {
  return new Promise((resolve) => {
    let waiting = true;
    const proceed = () => {
      waiting = false;
      watchdog.stop();
      resolve();
    };
    const watchdog = new Watchdog(proceed);
    watchdog.feed(STALL_SECONDS);

    const connect = async () => {
      navigator.serviceWorker.onmessage = ({ data }) => {
        if (!waiting) return;
        watchdog.feed(STALL_SECONDS);
        if (!navigator.serviceWorker.controller) onProgress(data.precached);
      };
      const registration = await register();
      const active = registration.active ?? (await activated(registration));
      if ((await ask(active, "version")) !== pageVersion()) {
        // This page came from the network, by a forced reload or just before a deployment.
        if (waiting && reloadOnce()) return;
        onUpdate(() => location.reload());
      }
      proceed();
      watchForUpdates(registration, onUpdate);
      await started().catch(() => {});
      if (await ask(active, "complete")) onReady();
    };
    connect().catch(proceed);
  });
}

/** Forget the cached site so that the next load fetches it afresh, unless there is no server to fetch it from. */
export async function repairCache() {
  const root = siteRoot();
  try {
    const probe = await fetch(`${root}service-worker.js`, { cache: "no-store", signal: AbortSignal.timeout(10_000) });
    if (!probe.ok) return;
    await (await ownRegistration())?.unregister();
    const ours = (await caches.keys()).filter((name) => name.startsWith(`breakroom ${root} `));
    await Promise.all(ours.map((name) => caches.delete(name)));
  } catch {
    // Offline, or this browser keeps no cache: there is nothing to repair.
  }
}

async function ownRegistration() {
  const found = await navigator.serviceWorker.getRegistration(siteRoot());
  return found?.scope === siteRoot() ? found : undefined; // Another site may have a worker for a folder above ours.
}

/** `register` queues behind the browser's check for updates, which a bad connection can hold up for minutes. */
async function register() {
  const existing = await ownRegistration();
  if (existing?.active) return existing;
  return navigator.serviceWorker.register(`${siteRoot()}service-worker.js`, { updateViaCache: "none" });
}

/** @type {(registration: ServiceWorkerRegistration) => Promise<ServiceWorker>} */
async function activated(registration) {
  const worker = registration.installing ?? registration.waiting;
  if (!worker) throw new Error("No service worker is installing.");
  if (!(await reaches(worker, "activated"))) throw new Error("The site could not be cached.");
  return worker;
}

/**
 * Resolves to false if the browser gives the worker up first.
 * @type {(worker: ServiceWorker, state: ServiceWorkerState) => Promise<boolean>}
 */
const reaches = (worker, state) =>
  keepAlive(worker, (resolve) =>
    worker.addEventListener("statechange", () => {
      if (worker.state === state || worker.state === "redundant") resolve(worker.state === state);
    }),
  );

/**
 * Firefox ends a service worker that has had no event for 60 s, even in the middle of a download. A message is an event.
 * @template T
 * @param {ServiceWorker} worker
 * @param {(resolve: (outcome: T) => void) => void} wait
 * @returns {Promise<T>}
 */
function keepAlive(worker, wait) {
  const timer = setInterval(() => worker.postMessage("keep alive"), KEEP_ALIVE_MS);
  return new Promise(wait).finally(() => clearInterval(timer));
}

/** @type {(worker: ServiceWorker, question: "version" | "complete" | "switch") => Promise<unknown>} */
function ask(worker, question) {
  return keepAlive(worker, (resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [channel.port2]);
  });
}

/** Reload, unless this tab did so a moment ago to no effect, as it would when told to bypass service workers. */
function reloadOnce() {
  const key = `breakroom ${siteRoot()} reloaded`;
  if (Date.now() - Number(sessionStorage.getItem(key)) < 10_000) return false;
  sessionStorage.setItem(key, String(Date.now()));
  location.reload();
  return true;
}

/** @type {(registration: ServiceWorkerRegistration, onUpdate: (apply: () => void) => void) => void} */
function watchForUpdates(registration, onUpdate) {
  const apply = () => {
    const { waiting } = registration;
    if (!waiting) return location.reload(); // Another tab has made the switch already.
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
    ask(waiting, "switch");
  };
  const watchInstall = async () => {
    const worker = registration.installing;
    if (worker && (await reaches(worker, "installed"))) onUpdate(apply);
  };
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  if (registration.waiting) onUpdate(apply);

  // An installed app may stay open for weeks without the navigation on which a browser checks by itself.
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  check();
}
