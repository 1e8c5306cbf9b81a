// The stops of a path that follow the rules, on the game screen.
import { Session } from "../../session/session.js";
import { go, renameAddress } from "../../ui/navigation.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";
import { resumeReview } from "../game/review.js";
import { GameScreen } from "../game/screen.js";
import { addressOf, StopFrame } from "../learn/stop-frame.js";

/** @import { App, Visit } from "../../app.js" */
/** @import { ListedStop } from "../../engine/protocol.js" */
/** @typedef {(app: App, visit: Visit, stop: ListedStop) => Promise<void>} StopScreen */

const AIDS = /** @type {const} */ (["hint", "retry"]);

/** A few exercises in a row. The address keeps the place and the aids used, so that a reload changes neither.
 * @type {StopScreen} */
export const showExercises = async (app, { path: [game, , number], query, signal }, stop) => {
  let step = Number(number ?? 1) - 1;
  const aids = new Set(AIDS.filter((aid) => query.has(aid)));
  const open = () => app.engine.call("path_open", { game, stop: stop.id, step });
  const { update, steps } = await open();
  const session = await Session.start(app, update, { signal, reopen: async () => (await open()).update });
  const screen = new GameScreen(session);
  const frame = new StopFrame(screen, stop);

  const keepPlace = () => renameAddress(`${addressOf(game, stop)}/${step + 1}?${[...aids].join("&")}`);
  /** @param {(typeof AIDS)[number]} aid */
  const note = (aid) => {
    aids.add(aid);
    keepPlace();
  };
  /** @param {number} wanted */
  const setTable = async (wanted) => {
    step = wanted;
    keepPlace();
    await session.reload();
    screen.board.focus();
  };
  const follow = () => {
    const result = session.snapshot.puzzle?.result;
    frame.showStep(step, steps, result === "solved");
    if (!result) return frame.resume();
    const now = step;
    if (result !== "solved") {
      note("retry");
      return frame.offer({ label: say("Try again"), run: () => setTable(now) });
    }
    sound("win");
    if (step + 1 < steps) frame.offer({ label: say("Next"), run: () => setTable(now + 1) });
    else screen.attempt(() => frame.finish([...aids]));
  };
  session.addEventListener("help", () => note("hint"));
  session.addEventListener("snapshot", follow);
  follow();
};

/** A small game, or a whole one. A whole game is saved like any other, and the address then names it.
 * @type {StopScreen} */
export const showGame = async (app, { path: [game, , id], query, signal }, stop) => {
  const address = addressOf(game, stop);
  const saved = id ? await app.games.get(id) : undefined;
  const start = async () =>
    (await app.engine.call("path_open", { game, stop: stop.id, name: app.progress.name })).update;
  const first = await (saved ? app.engine.call("open", { saved }) : start());
  const session = await Session.start(app, first, { signal, saved, reopen: start });
  if (stop.kind === "opponent" && !saved) renameAddress(`${address}/${session.id}`);
  const screen = new GameScreen(session, { rematch: () => go(address) });
  const frame = new StopFrame(screen, stop);
  const follow = () => (session.snapshot.status.winner ? screen.attempt(() => frame.finish([])) : frame.resume());
  session.addEventListener("snapshot", follow);
  follow();
  resumeReview(screen, query);
};
