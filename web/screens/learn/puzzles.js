// The list of a game's puzzles, and a puzzle on the game screen.
import { Session } from "../../session/session.js";
import { fill, part, render } from "../../ui/dom.js";
import { go, listingOf, showScreen } from "../../ui/navigation.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";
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
  if (!hasPuzzles) throw new Error(`${title} has no puzzles.`);
  const day = today();
  return app.engine.call("list_puzzles", { game, day }, { signal });
};

/** @type {(app: App, game: string) => (puzzle: { id: string | null }) => boolean} */
const solvedTest = (app, game) => {
  const solved = app.preferences.book("puzzles");
  return ({ id }) => `${game} ${id}` in solved;
};

/** @type {Screen} */
export const showPuzzleList = async (app, { path: [game], signal }) => {
  const day = today();
  const { puzzles, daily } = await listPuzzles(app, game, signal);
  signal.throwIfAborted();
  const midnight = setInterval(() => today() !== day && go(location.hash), 1000);
  signal.addEventListener("abort", () => clearInterval(midnight));
  const isSolved = solvedTest(app, game);
  const title = `${listingOf(app, game).title} puzzles`;
  const page = fill(render("puzzle-list"), {
    title,
    solved: `You have solved ${puzzles.filter(isSolved).length} of ${puzzles.length}.`,
    daily: `Puzzle of the day${isSolved({ id: daily }) ? ": solved" : ""}`,
  });
  const unsolved = puzzles.find((puzzle) => !isSolved(puzzle));
  part(page, "daily").setAttribute("href", `#/puzzle/${game}/${daily}`);
  Object.assign(part(page, "next"), { href: `#/puzzle/${game}/${unsolved?.id}`, hidden: !unsolved });
  const sections = GRADES.map((name) => fill(render("puzzle-grade"), { title: name }));
  for (const [index, puzzle] of puzzles.entries()) {
    const solved = isSolved(puzzle);
    const link = Object.assign(document.createElement("a"), {
      href: `#/puzzle/${game}/${puzzle.id}`,
      className: solved ? "button solved" : "button",
      textContent: String(index + 1),
      ariaLabel: `Puzzle ${index + 1}, win in ${puzzle.turns}${solved ? ", solved" : ""}`,
    });
    part(sections[puzzle.grade - 1], "links").append(link);
  }
  part(page, "grades").append(...sections.filter((section) => section.querySelector("a")));
  showScreen(page, title);
};

/** @type {Screen} */
export const showPuzzle = async (app, { path: [game, id], signal }) => {
  const { puzzles, daily } = await listPuzzles(app, game, signal);
  const puzzle = id ?? daily ?? "";
  const open = () => app.engine.call("open_puzzle", { game, puzzle });
  const session = await Session.start(app, await open(), { signal, reopen: open });

  const next = () => {
    const [isSolved, here] = [solvedTest(app, game), puzzles.findIndex((entry) => entry.id === puzzle)];
    const following = [...puzzles.slice(here + 1), ...puzzles.slice(0, here)].find((entry) => !isSolved(entry));
    go(following ? `#/puzzle/${game}/${following.id}` : `#/puzzles/${game}`);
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
    const result = session.snapshot.puzzle?.result;
    if (!result) return;
    if (result === "solved") app.preferences.note("puzzles", { [`${game} ${puzzle}`]: result });
    part(screen.root, "buttons").querySelector("button")?.focus();
    sound(result === "solved" ? "win" : "loss");
  });
};
