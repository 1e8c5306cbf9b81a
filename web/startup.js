// Gets Python going behind the progress bar. It imports no screen, so that it need not wait for their code.
import { Engine, isCached } from "./engine/client.js";
import { markInstalled } from "./offline/installed.js";
import { goOffline } from "./offline/register.js";
import "./polyfills.js";
import { notify } from "./ui/notices.js";
import { say } from "./ui/words.js";

/** @import { EngineError } from "./engine/error.js" */
/** @typedef {{ engine: Engine, failure: Promise<EngineError | undefined> }} Startup `failure` settles at the end */

const DOWNLOAD_SHARE = 0.7; // Of the progress bar, on a first visit.

/** Whatever would be lost in the reload may cancel the event, and apply the update itself later.
 * @param {() => void} apply */
const askToUpdate = (apply) =>
  dispatchEvent(new CustomEvent("updating", { cancelable: true, detail: apply })) && apply();

/** @param {Engine} engine */
const boot = async (engine) => {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("boot"));
  // A page that came from the cache has the runtime there too, and need not wait to hear so. A failure is met below.
  if (isCached()) engine.start().catch(() => {});
  await goOffline({
    onProgress: (share) => (bar.value = share * DOWNLOAD_SHARE),
    started: () => engine.start(),
    onReady: () => {
      document.documentElement.dataset.offline = "ready";
      engine.prepareNextStart().then(() => (document.documentElement.dataset.image = "settled"));
    },
    onUpdate: (apply) =>
      notify(say("A new version is ready."), {
        topic: "update",
        button: { label: say("Update"), onClick: () => askToUpdate(apply), testId: "update" },
      }),
  });
  const downloaded = bar.value;
  engine.addEventListener("progress", (event) => {
    bar.value = downloaded + (1 - downloaded) * /** @type {CustomEvent<number>} */ (event).detail;
  });
  await engine.start();
  document.documentElement.dataset.start = engine.isRestored ? "image" : "ordinary";
};

/** @type {() => Startup} */
export const startUp = () => {
  markInstalled();
  const engine = new Engine();
  addEventListener("storagefull", (event) => /** @type {CustomEvent} */ (event).detail.push(engine.freeStorage()));
  return { engine, failure: boot(engine).catch((error) => error) };
};
