// The player's results against the computer. The engine says what counts and which level suits; this only stores that.

/** @import { App } from "../app.js" */
/** @import { Rating } from "../engine/protocol.js" */
/** @import { Preferences } from "./preferences.js" */

/** Store the suggested levels, so that the new-game sheet needs no Python. @type {(app: App) => Promise<void>} */
export const refreshSuggestions = async ({ engine, preferences }) => {
  const levels = await engine.call("progress_levels", { results: preferences.book("results") });
  const changed = Object.entries(levels).filter(([game, level]) => level !== suggestedLevel(preferences, game));
  if (changed.length) preferences.note("levels", Object.fromEntries(changed.map(([game, at]) => [game, String(at)])));
};

/** @type {(app: App, table: string, endedHere: boolean) => Promise<Rating>} */
export const rateGame = async (app, table, endedHere) => {
  const results = app.preferences.book("results");
  const rating = await app.engine.call("progress_rate", { table, results, ended_here: endedHere });
  if (Object.keys(rating.results).length) {
    app.preferences.note("results", rating.results);
    await refreshSuggestions(app);
  }
  return rating;
};

/** @type {(preferences: Preferences, game: string, level: number) => Record<"won" | "lost" | "drawn", number>} */
export const recordAgainst = (preferences, game, level) => {
  const results = Object.values(preferences.book("results"));
  /** @type {(result: string) => number} */
  const times = (result) => results.filter((entry) => entry === `${game} ${level} ${result}`).length;
  return { won: times("won"), lost: times("lost"), drawn: times("drawn") };
};

/** @type {(preferences: Preferences, game: string) => number} */
export const suggestedLevel = (preferences, game) => Number(preferences.book("levels")[game]) || 1;
