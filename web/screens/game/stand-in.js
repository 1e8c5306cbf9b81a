// What stands in for the game screen while Python starts: the same markup, so that the board is where it will stay,
// filled in from the save's summary or from the catalogue. It takes no input but the way home.
import { currentAppearance, paintScene, untouched, whenStale } from "../../boards/canvas.js";
import { BOARDS } from "../../boards/registry.js";
import { fill, part, render } from "../../ui/dom.js";
import { listingOf, optionsIn, showScreen } from "../../ui/navigation.js";
import { say } from "../../ui/words.js";
import { showLanding } from "../common/landing.js";
import { describe } from "../common/summary.js";

/** @import { App, Listing, Screen } from "../../app.js" */
/** @typedef {Parameters<Screen>[1]} Visit */
/**
 * @typedef {object} Sketch
 * @property {Listing} listing
 * @property {unknown} view
 * @property {string} [status]
 * @property {Record<string, string>} [names]
 * @property {string[]} [people] the first seat among these is at the lower edge
 * @property {string | null} [toAct]
 * @property {boolean} [isCovered]
 * @property {boolean} [isLesson]
 */

/** @type {(listing: Listing) => unknown} */
const firstScene = ({ scenes }) => Object.values(scenes)[0].before;

/** @type {Record<string, (app: App, visit: Visit) => Promise<Sketch | undefined>>} */
const SKETCHES = {
  async game(app, { path }) {
    const saved = await app.games.get(path[0] ?? "");
    if (!saved) return;
    const { game, picture, names, toAct, over } = saved.summary;
    const listing = listingOf(app, game);
    const people = listing.seats.filter((seat) => saved.seating.sitters[seat] === "person");
    const status = describe(app, { ...saved, updated: 0 }).status; // With no date.
    const computers = listing.seats.filter((seat) => saved.seating.sitters[seat] === "computer");
    const named = { ...names };
    if (computers.length === 1) named[computers[0]] = listing.levelNames[saved.seating.level ?? 0];
    return { listing, view: picture, status, names: named, people, toAct, isCovered: listing.hasSecrets && !over };
  },
  async play(app, { path, query }) {
    const listing = listingOf(app, path[0]);
    const chosen = Object.entries(optionsIn(listing, query));
    const start = listing.starts.find(({ options }) =>
      chosen.every(([tag, value]) => (options[tag] ?? value) === value),
    );
    return { listing, view: start?.view ?? firstScene(listing), people: [query.get("side") ?? ""] };
  },
  async learn(app, { path }) {
    const listing = listingOf(app, path[0]);
    return { listing, view: firstScene(listing), isLesson: true };
  },
};

/** @type {(root: HTMLElement, sketch: Sketch) => void} */
const showPlayers = (root, { listing: { seats, labels }, names, people = [], toAct }) => {
  const near = seats.find((seat) => people.includes(seat)) ?? seats[0];
  for (const seat of seats) {
    const bar = fill(render("player"), { name: names?.[seat] || labels[seat] });
    Object.assign(bar.dataset, { seat, side: seat === near ? "near" : "far" });
    bar.ariaCurrent = seat === toAct ? "true" : null;
    part(root, "players").append(bar);
  }
};

/** @type {(root: HTMLElement, sketch: Sketch, signal: AbortSignal) => void} */
const showBoard = (root, { listing, view }, signal) => {
  const space = part(root, "board");
  const canvas = /** @type {HTMLCanvasElement} */ (part(root, "canvas"));
  const { painter } = BOARDS[listing.name];
  let paintedIn = "";
  const paint = () => {
    const { clientWidth, clientHeight } = space;
    if (!clientWidth || !clientHeight) return;
    paintedIn = `${clientWidth} ${clientHeight}`;
    const appearance = currentAppearance();
    const layout = painter.layout(view, clientWidth / clientHeight, appearance);
    const width = Math.floor(Math.min(clientWidth, (clientHeight * layout.width) / layout.height));
    space.style.setProperty("--board-width", `${width}px`);
    space.style.setProperty("--board-height", `${(width * layout.height) / layout.width}px`);
    paintScene(canvas, painter, { view, layout, touch: untouched(), appearance, age: Infinity }, width);
  };
  paint();
  const observer = new ResizeObserver(() => paintedIn === `${space.clientWidth} ${space.clientHeight}` || paint());
  observer.observe(space);
  whenStale(paint, signal);
  signal.addEventListener("abort", () => observer.disconnect());
};

const readiness = () => {
  const progress = /** @type {HTMLProgressElement} */ (render("readiness"));
  const boot = /** @type {HTMLProgressElement} */ (document.getElementById("boot"));
  const follow = () => (progress.value = boot.value);
  new MutationObserver(follow).observe(boot, { attributeFilter: ["value"] });
  follow();
  return progress;
};

/** @type {(sketch: Sketch, signal: AbortSignal) => void} */
const show = (sketch, signal) => {
  const { listing, status, isCovered, isLesson = false } = sketch;
  const root = render("game");
  root.classList.add("stand-in");
  root.classList.toggle("secrets", listing.hasSecrets);
  root.classList.toggle("lesson", isLesson);
  root.dataset.game = listing.name;
  const waiting = say("Getting ready…");
  fill(root, { title: listing.title, headline: status || waiting, detail: status ? waiting : "" });
  if (!isLesson) showPlayers(root, sketch);
  part(root, "history").hidden = isLesson;
  part(root, "cover").hidden = !isCovered;
  part(root, "lift").remove();
  part(root, "status").append(readiness());
  for (const marked of root.querySelectorAll("[data-testid]")) marked.removeAttribute("data-testid");
  for (const control of root.querySelectorAll("button, input")) {
    control.setAttribute("disabled", "");
    control.ariaHidden = "true";
  }
  showScreen(root, listing.title);
  showBoard(root, sketch, signal);
};

/** Stand in for the screen of an address, if its board or its invitation can be known without Python.
 * @type {(app: App, name: string, visit: Visit) => Promise<boolean>} whether it does */
export const standIn = async (app, name, visit) => {
  if (name === "open" || name === "join") {
    const landing = showLanding(app, visit);
    landing?.append(readiness());
    return Boolean(landing);
  }
  try {
    const sketch = await SKETCHES[name]?.(app, visit);
    if (sketch && !visit.signal.aborted) show(sketch, visit.signal);
    return Boolean(sketch);
  } catch {
    return false; // The summary is damaged or from another release, or the address is wrong. The screen will say.
  }
};
