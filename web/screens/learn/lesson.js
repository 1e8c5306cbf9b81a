// The rules, which are the first stop of a path, on the real game screen. Each step is a table of its own.
import { Session } from "../../session/session.js";
import { part } from "../../ui/dom.js";
import { go, listingOf, renameAddress } from "../../ui/navigation.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";
import { GameScreen } from "../game/screen.js";
import { StopFrame } from "./stop-frame.js";

/** @type {import("../../app.js").Screen} */
export const showLesson = async (app, { path, query, signal }) => {
  const { name } = listingOf(app, path[0]);
  let step = Number(path[1] ?? 1) - 1;
  /** Where the player came from, and is to go back to. Only an address of this page is taken. */
  const then = query.get("then")?.startsWith("#/") ? query.get("then") : null;
  const open = () => app.engine.call("lesson_open", { game: name, step });
  const { listed } = await app.engine.call("path_list", { copies: await app.progress.settled(), game: name });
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
    return step + 1 === steps ? [] : [{ label: say("Next"), run: next, primary: true }];
  };
  const screen = new GameScreen(session, { buttons });
  const frame = new StopFrame(screen, listed[0]);

  const follow = () => {
    const { done = false, steps = 1 } = session.snapshot.lesson ?? {};
    frame.showStep(step, steps, done);
    if (!done) return frame.resume();
    if (step + 1 !== steps) return part(screen.root, "buttons").querySelector("button")?.focus();
    sound("win");
    screen.attempt(() => frame.finish([], then ? { label: say("Back to your game"), run: () => go(then) } : undefined));
  };
  session.addEventListener("snapshot", follow);
  follow();
};
