// The list of a game's puzzles.
import { paintPicture } from "../../boards/canvas.js";
import { BOARDS } from "../../boards/registry.js";
import { fill, part, render } from "../../ui/dom.js";
import { go, listingOf, showScreen } from "../../ui/navigation.js";
import { say } from "../../ui/words.js";
import { today } from "../game/progress.js";

/** @import { App, Screen } from "../../app.js" */
/** @import { PuzzleEntry, PuzzleList } from "../../engine/protocol.js" */

const PICTURE_WIDTH = 320;

export const grades = () => [
  say("First steps"),
  say("Gentle"),
  say("Easy"),
  say("Medium"),
  say("Hard"),
  say("Fiendish"),
];

/** @type {(app: App, game: string, signal: AbortSignal) => Promise<PuzzleList>} */
export const listPuzzles = async (app, game, signal) => {
  const { hasPuzzles, title } = listingOf(app, game);
  if (!hasPuzzles) throw new Error(say("{title} has no puzzles.", { title }));
  return app.engine.call("puzzle_list", { copies: await app.progress.settled(), game, day: today() }, { signal });
};

/** @type {(app: App, game: string, puzzle: PuzzleEntry, title: string) => Promise<HTMLElement>} */
const offer = async (app, game, { id, goal }, title) => {
  const link = Object.assign(fill(render("puzzle-offer"), { title, goal }), { href: `#/puzzle/${game}/${id}` });
  const view = await app.engine.call("puzzle_view", { game, puzzle: id });
  paintPicture(/** @type {HTMLCanvasElement} */ (part(link, "picture")), BOARDS[game].painter, view, PICTURE_WIDTH);
  return link;
};

/** @type {(game: string, puzzle: PuzzleEntry, number: number) => HTMLElement} */
export const tile = (game, { id, goal, idea, solved }, number) => {
  const about = idea ?? goal;
  const link = fill(render("puzzle-tile"), { number: String(number), about });
  link.classList.toggle("solved", solved);
  return Object.assign(link, {
    href: `#/puzzle/${game}/${id}`,
    ariaLabel: solved
      ? say("Puzzle {number}, {about}, solved", { number, about })
      : say("Puzzle {number}, {about}", { number, about }),
  });
};

/** The grade of the next puzzle is open. @type {(game: string, list: PuzzleList) => HTMLElement[]} */
const shelves = (game, { puzzles, next }) =>
  grades().flatMap((title, grade) => {
    const own = puzzles.filter((puzzle) => puzzle.grade === grade);
    if (!own.length) return [];
    const [solved, total] = [own.filter((puzzle) => puzzle.solved).length, own.length];
    const shelf = fill(render("puzzle-shelf"), { title, count: say("{solved} of {total}", { solved, total }) });
    Object.assign(part(shelf, "progress"), { max: total, value: solved });
    part(shelf, "tiles").append(...own.map((puzzle) => tile(game, puzzle, puzzles.indexOf(puzzle) + 1)));
    return [Object.assign(shelf, { open: !next || own.some(({ id }) => id === next) })];
  });

/** @type {Screen} */
export const showPuzzleList = async (app, { path: [game], signal }) => {
  const day = today();
  const list = await listPuzzles(app, game, signal);
  const [next, daily] = [list.next, list.daily].map((id) => list.puzzles.find((puzzle) => puzzle.id === id));
  const offers = await Promise.all([
    next && offer(app, game, next, say("Next puzzle for you")),
    daily && offer(app, game, list.dailySolved ? { ...daily, goal: say("Solved!") } : daily, say("Puzzle of the day")),
  ]);
  signal.throwIfAborted();
  const midnight = setInterval(() => today() !== day && go(location.hash), 1000);
  signal.addEventListener("abort", () => clearInterval(midnight));
  const title = say("{game} puzzles", { game: listingOf(app, game).title });
  const rating = say("Your rating is {rating}.", { rating: list.rating });
  const page = fill(render("puzzles"), { title, rating, days: list.days });
  offers[0]?.classList.add("primary");
  offers[1]?.classList.toggle("solved", list.dailySolved);
  part(page, "offers").append(...offers.flatMap((each) => each ?? []));
  part(page, "grades").append(...shelves(game, list));
  page.dataset.game = game;
  showScreen(page, title);
};
