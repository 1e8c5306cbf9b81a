// Starts the page: the screens first, and Python behind them.
import { Engine } from "./engine/client.js";
import { goOffline } from "./offline/register.js";
import { startRouter } from "./router.js";
import { showFailure } from "./screens/failure.js";
import { acceptDroppedFiles } from "./screens/importing.js";
import { applyLook } from "./screens/settings.js";
import { GameStore } from "./storage/games.js";
import { Preferences } from "./storage/preferences.js";
import { notify } from "./ui/notices.js";

const DOWNLOAD_SHARE = 0.7; // Of the progress bar, on a first visit.

/** @param {Engine} engine */
const boot = async (engine) => {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("boot"));
  await goOffline({
    onProgress: (share) => (bar.value = share * DOWNLOAD_SHARE),
    started: () => engine.start(),
    onReady: () => (document.documentElement.dataset.offline = "ready"),
    onUpdate: (apply) =>
      notify("A new version is ready. Your games are saved.", {
        topic: "update",
        button: { label: "Update", onClick: apply, testId: "update" },
      }),
  });
  const downloaded = bar.value;
  engine.addEventListener("progress", (event) => {
    bar.value = downloaded + (1 - downloaded) * /** @type {CustomEvent<number>} */ (event).detail;
  });
  await engine.start();
  document.documentElement.dataset.engine = "ready";
};

export const main = async () => {
  const scope = `breakroom ${new URL(".", location.href).pathname}`; // All Pages sites of one owner share an origin.
  const engine = new Engine();
  const preferences = new Preferences(scope);
  applyLook(preferences);
  const booted = boot(engine).catch((error) => error);
  const catalogue = await (await fetch("catalogue.json")).json();
  const app = { engine, preferences, catalogue, games: new GameStore(scope) };
  const stopRouter = startRouter(app);
  acceptDroppedFiles(app);
  app.games.isBlocked().then((blocked) => {
    const advice = "You can play, but games last only until you leave. Allow site data for this page, or export them.";
    if (blocked) notify(`This browser does not let Breakroom save. ${advice}`, { topic: "storage" });
  });
  /** @param {import("./engine/client.js").EngineError} error */
  const fail = (error) => {
    stopRouter();
    showFailure(error);
  };
  engine.addEventListener("failed", (event) => fail(/** @type {CustomEvent} */ (event).detail));
  const failure = await booted;
  if (failure) fail(failure);
};
