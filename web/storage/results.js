// The player's record against each level of the computer.

/** @import { Save } from "../app.js" */
/** @import { Preferences } from "./preferences.js" */

export const LEVELS = [1, 2, 3, 4, 5];

/** A game counts once, by how it first ended: undoing a loss does not unmake it.
 * @type {(preferences: Preferences, save: Save) => void} */
export const noteResult = (preferences, { id, seating, summary }) => {
  if (!seating.level || !summary.result || Object.hasOwn(preferences.book("results"), id)) return;
  preferences.note("results", { [id]: `${summary.game} ${seating.level} ${summary.result}` });
};

/** @type {(preferences: Preferences, game: string, level: number) => Record<"won" | "lost" | "drawn", number>} */
export const recordAgainst = (preferences, game, level) => {
  const results = Object.values(preferences.book("results"));
  /** @type {(result: string) => number} */
  const times = (result) => results.filter((entry) => entry === `${game} ${level} ${result}`).length;
  return { won: times("won"), lost: times("lost"), drawn: times("drawn") };
};

/** The level above the highest that the player has beaten at least half as often as lost to.
 * @type {(preferences: Preferences, game: string) => number} */
export const suggestedLevel = (preferences, game) => {
  const mastered = LEVELS.findLast((level) => {
    const { won, lost } = recordAgainst(preferences, game, level);
    return won > 0 && 2 * won >= lost;
  });
  return Math.min((mastered ?? 0) + 1, LEVELS.length);
};
