// The ways onto the analysis board: a game's start or a position, a saved study, or the game that is on the screen.
import { Session } from "../../session/session.js";
import { listingOf, optionsIn } from "../../ui/navigation.js";
import { numberIn, placeKeeper } from "../common/place-keeper.js";
import { AnalysisBoard } from "./board.js";
import { layOver } from "./lay-over.js";

export { coachGame } from "./coaching.js";

/** @import { App, Save, SavedGame, Screen, Visit } from "../../app.js" */
/** @import { ReviewVisit } from "../game/review.js" */
/** @import { GameScreen } from "../game/screen.js" */

/** A study that has not been changed is not stored, so a new engine is given it afresh.
 * @type {(app: App, study: Save, query: URLSearchParams, setting: { signal: AbortSignal, saved?: SavedGame, count?: number }) => Promise<Session>} */
const open = async (app, study, query, { count, ...setting }) => {
  const place = { entry: numberIn(query, "entry"), begun: query.get("begun") ?? "", count };
  const reopen = () => app.engine.call("study_open", { saved: study, ...place });
  return Session.start(app, await reopen(), { ...setting, reopen });
};

/** @type {(board: AnalysisBoard) => Record<string, string>} */
const placeOf = ({ place: { entry, begun }, isReviewing }) => ({
  entry: String(entry),
  ...(begun && { begun }),
  ...(isReviewing && { review: "" }),
});

/** Until the study is saved, its address is the one that it was made from.
 * @type {(board: AnalysisBoard, query: URLSearchParams, options?: Record<string, string>) => void} */
const keepAddress = (board, query, options = {}) => {
  const { session, listing } = board.screen;
  const keep = placeKeeper(session.signal);
  const follow = () => {
    const place = new URLSearchParams(board.isSaved ? placeOf(board) : { ...options, ...placeOf(board) });
    keep(board.isSaved ? `#/game/${session.id}?${place}` : `#/analyse/${listing.name}?${place}`);
  };
  if (query.has("review")) board.review();
  board.onPlace(follow);
  if (query.has("replay")) follow();
};

/** @type {Screen} */
export const showAnalysis = async (app, { path, query, signal }) => {
  const listing = listingOf(app, path[0]);
  const options = optionsIn(listing, query);
  const study = await app.engine.call("study_new", { game: listing.name, options });
  const source = `${listing.name} ${new URLSearchParams(options)}`;
  keepAddress(new AnalysisBoard(await open(app, study, query, { signal }), { source }), query, options);
};

/** @type {(app: App, saved: SavedGame, visit: Visit) => Promise<void>} */
export const showStudy = async (app, saved, { query, signal }) => {
  const session = await open(app, saved, query, { signal, saved, count: numberIn(query, "replay") });
  keepAddress(new AnalysisBoard(session, {}), query);
};

/** A puzzle is not saved, and starts again after a reload, so the browser's history holds the try that is analysed.
 * @type {(session: Session) => Promise<Save>} */
const studyOf = async (session) => {
  if (!session.snapshot.puzzle) return session.ask("study_of", {});
  const study = history.state?.study ?? (await session.ask("study_of", {}));
  history.replaceState({ ...history.state, study }, "");
  return study;
};

/**
 * Lay the analysis board over a game's screen, on a copy of its game. The game stays open underneath, and with it any
 * connection to a friend.
 * @type {(game: GameScreen, visit: ReviewVisit) => Promise<void>}
 */
export const analyseGame = async (game, visit) => {
  const { query, signal, keep, leave } = visit;
  const { session } = game;
  const count = game.display.shown;
  const saved = query.has("study") ? await session.app.games.get(query.get("study") ?? "") : undefined;
  const study = saved?.study ? saved : await studyOf(session);
  session.tell("help", "analysis");
  if (session.clock?.running && session.snapshot.can.pause) await game.change("pause", {});
  const analysis = await open(session.app, study, query, { signal, count, saved: saved?.study ? saved : undefined });
  layOver(game, visit);
  const source = study === saved ? undefined : location.hash.split("?")[0];
  const board = new AnalysisBoard(analysis, { source, close: leave });
  const follow = () =>
    keep(new URLSearchParams({ review: "", ...(board.isSaved && { study: study.id }), ...placeOf(board) }));
  board.onPlace(follow);
  follow();
  if (!session.snapshot.puzzle) board.review();
};
