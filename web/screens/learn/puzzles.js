// The list of a game's puzzles, and a puzzle on the game screen.
import { Session } from "../../session/session.js";
import { noteTry, puzzleHistory } from "../../storage/puzzles.js";
import { fill, part, render } from "../../ui/dom.js";
import { go, listingOf, showScreen } from "../../ui/navigation.js";
import { sound } from "../../ui/sound.js";
import { say, sayCount } from "../../ui/words.js";
import { GameScreen } from "../game/screen.js";

/** @import { App, Screen } from "../../app.js" */
/** @import { PuzzleList } from "../../engine/protocol.js" */

const GRADES = ["Gentle", "Easy", "Medium", "Hard", "Fiendish"];
const DAY_MS = 24 * 60 * 60 * 1000;

/** The number of the day, which turns at midnight here. */
const today = () => Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);

/** @type {(app: App, game: string, signal: AbortSignal) => Promise<PuzzleList>} */
const listPuzzles = async (app, game, signal) => {
  const { hasPuzzles, title } = listingOf(app, game);
  if (!hasPuzzles) throw new Error(say("{title} has no puzzles.", { title }));
  const { tries, solved, days } = puzzleHistory(app.preferences, game);
  return app.engine.call("puzzle_list", { game, day: today(), tries, solved, days }, { signal });
};

/** @type {(app: App, game: string) => (puzzle: { id: string | null }) => boolean} */
const solvedTest = (app, game) => {
  const solved = app.preferences.book("puzzles");
  return ({ id }) => `${game} ${id}` in solved;
};

/** @type {(days: number) => string} */
const streakInWords = (days) =>
  days ? sayCount(days, "Daily streak: {count} day.", "Daily streak: {count} days running.") : "";

/** @type {Screen} */
export const showPuzzleList = async (app, { path: [game], signal }) => {
  const day = today();
  const { puzzles, daily, rating, next, streak } = await listPuzzles(app, game, signal);
  signal.throwIfAborted();
  const midnight = setInterval(() => today() !== day && go(location.hash), 1000);
  signal.addEventListener("abort", () => clearInterval(midnight));
  const isSolved = solvedTest(app, game);
  const title = say("{game} puzzles", { game: listingOf(app, game).title });
  const page = fill(render("puzzle-list"), {
    title,
    solved: say("You have solved {solved} of {total}.", {
      solved: puzzles.filter(isSolved).length,
      total: puzzles.length,
    }),
    daily: say(
      puzzleHistory(app.preferences, game).days.includes(day) ? "Puzzle of the day: solved" : "Puzzle of the day",
    ),
    rating: say("Your rating is {rating}.", { rating }),
    streak: streakInWords(streak),
  });
  part(page, "daily").setAttribute("href", `#/puzzle/${game}/${daily}`);
  Object.assign(part(page, "next"), { href: `#/puzzle/${game}/${next}`, hidden: !next });
  const sections = GRADES.map((name) => fill(render("puzzle-grade"), { title: name }));
  for (const [index, puzzle] of puzzles.entries()) {
    const solved = isSolved(puzzle);
    const link = Object.assign(document.createElement("a"), {
      href: `#/puzzle/${game}/${puzzle.id}`,
      className: solved ? "button solved" : "button",
      textContent: String(index + 1),
      ariaLabel: say(solved ? "Puzzle {number}, win in {turns}, solved" : "Puzzle {number}, win in {turns}", {
        number: index + 1,
        turns: puzzle.turns,
      }),
    });
    part(sections[puzzle.grade - 1], "links").append(link);
  }
  part(page, "grades").append(...sections.filter((section) => section.querySelector("a")));
  showScreen(page, title);
};

/** @type {Screen} */
export const showPuzzle = async (app, { path: [game, id], signal }) => {
  const day = today();
  const { puzzles, daily, rating } = await listPuzzles(app, game, signal);
  const puzzle = id ?? daily ?? "";
  const open = () => app.engine.call("puzzle_open", { game, puzzle });
  const session = await Session.start(app, await open(), { signal, reopen: open });

  const next = async () => {
    const { next: following } = await listPuzzles(app, game, signal);
    go(following ? `#/puzzle/${game}/${following}` : `#/puzzles/${game}`);
  };
  const tellProgress = async () => {
    const now = await listPuzzles(app, game, signal);
    const moved = say("Your rating goes from {before} to {after}.", { before: rating, after: now.rating });
    screen.remark(
      [now.rating === rating ? "" : moved, puzzle === daily ? streakInWords(now.streak) : ""].join(" ").trim(),
    );
  };
  const buttons = () => {
    const result = session.snapshot.puzzle?.result;
    const all = { label: "All puzzles", run: () => go(`#/puzzles/${game}`) };
    if (result === "solved") return [{ label: "Next puzzle", run: next, primary: true }, all];
    return result ? [{ label: "Try again", run: () => session.reload(), primary: true }, all] : [all];
  };
  const screen = new GameScreen(session, { buttons });
  const number = puzzles.findIndex((entry) => entry.id === puzzle) + 1;
  const facts = { number, total: puzzles.length, grade: GRADES[puzzles[number - 1].grade - 1] };
  const caption = fill(render("puzzle-caption"), { text: say("Puzzle {number} of {total} · {grade}", facts) });
  Object.assign(part(screen.root, "players"), { hidden: true }).after(caption);
  session.addEventListener("snapshot", () => {
    const progress = session.snapshot.puzzle;
    if (!progress?.result) return;
    const { result } = progress;
    noteTry(app.preferences, game, progress, puzzle === daily ? day : null);
    screen.attempt(tellProgress);
    part(screen.root, "buttons").querySelector("button")?.focus();
    sound(result === "solved" ? "win" : "loss");
  });
};
