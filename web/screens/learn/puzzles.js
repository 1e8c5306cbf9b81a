// The list of a game's puzzles, and a puzzle on the game screen.
import { Session } from "../../session/session.js";
import { fill, part, render } from "../../ui/dom.js";
import { go, listingOf, showScreen } from "../../ui/navigation.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";
import { today } from "../game/progress.js";
import { resumeReview } from "../game/review.js";
import { GameScreen } from "../game/screen.js";

/** @import { App, Screen } from "../../app.js" */
/** @import { PuzzleList } from "../../engine/protocol.js" */

const grades = () => [say("Gentle"), say("Easy"), say("Medium"), say("Hard"), say("Fiendish")];

/** @type {(app: App, game: string, signal: AbortSignal) => Promise<PuzzleList>} */
const listPuzzles = async (app, game, signal) => {
  const { hasPuzzles, title } = listingOf(app, game);
  if (!hasPuzzles) throw new Error(say("{title} has no puzzles.", { title }));
  return app.engine.call("puzzle_list", { copies: await app.progress.settled(), game, day: today() }, { signal });
};

/** @type {Screen} */
export const showPuzzleList = async (app, { path: [game], signal }) => {
  const day = today();
  const { puzzles, daily, dailySolved, rating, next, streak } = await listPuzzles(app, game, signal);
  signal.throwIfAborted();
  const midnight = setInterval(() => today() !== day && go(location.hash), 1000);
  signal.addEventListener("abort", () => clearInterval(midnight));
  const title = say("{game} puzzles", { game: listingOf(app, game).title });
  const page = fill(render("puzzle-list"), {
    title,
    solved: say("You have solved {solved} of {total}.", {
      solved: puzzles.filter(({ solved }) => solved).length,
      total: puzzles.length,
    }),
    daily: dailySolved ? say("Puzzle of the day: solved") : say("Puzzle of the day"),
    rating: say("Your rating is {rating}.", { rating }),
    streak,
  });
  part(page, "daily").setAttribute("href", `#/puzzle/${game}/${daily}`);
  Object.assign(part(page, "next"), { href: `#/puzzle/${game}/${next}`, hidden: !next });
  const sections = grades().map((name) => fill(render("puzzle-grade"), { title: name }));
  for (const [index, puzzle] of puzzles.entries()) {
    const { solved } = puzzle;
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
export const showPuzzle = async (app, { path: [game, id], query, signal }) => {
  const { puzzles, daily } = await listPuzzles(app, game, signal);
  const puzzle = id ?? daily ?? "";
  const open = () => app.engine.call("puzzle_open", { game, puzzle });
  const session = await Session.start(app, await open(), { signal, reopen: open });

  const next = async () => {
    const { next: following } = await listPuzzles(app, game, signal);
    go(following ? `#/puzzle/${game}/${following}` : `#/puzzles/${game}`);
  };
  const buttons = () => {
    const result = session.snapshot.puzzle?.result;
    const all = { label: say("All puzzles"), run: () => go(`#/puzzles/${game}`) };
    if (result === "solved") return [{ label: say("Next puzzle"), run: next, primary: true }, all];
    return result ? [{ label: say("Try again"), run: () => session.reload(), primary: true }, all] : [all];
  };
  const screen = new GameScreen(session, { buttons });
  const number = puzzles.findIndex((entry) => entry.id === puzzle) + 1;
  const facts = { number, total: puzzles.length, grade: grades()[puzzles[number - 1].grade - 1] };
  const caption = fill(render("puzzle-caption"), { text: say("Puzzle {number} of {total} · {grade}", facts) });
  Object.assign(part(screen.root, "players"), { hidden: true }).after(caption);
  session.addEventListener("snapshot", () => {
    const result = session.snapshot.puzzle?.result;
    if (!result) return;
    part(screen.root, "buttons").querySelector("button")?.focus();
    sound(result === "solved" ? "win" : "loss");
  });
  resumeReview(screen, query);
};
