// What the player has done with a game's puzzles. The engine works out the rating and the run of days from it.

/** @import { PuzzleProgress, Try } from "../engine/protocol.js" */
/** @import { Book, Preferences } from "./preferences.js" */

/** @type {(preferences: Preferences, book: Book, game: string) => [string, string][]} */
const entriesOf = (preferences, book, game) =>
  Object.entries(preferences.book(book)).flatMap(([key, value]) => {
    const [owner, name] = key.split(" ");
    return owner === game ? [[name, value]] : [];
  });

/** @type {(preferences: Preferences, game: string) => { solved: string[], tries: Try[], days: number[] }} */
export const puzzleHistory = (preferences, game) => ({
  solved: entriesOf(preferences, "puzzles", game).map(([id]) => id),
  tries: entriesOf(preferences, "tries", game)
    .sort(([, one], [, other]) => Number.parseInt(one, 10) - Number.parseInt(other, 10))
    .map(([puzzle, entry]) => ({ puzzle, won: entry.endsWith(" won") })),
  days: entriesOf(preferences, "days", game).flatMap(([day]) => Number(day) || []),
});

/** Only the first try at a puzzle is rated. `day` is given if this was that day's puzzle.
 * @type {(preferences: Preferences, game: string, puzzle: PuzzleProgress, day: number | null) => void} */
export const noteTry = (preferences, game, { id, result, unaided }, day) => {
  const key = `${game} ${id}`;
  const isSolved = result === "solved";
  if (!(key in preferences.book("tries") || key in preferences.book("puzzles"))) {
    preferences.note("tries", { [key]: `${Date.now()} ${isSolved && unaided ? "won" : "lost"}` });
  }
  if (isSolved) preferences.note("puzzles", { [key]: result });
  if (isSolved && day) preferences.note("days", { [`${game} ${day}`]: result });
};
