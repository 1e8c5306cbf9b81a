// Serves the whole site from one cache a version. Every file is checked against its hash before it is stored, so a
// cache holds exactly one release, and a broken deployment fails to install and leaves the old version working.
// A tab keeps the version that it opened with, even after another tab has switched to a newer one.
import { isIntact, readCounting } from "../engine/integrity.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `breakroom ${SCOPE} `; // Sites on one host share their caches.
const RELEASE_KEY = `${SCOPE}release.json`;
const LANGUAGES = "languages/"; // Each is stored only once it has been asked for.
const PARALLEL_DOWNLOADS = 6;
const PROGRESS_INTERVAL_MS = 100;

/** @typedef {typeof RELEASE} Release */
/** @typedef {{ active?: string, pins: Record<string, string> }} State `pins` maps an older tab or worker to its version. */

/** @type {(name: string, key: string) => Promise<Response | undefined>} */
const lookUp = (name, key) => caches.match(key, { cacheName: PREFIX + name, ignoreVary: true });

/** @type {(name: string, key: string, response: Response) => Promise<void>} */
const store = async (name, key, response) => (await caches.open(PREFIX + name)).put(key, response);

/** @type {(version: string) => Promise<Release | undefined>} */
const storedRelease = async (version) => (await lookUp(version, RELEASE_KEY))?.json();

const storedNames = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));

/** @type {Promise<State> | undefined} */
let state;
const readState = () => {
  state ??= lookUp("state", SCOPE).then((saved) => saved?.json() ?? { pins: {} });
  return state;
};
const saveState = async () => store("state", SCOPE, new Response(JSON.stringify(await readState())));

/** @type {(release: Release, path: string, onBytes?: (count: number) => void) => Promise<Response>} */
async function fetchChecked(release, path, onBytes) {
  // The page has just put its own files in the HTTP cache. The runtime is too large to keep there as well.
  const modes = /** @type {RequestCache[]} */ (path.startsWith("runtime/") ? ["no-store"] : ["force-cache", "reload"]);
  for (const cache of modes) {
    const response = await fetch(SCOPE + path, { cache });
    if (response.ok && (await isIntact(await readCounting(response.clone(), onBytes), release.files[path]))) {
      // Some hosts redirect index.html to its folder, and a page cannot be opened from a redirected response.
      return response.redirected ? new Response(response.body, response) : response;
    }
  }
  throw new Error(`${path} is missing, or is not the file of version ${release.version}.`);
}

/** @type {(releases: (Release | undefined)[], path: string) => Promise<Response | undefined>} */
async function findUnchanged(releases, path) {
  const release = releases.find((each) => each?.files[path]?.sha256 === RELEASE.files[path].sha256);
  return release && lookUp(release.version, SCOPE + path);
}

/** Store each file of this release that is not stored yet, taking unchanged ones from an older release.
 * @param {string} [folder] only the files in it @param {(fraction: number) => void} [onProgress] */
