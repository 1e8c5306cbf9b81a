// Which screen an address opens.
import { showProblem } from "./screens/failure.js";
import { showHome } from "./screens/home.js";
import { showSharedRecord } from "./screens/importing.js";
import { showLesson } from "./screens/lesson.js";
import { showNewGame, showSavedGame } from "./screens/play.js";
import { showPuzzle, showPuzzleList } from "./screens/puzzles.js";
import { showRulesPage } from "./screens/rules.js";
import { closeDialogs } from "./ui/dialog.js";
import { showLoading } from "./ui/navigation.js";
import { dismiss } from "./ui/notices.js";

/** @import { App, Screen } from "./app.js" */

/** The code for two devices is loaded when it is needed, to keep the start short.
 * @type {(name: "showHost" | "showJoin" | "showReply") => Screen} */
const invitation = (name) => async (app, visit) => (await import("./screens/invite.js"))[name](app, visit);

/** @type {Map<string, Screen>} */
const SCREENS = new Map([
  ["", showHome],
  ["play", showNewGame],
  ["game", showSavedGame],
  ["open", showSharedRecord],
  ["host", invitation("showHost")],
  ["join", invitation("showJoin")],
  ["reply", invitation("showReply")],
  ["rules", showRulesPage],
  ["learn", showLesson],
  ["puzzles", showPuzzleList],
  ["puzzle", showPuzzle],
]);

/** Show the screen of the address, now and whenever it changes. Returns a function that stops it.
 * @type {(app: App) => () => void} */
export const startRouter = (app) => {
  let leaving = new AbortController();
  const route = async () => {
    if (!dispatchEvent(new Event("leaving", { cancelable: true }))) return; // The screen takes the address itself.
    leaving.abort();
    closeDialogs();
    dismiss("passing");
    leaving = new AbortController();
    const { signal } = leaving;
    const [address, query] = location.hash.replace(/^#\/?/, "").split("?");
    const [name, ...path] = address.split("/");
    try {
      const screen = SCREENS.get(name);
      if (!screen) throw new Error("There is no such page. The link may have been cut short.");
      if (name) showLoading();
      await screen(app, { path, query: new URLSearchParams(query), signal });
    } catch (error) {
      if (!signal.aborted) showProblem(error);
    }
  };
  addEventListener("hashchange", route);
  route();
  return () => {
    removeEventListener("hashchange", route);
    leaving.abort();
    closeDialogs();
  };
};
