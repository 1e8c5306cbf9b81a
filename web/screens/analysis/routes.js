// The ways onto the analysis board: a game's start or a position, a saved study, or the game that is on the screen.
import { Session } from "../../session/session.js";
import { listingOf, optionsIn, renameAddress, showScreen } from "../../ui/navigation.js";
import { notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { AnalysisBoard } from "./board.js";

/** @import { App, Save, SavedGame, Screen, Visit } from "../../app.js" */
/** @import { GameScreen } from "../game/screen.js" */

const RENAME_MS = 400; // Safari refuses a page that changes its address more than three times a second.

/** A study that has not been changed is not stored, so a new engine is given it afresh.
 * @type {(app: App, study: Save, at: { entry?: number, count?: number }, setting: { signal: AbortSignal, saved?: SavedGame }) => Promise<Session>} */
const open = async (app, study, at, setting) => {
  const reopen = () => app.engine.call("study_open", { saved: study, ...at });
  return Session.start(app, await reopen(), { ...setting, reopen });
};

/** Once the study is saved, a reload comes back to the turn on show. @type {(board: AnalysisBoard, isSaved: boolean) => void} */
const keepAddress = (board, isSaved) => {
  const { session } = board.screen;
  let timer = 0;
  let address = location.hash;
  const rename = () => {
    if (session.signal.aborted || location.hash !== address) return; // The player is on the way elsewhere.
    address = `#/game/${session.id}?entry=${board.place.entry}`;
    renameAddress(address);
  };
  board.screen.onSnapshot(() => {
    clearTimeout(timer);
    if (isSaved) timer = setTimeout(rename, RENAME_MS);
    else if (board.isChanged) rename();
    isSaved ||= board.isChanged;
  });
};

/** @type {Screen} */
export const showAnalysis = async (app, { path, query, signal }) => {
  const listing = listingOf(app, path[0]);
  const study = await app.engine.call("study_new", { game: listing.name, options: optionsIn(listing, query) });
  keepAddress(new AnalysisBoard(await open(app, study, {}, { signal }), { isSaved: false }), false);
};

/** @type {(app: App, saved: SavedGame, visit: Visit) => Promise<void>} */
export const showStudy = async (app, saved, { query, signal }) => {
  /** @type {(key: string) => number | undefined} */
  const number = (key) => (query.has(key) ? Math.max(0, Number.parseInt(query.get(key) ?? "", 10) || 0) : undefined);
  const session = await open(app, saved, { entry: number("entry"), count: number("replay") }, { signal, saved });
  keepAddress(new AnalysisBoard(session, { isSaved: true }), true);
};

/**
 * Lay the analysis board over a game's screen, on a copy of its game. The game stays open underneath, and with it any
 * connection to a friend.
 * @type {(game: GameScreen) => Promise<void>}
 */
export const analyseGame = async (game) => {
  const { session, root } = game;
  const count = game.display.shown;
  const study = await session.ask("study_of", {});
  if (session.clock?.running && session.snapshot.can.pause) await game.change("pause", {});
  const closing = new AbortController();
  const signal = AbortSignal.any([session.signal, closing.signal]);
  const analysis = await open(session.app, study, { count }, { signal });
  if (!root.isConnected) return closing.abort(); // A second press has opened it already.
  const { title } = document;
  const close = () => {
    closing.abort();
    showScreen(root, "");
    document.title = title;
    game.board.focus();
  };
  const board = new AnalysisBoard(analysis, { isSaved: false, close });
  // A takeback can bring a game with a friend back to life.
  game.onSnapshot(({ can, puzzle }) => can.review || puzzle?.result || close(), signal);
  const passOn = () => {
    const button = { label: say("Back to the game"), onClick: () => signal.aborted || close() };
    if (session.panel?.asked) notify(session.panel.asked, { button });
  };
  session.addEventListener("panel", passOn, { signal });
  if (!session.snapshot.puzzle) board.review();
};
