// Shows the screens, while Python starts behind them.
import { storageScope } from "./engine/version.js";
import { analysis, preloadScreens, startRouter } from "./router.js";
import { acceptDrops } from "./screens/arrivals/boxes.js";
import { applyLook } from "./screens/common/settings.js";
import { showFailure } from "./screens/failure.js";
import { guardUpdates } from "./screens/home/backup.js";
import { offerKeepingWhenCalm } from "./screens/home/keeping.js";
import { warnOfUnreadable } from "./screens/unreadable.js";
import { GameStore } from "./storage/games.js";
import { Progress } from "./storage/progress.js";
import { notify } from "./ui/notices.js";
import { watchVoices } from "./ui/speech.js";
import { say } from "./ui/words.js";

/** @param {import("./startup.js").Startup} startup */
export const main = async ({ engine, preferences, language, failure }) => {
  const scope = storageScope();
  applyLook(preferences);
  const catalogue = (await language)?.catalogue ?? (await (await fetch("catalogue.json")).json());
  const progress = new Progress(scope, engine, preferences);
  const app = { engine, preferences, progress, catalogue, games: new GameStore(scope), analysis };
  const stopRouter = startRouter(app);
  acceptDrops(app);
  guardUpdates(app);
  offerKeepingWhenCalm(app);
  warnOfUnreadable(app);
  app.games.isBlocked().then((blocked) => {
    const text = say(
      "This browser does not let Breakroom save. You can play, but games last only until you leave. Allow site data for this page, or export them.",
    );
    if (blocked) notify(text, { topic: "storage" });
  });
  /** @param {import("./engine/error.js").EngineError} error */
  const fail = (error) => {
    stopRouter();
    showFailure(error);
  };
  engine.addEventListener("failed", (event) => fail(/** @type {CustomEvent} */ (event).detail));
  const error = await failure;
  if (error) return fail(error);
  // Only now, because a browser that finds a manifest sets to work on its offer to install.
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  document.documentElement.dataset.engine = "ready";
  preloadScreens();
  watchVoices();
  if (!progress.isEmpty) await progress.load();
};
