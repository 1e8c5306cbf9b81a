// A puzzle, on the game screen.
import { Session } from "../../session/session.js";
import { fill, part, render } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";
import { resumeReview } from "../game/review.js";
import { GameScreen } from "../game/screen.js";
import { grades, listPuzzles, tile } from "./puzzle-list.js";

export { showPuzzleList } from "./puzzle-list.js";

const POINTING_MS = 1100;
const NEARBY = 6;

/** The puzzles around this one, for a screen with room to spare.
 * @type {(game: string, puzzles: import("../../engine/protocol.js").PuzzleEntry[], index: number) => HTMLElement} */
const nearby = (game, puzzles, index) => {
  const first = index - (index % NEARBY);
  const tiles = puzzles.slice(first, first + NEARBY).map((each, at) => tile(game, each, first + at + 1));
  tiles[index - first].ariaCurrent = "page";
  const strip = render("puzzle-strip");
  strip.append(...tiles);
  return strip;
};

/** Point at each action of a solution that is being shown, and then play it. @param {GameScreen} screen */
const playSolution = async (screen) => {
  const { session, board } = screen;
  const { puzzle } = session.snapshot;
  if (!puzzle?.due || !screen.isLive) return;
  const { showing } = screen;
  await board.atRest();
  if (showing.aborted) return;
  board.suggest(puzzle.due.gestures);
  await new Promise((resolve) => setTimeout(resolve, POINTING_MS));
  if (!showing.aborted) await screen.play(puzzle.due.actions.slice(0, 1));
};

/** @type {import("../../app.js").Screen} */
export const showPuzzle = async (app, { path: [game, id], query, signal }) => {
  const { puzzles, daily } = await listPuzzles(app, game, signal);
  const puzzle = id ?? daily ?? "";
  let solution = false;
  const open = () => app.engine.call("puzzle_open", { game, puzzle, solution });
  const session = await Session.start(app, await open(), { signal, reopen: open });

  /** @param {boolean} showsSolution */
  const restart = (showsSolution) => {
    solution = showsSolution;
    return session.reload();
  };
  const goOn = async () => {
    const { next } = await listPuzzles(app, game, signal);
    go(next && next !== puzzle ? `#/puzzle/${game}/${next}` : `#/puzzles/${game}`);
  };
  const buttons = () => {
    const result = session.snapshot.puzzle?.result;
    const all = { label: say("All puzzles"), run: () => go(`#/puzzles/${game}`) };
    const show = { label: say("Show the solution"), run: () => restart(true) };
    const again = { label: say("Try again"), run: () => restart(false), primary: true };
    const next = { label: say("Next puzzle"), run: goOn };
    if (result === "solved") return [{ ...next, primary: true }, all];
    if (result) return [again, result === "shown" ? next : show];
    return solution ? [all] : [show, all];
  };
  const idea = render("puzzle-idea");
  const screen = new GameScreen(session, { buttons, panel: idea });
  screen.root.classList.add("puzzle");
  const number = puzzles.findIndex((entry) => entry.id === puzzle) + 1;
  const facts = { number, grade: grades()[puzzles[number - 1].grade] };
  const text = id ? say("Puzzle {number} · {grade}", facts) : say("Puzzle of the day");
  Object.assign(part(screen.root, "players"), { hidden: true }).after(fill(render("puzzle-title"), { text }));
  const strip = nearby(game, puzzles, number - 1);
  part(screen.root, "history").after(strip);

  const follow = () => {
    const { result, idea: named } = session.snapshot.puzzle ?? {};
    Object.assign(fill(idea, { ...named }), { hidden: !named });
    screen.root.dataset.result = result ?? "";
    if (result === "solved") strip.querySelector("[aria-current]")?.classList.add("solved");
    if (!result) return;
    part(screen.root, "buttons").querySelector("button")?.focus();
    if (result !== "shown") sound(result === "solved" ? "win" : "loss");
  };
  screen.onSnapshot(follow, signal);
  screen.onDisplay(() => playSolution(screen), signal);
  follow();
  resumeReview(screen, query);
};
