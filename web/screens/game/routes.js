// The ways into a game: a new one, or a saved one.
import { fetched } from "../../engine/error.js";
import { Session } from "../../session/session.js";
import { go, listingOf, renameAddress } from "../../ui/navigation.js";
import { GameScreen } from "./screen.js";

/** @import { App, Screen, Snapshot } from "../../app.js" */

/** What the new-game sheet asks for, as an address that the back button and a slow start both handle.
 * @type {Screen} */
export const showNewGame = async (app, { path, query, signal }) => {
  const listing = listingOf(app, path[0]);
  const level = query.get("computer");
  const snapshot = await app.engine.call("new", {
    game: listing.name,
    now: Date.now(),
    opponent: level !== null ? "computer" : query.has("link") ? "link" : "person",
    level: Number(level),
    side: query.get("side"),
    names: query.getAll("name"),
    options: Object.fromEntries(listing.fields.flatMap(({ tag }) => query.getAll(tag).map((value) => [tag, value]))),
  });
  const session = new Session(app, snapshot, signal);
  signal.throwIfAborted();
  await session.accept(snapshot);
  signal.throwIfAborted();
  renameAddress(`#/game/${snapshot.save.id}`);
  new GameScreen(session, { onNewTable: (next) => goToNewTable(app, next) });
};

/** @type {Screen} */
export const showSavedGame = async (app, { path, query, signal }) => {
  const saved = await app.games.get(path[0] ?? "");
  if (!saved) throw new Error("That game is not saved on this device. To pass a game on, use Share in its menu.");
  if (saved.peer) {
    const { showSavedPeerGame } = await fetched(import("../../peer/game.js"));
    return showSavedPeerGame(app, saved, { path, query, signal });
  }
  const snapshot = await app.engine.call("open", { saved, now: Date.now() });
  const session = Object.assign(new Session(app, snapshot, signal), { saved });
  await session.accept(snapshot);
  signal.throwIfAborted();
  const screen = new GameScreen(session, { onNewTable: (next) => goToNewTable(app, next) });
  if (query.has("replay")) screen.look(snapshot.earliest);
};

/** Save a game that the engine has just set up, and open it at its own address.
 * @type {(app: App, snapshot: Snapshot) => Promise<void>} */
export const goToNewTable = async (app, { save, table }) => {
  if (!save) return;
  await Promise.all([app.games.save(save), app.engine.call("close", { table })]);
  go(`#/game/${save.id}`);
};
