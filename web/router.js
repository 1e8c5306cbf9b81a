// Which screen an address opens.
import { fetched } from "./engine/error.js";
import { showRulesPage } from "./screens/common/rules.js";
import { showProblem } from "./screens/failure.js";
import { standIn } from "./screens/game/stand-in.js";
import { showHome } from "./screens/home/home.js";
import { closeDialogs } from "./ui/dialog.js";
import { guardAgainst, renameAddress, showLoading } from "./ui/navigation.js";
import { dismiss } from "./ui/notices.js";
import { watchPresses } from "./ui/presses.js";
import { say } from "./ui/words.js";

/** @import { App, Screen } from "./app.js" */

/** A screen that needs Python is loaded when it is wanted, so that its code does not hold up the home screen.
 * @type {<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Screen>>, name: Name) => Screen} */
const later = (load, name) => async (app, visit) => {
  const screens = await fetched(load());
  if (!visit.signal.aborted) await screens[name](app, visit);
};
const play = () => import("./screens/routes.js");
const friend = () => import("./screens/friend/routes.js");
export const analysis = () => import("./screens/analysis/routes.js");
const lesson = () => import("./screens/learn/lesson.js");
const journey = () => import("./screens/path/routes.js");
const puzzles = () => import("./screens/learn/puzzles.js");

const newGame = later(play, "showNewGame");
const newByLink = later(friend, "showNewByLink");

/** @type {Map<string, Screen>} */
const SCREENS = new Map([
  ["", showHome],
  ["play", (app, visit) => (visit.query.has("link") ? newByLink : newGame)(app, visit)],
  ["game", later(play, "showSavedGame")],
  ["open", later(friend, "showLink")],
  ["host", later(friend, "showHost")],
  ["join", later(friend, "showJoin")],
  ["reply", later(friend, "showReply")],
  ["analyse", later(analysis, "showAnalysis")],
  ["edit", later(() => import("./screens/editor/editor.js"), "showEditor")],
  ["rules", showRulesPage],
  ["path", later(journey, "showPath")],
  ["learn", later(lesson, "showLesson")],
  ["puzzles", later(puzzles, "showPuzzleList")],
  ["puzzle", later(puzzles, "showPuzzle")],
]);

/** A mail filter may have escaped the whole address, more than once. Ours have no escape before their query.
 * @type {(address: string) => string} */
const unescaped = (address) => {
  if (!/%(25)*(2F|3F)/i.test(address.split("?")[0])) return address;
  return unescaped(address.replace(/%(2[1-9A-F]|3[A-F])/gi, decodeURIComponent));
};

const isStarting = () => document.documentElement.dataset.engine === "loading";

/** Fetch the screens for one device ahead of need, so that they open at once and outlast the connection. */
export const preloadScreens = () => Promise.allSettled([play(), lesson(), journey(), puzzles(), analysis()]);

/** Show the screen of the address, now and whenever it changes. Returns a function that stops it.
 * @type {(app: App) => () => void} */
export const startRouter = (app) => {
  let leaving = new AbortController();
  const running = new AbortController();
  let visits = 0;
  const route = async () => {
    if (unescaped(location.hash) !== location.hash) renameAddress(unescaped(location.hash));
    if (!dispatchEvent(new Event("leaving", { cancelable: true }))) return; // The screen takes the address itself.
    const visit = ++visits;
    const guard = guardAgainst(location.hash);
    if (guard) {
      closeDialogs();
      if (location.hash === guard.address) return; // Forward again, after Back.
      const agreed = await guard.confirm();
      if (visit !== visits) return;
      // The browser has moved already. A new entry restores the address, and leaves Back where it was.
      if (!agreed) return history.pushState(null, "", guard.address);
    }
    leaving.abort();
    closeDialogs();
    dismiss("passing");
    leaving = new AbortController();
    const { signal } = leaving;
    const [address, query] = location.hash.replace(/^#\/?/, "").split("?");
    const [name, ...path] = address.split("/");
    try {
      const screen = SCREENS.get(name);
      if (!screen) throw new Error(say("There is no such page. The link may have been cut short."));
      const asked = { path, query: new URLSearchParams(query), signal };
      const isStandingIn = isStarting() && (await standIn(app, name, asked));
      if (signal.aborted) return;
      if (name && !isStandingIn) showLoading();
      await screen(app, asked);
    } catch (error) {
      if (!signal.aborted) showProblem(error);
    }
  };
  watchPresses(running.signal);
  addEventListener("hashchange", route, { signal: running.signal });
  route();
  return () => {
    running.abort();
    leaving.abort();
    closeDialogs();
  };
};
