// Plain screens for when something cannot work, each saying what to do.
import { messageOf } from "../engine/error.js";
import { repairCache } from "../offline/register.js";
import { fill, onClick, render } from "../ui/dom.js";
import { showScreen } from "../ui/navigation.js";
import { announce } from "../ui/notices.js";
import { say } from "../ui/words.js";

/** @type {() => Record<string, { title: string, advice: string }>} */
const failures = () => ({
  "no-wasm": {
    title: say("This browser cannot run Breakroom"),
    advice: say(
      "The games need WebAssembly. Use an up-to-date browser, or turn off its lockdown or safest mode for this page.",
    ),
  },
  runtime: {
    title: say("Part of Breakroom is missing or damaged"),
    advice: say(
      "Check your connection and try again. If you host this page, upload all of it again. Your saved games are safe.",
    ),
  },
  crashed: {
    title: say("The engine keeps stopping"),
    advice: say("The device may be short of memory. Close some other tabs and try again. Your saved games are safe."),
  },
});

/** The engine cannot run. @type {(error: import("../engine/error.js").EngineError) => void} */
export const showFailure = (error) => {
  const { title, advice } = failures()[error.kind] ?? failures().runtime;
  const screen = fill(render("failure"), { title, advice, cause: error.message });
  onClick(screen, { retry: () => repairCache().finally(() => location.reload()) });
  showScreen(screen, title);
  announce(say("{title}. {advice}", { title, advice }));
  document.documentElement.dataset.engine = "failed";
};

/** One address cannot be opened. @type {(error: unknown) => void} */
export const showProblem = (error) => {
  showScreen(fill(render("problem"), { cause: messageOf(error) }), say("That cannot be opened"));
  announce(messageOf(error));
};
