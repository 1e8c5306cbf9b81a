// The ways into a game: a new one, or a saved one.
import { fetched } from "../engine/error.js";
import { Session } from "../session/session.js";
import { listingOf, optionsIn, renameAddress } from "../ui/navigation.js";
import { say } from "../ui/words.js";
import { numberIn } from "./common/place-keeper.js";
import { resumeReview } from "./game/review.js";
import { GameScreen } from "./game/screen.js";

/** @import { Screen } from "../app.js" */

/** What the new-game sheet asks for, as an address that the back button and a slow start both handle.
 * @type {Screen} */
export const showNewGame = async (app, { path, query, signal }) => {
  const listing = listingOf(app, path[0]);
  const level = query.get("computer") || null;
  const first = await app.engine.call("new", {
    game: listing.name,
    opponent: level !== null ? "computer" : "person",
    level: Number(level),
    side: query.get("side"),
    names: query.getAll("name"),
    options: optionsIn(listing, query),
  });
  const session = await Session.start(app, first, { signal });
  renameAddress(`#/game/${session.id}`);
  new GameScreen(session);
};

/** @type {Screen} */
export const showSavedGame = async (app, { path, query, signal }) => {
  const saved = await app.games.get(path[0] ?? "");
  if (!saved) throw new Error(say("That game is not saved on this device. To pass a game on, use Share in its menu."));
  if (saved.study)
    return (await fetched(import("./analysis/routes.js"))).showStudy(app, saved, { path, query, signal });
  const { state } = history; // A game with a friend renames the address, which forgets this.
  const session = await Session.start(app, await app.engine.call("open", { saved }), { signal, saved });
  const withFriend = session.panel && (await fetched(import("./friend/game.js")));
  signal.throwIfAborted();
  const screen = withFriend ? withFriend.resumeGame(session, { send: query.has("send") }) : new GameScreen(session);
  const { earliest, count } = session.snapshot;
  const shared = numberIn(query, "replay");
  if (shared !== undefined) screen.look(Math.max(earliest, Math.min(shared, count)));
  if (query.has("review")) history.replaceState(state, "", `#/game/${session.id}?${query}`);
  else if (String(query)) renameAddress(`#/game/${session.id}`); // What it asked for is done, and is not to be done again.
  resumeReview(screen, query);
};
