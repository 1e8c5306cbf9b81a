// The review of a game with hidden cards, which has no analysis board: its graph stands on the game's own screen.
import { part } from "../../ui/dom.js";
import { numberIn } from "../common/place-keeper.js";
import { ReviewGraph } from "./review-graph.js";

/** @import { ReviewVisit } from "./review.js" */
/** @import { GameScreen } from "./screen.js" */

/** @type {(screen: GameScreen, visit: ReviewVisit) => Promise<void>} */
export const reviewInPlace = async (screen, { query, signal, keep, leave }) => {
  const { session, root } = screen;
  const { count, status, can } = session.snapshot;
  if (!can.review) return leave();
  const shown = numberIn(query, "review");
  if (shown !== undefined) await screen.look(Math.min(shown, count));
  signal.throwIfAborted();
  const graph = new ReviewGraph(screen, signal, {
    judge: (options) => session.ask("review", {}, options),
    look: (count) => screen.look(count),
    shown: () => screen.display.shown,
    canPlayOn: async () => Boolean(await session.ask("review_side_to_play_on", { count: screen.display.shown })),
    isAdvising: () => true,
    leave,
  });
  const keepPlace = () => keep(new URLSearchParams({ review: String(screen.display.shown) }));
  screen.onDisplay(keepPlace, signal);
  keepPlace();
  screen.onSnapshot((now) => (now.count === count && now.status.winner === status.winner) || leave(), signal);
  signal.addEventListener("abort", () => root.classList.remove("reviewing"));
  root.classList.add("reviewing");
  part(root, "news").before(graph.root);
  await graph.run();
};
