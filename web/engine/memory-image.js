// The memory image: a copy of a freshly started Python, from which a repeat visit starts. It is only a cache, so
// whatever goes wrong here ends in the ordinary start. It lies among the service worker's files for its version of the
// site, and is deleted with them.
import { sha256 } from "./integrity.js";

/** @typedef {{ root: string, version: string | undefined }} Site `root` is the address of its folder */

const ROOM_NEEDED = 200e6; // In bytes. The image takes about 18 MB, and the rest stays free for saves.
const MOST_FAILURES = 2;

/** @type {(site: Site) => string} */
const cacheOf = ({ root, version }) => `breakroom ${root} ${version}`;
/** @type {(site: Site) => string} */
const keyOf = ({ root }) => `${root}memory-image`;
/** @type {(site: Site) => Promise<Response | undefined>} */
const find = (site) => caches.match(keyOf(site), { cacheName: cacheOf(site) });

/** Not compressed, since unpacking would be a quarter of a start. @type {(site: Site, bytes: ArrayBuffer) => Promise<void>} */
export async function storeImage(site, bytes) {
  const headers = { "Image-Hash": await sha256(bytes), "Image-Version": `${site.version}` };
  if (!(await caches.has(cacheOf(site)))) return; // A newer version has taken its place.
  await (await caches.open(cacheOf(site))).put(keyOf(site), new Response(bytes, { headers }));
}

/** The image, if there is a whole one for this version. @type {(site: Site) => Promise<ArrayBuffer | null>} */
export async function readImage(site) {
  try {
    const stored = await find(site);
    if (!stored) return null;
    const bytes = await stored.arrayBuffer();
    const isCurrent = stored.headers.get("Image-Version") === site.version;
    if (!isCurrent || stored.headers.get("Image-Hash") !== (await sha256(bytes))) throw new Error("Not this image.");
    return bytes;
  } catch {
    await deleteImages(site);
    return null;
  }
}

/** Those of every version. @type {(site: Site) => Promise<boolean>} whether there was one */
async function deleteImages(site) {
  try {
    const names = (await caches.keys()).filter((name) => name.startsWith(cacheOf({ ...site, version: "" })));
    return (await Promise.all(names.map(async (name) => (await caches.open(name)).delete(keyOf(site))))).includes(true);
  } catch {
    return false;
  }
}

/** The page's decisions: when to trust the image, when to make one, and when to give it up. */
export class ImageKeeper {
  #site;

  /** @param {Site} site */
  constructor(site) {
    this.#site = site;
  }

  /**
   * Making or restoring an image might take down the whole tab, so an attempt counts as a failure until it is over.
   * @returns {(() => void) | null} the way to say that it did no harm, or null if too many have failed
   */
  attempt() {
    if (this.#countFailures(0) >= MOST_FAILURES || this.#countFailures(1) > MOST_FAILURES) return null;
    const over = new AbortController();
    const harmless = () => {
      if (!over.signal.aborted) this.#countFailures(-1);
      over.abort();
    };
    // A tab that crashes gives neither sign, and a phone closes a hidden tab without the first.
    for (const sign of ["pagehide", "visibilitychange"]) addEventListener(sign, harmless, { signal: over.signal });
    return harmless;
  }

  /** A Python that came from the image has crashed or hung. */
  distrust() {
    this.#countFailures(1);
    deleteImages(this.#site);
  }

  /** Give the image's room to the saves, for as long as this version lasts. Resolves to whether that freed any. */
  giveWay() {
    this.#countFailures(MOST_FAILURES);
    return deleteImages(this.#site);
  }

  /**
   * Make an image if one is wanted. Only one tab does so at a time.
   * @param {() => Worker} spawn starts a worker that makes one, and then posts whether it could
   * @param {AbortSignal} signal stops the work
   */
  async make(spawn, signal) {
    await navigator.locks.request(keyOf(this.#site), { ifAvailable: true }, async (lock) => {
      if (this.#countFailures(0) >= MOST_FAILURES) return deleteImages(this.#site);
      if (!lock || (await find(this.#site))) return;
      // Safari 16 gives no estimate. There, the saves rely on `giveWay` alone.
      const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
      const harmless = quota - usage >= ROOM_NEEDED && !signal.aborted && this.attempt();
      if (!harmless) return;
      const worker = spawn();
      const failed = await new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(!data);
        worker.onerror = () => resolve(true);
        signal.addEventListener("abort", () => resolve(false));
      });
      worker.terminate();
      harmless();
      if (this.#countFailures(Number(failed)) >= MOST_FAILURES) await deleteImages(this.#site);
    });
  }

  /** Add to this version's failures, and return them. With nowhere to count, the image is not used. @param {number} more */
  #countFailures(more) {
    const key = `breakroom ${this.#site.root} image failures`;
    try {
      const [version, before] = (localStorage.getItem(key) ?? "").split(" ");
      const count = Math.max(0, ((version === this.#site.version && Number(before)) || 0) + more);
      if (more) localStorage.setItem(key, `${this.#site.version} ${count}`);
      return count;
    } catch {
      return Infinity;
    }
  }
}
