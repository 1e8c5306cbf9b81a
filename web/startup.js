// Gets Python going behind the progress bar. It imports no screen, so that it need not wait for their code.
import { Engine, isCached } from "./engine/client.js";
import { ENGLISH, fetchLanguage, languageFor } from "./engine/language.js";
import { storageScope } from "./engine/version.js";
import { markInstalled } from "./offline/installed.js";
import { goOffline } from "./offline/register.js";
import "./polyfills.js";
import { Preferences } from "./storage/preferences.js";
import { notify } from "./ui/notices.js";
import { say, useWords } from "./ui/words.js";

/** @import { EngineError } from "./engine/error.js" */
/**
 * @typedef {object} Startup
 * @property {Engine} engine
 * @property {Preferences} preferences
 * @property {Promise<import("./engine/language.js").Language | null>} language settles once it is being spoken
 * @property {Promise<EngineError | undefined>} failure settles at the end
 */

const DOWNLOAD_SHARE = 0.7; // Of the progress bar, on a first visit.

/** Whatever would be lost in the reload may cancel the event, and apply the update itself later.
 * @param {() => void} apply */
const askToUpdate = (apply) =>
  dispatchEvent(new CustomEvent("updating", { cancelable: true, detail: apply })) && apply();

/** @type {(engine: Engine, code: string) => Startup["language"]} */
const speak = async (engine, code) => {
  const language = await fetchLanguage(code).catch(() => undefined); // Offline, and never fetched.
  document.documentElement.lang = language === undefined ? ENGLISH : code;
  if (!language) return null;
  useWords(language);
  engine.useLanguage(language);
  const { templates } = language;
  for (const template of new DOMParser().parseFromString(templates, "text/html").querySelectorAll("template")) {
    document.getElementById(template.id)?.replaceWith(template);
  }
  document.getElementById("boot")?.setAttribute("aria-label", say("Loading the games"));
  return language;
};

/** @type {(engine: Engine, language: Startup["language"]) => Promise<void>} */
const boot = async (engine, language) => {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("boot"));
  // A page that came from the cache has the runtime there too, and need not wait to hear so. A failure is met below.
  if (isCached()) engine.start().catch(() => {});
  await goOffline({
    onProgress: (share) => (bar.value = share * DOWNLOAD_SHARE),
    started: () => engine.start(),
    onReady: async () => {
      // Now that it passes through the service worker, it is kept.
      if (await language) await fetchLanguage(document.documentElement.lang).catch(() => {});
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
  const preferences = new Preferences(storageScope());
  const language = speak(engine, languageFor(preferences.all().language));
  return { engine, preferences, language, failure: boot(engine, language).catch((error) => error) };
};
