// Opening a game's review: on the analysis board, or for a game with hidden cards on its own screen.
import { fetched } from "../../engine/error.js";
import { part } from "../../ui/dom.js";
import { ReviewGraph } from "./review-graph.js";

/** @import { GameScreen } from "./screen.js" */

/** @type {WeakMap<GameScreen, AbortController>} */
const open = new WeakMap();

/** @type {(screen: GameScreen) => Promise<void>} */
const reviewInPlace = async (screen) => {
  const { session, root } = screen;
  const { count, status } = session.snapshot;
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, session.signal]);
  const graph = new ReviewGraph(screen, signal, {
    judge: (options) => session.ask("review", {}, options),
    look: (count) => screen.look(count),
    shown: () => screen.display.shown,
    isAdvising: () => true,
    leave: () => closing.abort(),
  });
  screen.onSnapshot((now) => (now.count === count && now.status.winner === status.winner) || closing.abort(), signal);
  signal.addEventListener("abort", () => {
    open.delete(screen);
    root.classList.remove("reviewing");
  });
  open.set(screen, closing);
  root.classList.add("reviewing");
  part(root, "news").before(graph.root);
  await graph.run();
};

/** @type {(screen: GameScreen) => Promise<void>} */
export const openReview = async (screen) => {
  if (screen.extras.review) await screen.extras.review();
  else if (!screen.listing.hasSecrets) await (await fetched(screen.session.app.analysis())).analyseGame(screen);
  else if (!open.has(screen)) await reviewInPlace(screen);
};
