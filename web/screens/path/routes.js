// `#/path/GAME` is the journey, and `#/path/GAME/STOP` one of its stops.
import { go, listingOf } from "../../ui/navigation.js";
import { say } from "../../ui/words.js";
import { addressOf } from "../learn/stop-frame.js";
import { showJourney } from "./journey.js";
import { showExercises, showGame } from "./stops.js";

/** @type {import("../../app.js").Screen} */
export const showPath = async (app, visit) => {
  const { path, signal } = visit;
  const listing = listingOf(app, path[0]);
  const list = async () =>
    app.engine.call("path_list", { copies: await app.progress.settled(), game: listing.name }, { signal });
  if (!path[1]) return showJourney(app, listing, list, signal);
  const stop = (await list()).listed.find(({ id }) => id === path[1]);
  signal.throwIfAborted();
  if (!stop) throw new Error(say("There is no such stop on this path. The link may have been cut short."));
  if (stop.kind === "rules") return go(addressOf(listing.name, stop), { replace: true });
  return (stop.kind === "game" || stop.kind === "opponent" ? showGame : showExercises)(app, visit, stop);
};