async function precache(folder = "", onProgress = () => {}) {
  const cache = await caches.open(PREFIX + RELEASE.version);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const older = await Promise.all((await storedNames()).filter((name) => name !== RELEASE.version).map(storedRelease));
  const sizeOf = (/** @type {string} */ path) => RELEASE.files[path].size;
  const queue = Object.keys(RELEASE.files).filter((path) => path.startsWith(folder) && !stored.has(SCOPE + path));
  for (const path of queue.filter((each) => each.startsWith(LANGUAGES))) {
    if (!(await caches.match(SCOPE + path, { ignoreVary: true }))) queue.splice(queue.indexOf(path), 1);
  }
  queue.sort((a, b) => sizeOf(a) - sizeOf(b)); // Taken from the end: the largest starts first.
  const total = queue.reduce((sum, path) => sum + sizeOf(path), 0);
  let done = 0;
  const onBytes = (/** @type {number} */ count) => {
    done += count;
    onProgress(Math.min(1, done / total));
  };
  const work = async () => {
    for (let path = queue.pop(); path; path = queue.pop()) {
      const unchanged = await findUnchanged(older, path);
      if (unchanged) onBytes(sizeOf(path));
      // Under any key but its own address, Chromium would not keep a file's compiled code.
      await cache.put(SCOPE + path, unchanged ?? (await fetchChecked(RELEASE, path, onBytes)));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  if (!stored.has(RELEASE_KEY)) await cache.put(RELEASE_KEY, new Response(JSON.stringify(RELEASE)));
}

async function install() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  let reported = 0;
  // On a first visit Python is waiting, so the page's own files are left until it asks for "complete".
  await precache(worker.registration.active ? "" : "runtime/", (fraction) => {
    if (Date.now() - reported < PROGRESS_INTERVAL_MS && fraction < 1) return;
    reported = Date.now();
    for (const tab of tabs) if (tab.url.startsWith(SCOPE)) tab.postMessage({ precached: fraction });
  });
}

async function activate() {
  const known = await readState();
  if (known.active && known.active !== RELEASE.version) {
    for (const { id } of await worker.clients.matchAll({ type: "all" })) known.pins[id] ??= known.active;
  }
  known.active = RELEASE.version;
  await saveState();
  await worker.clients.claim();
}

/** Delete the versions that no open tab uses any more. */
async function tidy() {
  const known = await readState();
  const open = new Set((await worker.clients.matchAll({ type: "all" })).map(({ id }) => id));
  const names = await storedNames();
  const needed = [
    "state",
    RELEASE.version,
    ...Object.keys(known.pins).flatMap((id) => (open.has(id) ? known.pins[id] : [])),
  ];
  if (worker.registration.installing || worker.registration.waiting) return; // One of the caches is a newer version's.
  const unused = names.filter((name) => !needed.includes(name));
  if (unused.length === 0) return;
  await Promise.all(unused.map((name) => caches.delete(PREFIX + name)));
  known.pins = Object.fromEntries(Object.entries(known.pins).filter(([, version]) => needed.includes(version)));
  await saveState();
}

/** @type {(event: FetchEvent) => Promise<Release>} */
async function releaseFor({ request, clientId, resultingClientId }) {
  if (request.mode === "navigate") return RELEASE;
  const known = await readState();
  const version = known.pins[clientId];
  if (!version) return RELEASE;
  if (resultingClientId) {
    known.pins[resultingClientId] = version; // An older tab is starting a new engine.
    await saveState();
  }
  return (await storedRelease(version)) ?? RELEASE;
}

/** @type {(event: FetchEvent, path: string) => Promise<Response>} */
async function respond(event, path) {
  const release = await releaseFor(event);
  if (!Object.hasOwn(release.files, path)) return fetch(event.request);
  const cached = await lookUp(release.version, SCOPE + path);
  if (cached) return cached;
  try {
    const fetched = await fetchChecked(release, path); // A language's, or the browser has evicted it.
    if (path.startsWith(LANGUAGES)) await store(release.version, SCOPE + path, fetched.clone()).catch(() => {});
    return fetched;
  } catch {
    // If the site has moved on, this version can never be made whole again: step aside for the current one.
    const current = await fetch(event.request);
    if (release === RELEASE) await worker.registration.unregister();
    return event.request.mode === "navigate" ? current : Response.error();
  }
}

/** The page's questions, each answered on the port that came with it. */
const answers = /** @type {Record<string, () => Promise<unknown>>} */ ({
  version: async () => RELEASE.version,
  switch: () => worker.skipWaiting(),
  complete: async () => {
    await worker.clients.claim(); // A forced reload leaves a tab without a service worker.
    await precache();
    await tidy();
    return true;
  },
});

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  event.respondWith(respond(event, address.slice(SCOPE.length) || "index.html"));
});
worker.addEventListener("message", (event) => {
  const answer = answers[event.data]?.().catch(() => null);
  if (answer) event.waitUntil(answer.then((value) => event.ports[0]?.postMessage(value)));
});
