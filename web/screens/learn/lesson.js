// A lesson, on the real game screen. Each step is a table of its own.
import { Session } from "../../session/session.js";
import { part, render } from "../../ui/dom.js";
import { go, listingOf, renameAddress } from "../../ui/navigation.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";
import { GameScreen } from "../game/screen.js";

/** @type {import("../../app.js").Screen} */
export const showLesson = async (app, { path, query, signal }) => {
  const listing = listingOf(app, path[0]);
  const { name, firstGame } = listing;
  let step = Number(path[1] ?? 1) - 1;
  /** Where the player came from, and is to go back to. Only an address of this page is taken. */
  const then = query.get("then")?.startsWith("#/") ? query.get("then") : null;
  const open = () => app.engine.call("lesson_open", { game: name, step });
  const session = await Session.start(app, await open(), { signal, reopen: open });

  const next = async () => {
    step = (session.snapshot.lesson?.step ?? step) + 1;
    renameAddress(`#/learn/${name}/${step + 1}${then ? `?${new URLSearchParams({ then })}` : ""}`);
    await session.reload();
    screen.board.focus();
  };
  const showMe = () => {
    const example = session.snapshot.lesson?.example;
    if (!example) return;
    screen.board.suggest(example.gestures);
    screen.remark(say("Try this: {text}", { text: example.text }));
  };
  const buttons = () => {
    const { done, steps } = session.snapshot.lesson ?? {};
    if (!done) return [{ label: say("Show me"), run: showMe }];
    if (step + 1 !== steps) return [{ label: say("Next"), run: next, primary: true }];
    if (then) return [{ label: say("Back to your game"), run: () => go(then), primary: true }];
    const choices = new URLSearchParams({ computer: String(app.progress.of(listing).level), ...firstGame });
    const play = () => go(`#/play/${name}?${choices}`);
    return [{ label: say("Play the computer"), run: play, primary: true }];
  };
  const screen = new GameScreen(session, { buttons });
  const progress = /** @type {HTMLProgressElement} */ (render("lesson-progress"));
  Object.assign(part(screen.root, "players"), { hidden: true }).after(progress);
  screen.root.classList.add("lesson");

  const follow = () => {
    const { done = false, steps = 1 } = session.snapshot.lesson ?? {};
    Object.assign(progress, {
      max: steps,
      value: step + Number(done),
      ariaLabel: say("Step {step} of {steps}", { step: step + 1, steps }),
    });
    if (!done) return;
    part(screen.root, "buttons").querySelector("button")?.focus();
    if (step + 1 === steps) sound("win");
  };
  session.addEventListener("snapshot", follow);
  follow();
};
