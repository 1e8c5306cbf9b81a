// A game's path, drawn as a journey through its world.
import { fill, part, render } from "../../ui/dom.js";
import { faceOf } from "../../ui/levels.js";
import { showScreen } from "../../ui/navigation.js";
import { say } from "../../ui/words.js";
import { addressOf, star, starsInWords } from "../learn/stop-frame.js";

/** @import { App, Listing } from "../../app.js" */
/** @import { Journey, ListedStop } from "../../engine/protocol.js" */

/** How far across each stop stands, in percent. None is near the middle, so each has room for its name on one side. */
const ACROSS = [30, 16, 36, 70, 84, 64];

/** @type {(index: number) => number} */
const across = (index) => ACROSS[index % ACROSS.length];

/** The trail from one stop to the next. @type {(from: number, to: number, isSquare: boolean) => HTMLElement} */
const leg = (from, to, isSquare) => {
  const picture = render("journey-leg");
  const course = isSquare ? `M${from} 0V50H${to}V100` : `M${from} 0C${from} 75 ${to} 25 ${to} 100`;
  for (const stroke of picture.children) stroke.setAttribute("d", course);
  return picture;
};

/** @type {(game: string, stop: ListedStop, isNext: boolean) => HTMLElement} */
const stopItem = (game, stop, isNext) => {
  const item = fill(render("journey-stop"), { title: stop.title, "stars-in-words": starsInWords(stop.stars) });
  const link = part(item, "link");
  link.setAttribute("href", addressOf(game, stop));
  link.ariaCurrent = isNext ? "step" : null;
  Object.assign(item.dataset, { kind: stop.kind, stars: stop.stars });
  part(item, "stars").append(...[1, 2, 3].map((count) => star(count <= stop.stars)));
  part(item, "emblem").append(stop.kind === "opponent" ? faceOf(stop.level) : render(`emblem-${stop.kind}`));
  return item;
};

/** @type {(listing: Listing, journey: Journey) => HTMLElement} */
const drawn = ({ name, title }, { listed, next, stars, mostStars }) => {
  const page = fill(render("journey"), {
    title,
    count: say("{stars}/{most}", { stars, most: mostStars }),
    "count-in-words": say("{stars} of {most} stars", { stars, most: mostStars }),
  });
  const world = render(`world-${name}`);
  const isSquare = "square" in world.dataset;
  const items = listed.map((stop, index) => {
    const item = stopItem(name, stop, stop.id === next);
    const [from, to] = [across(index), index + 1 < listed.length ? across(index + 1) : 50];
    item.style.setProperty("--across", `${from}%`);
    item.dataset.side = from < 50 ? "left" : "right";
    item.prepend(leg(from, to, isSquare));
    return item;
  });
  const first = leg(50, across(0), isSquare);
  first.classList.add("first");
  items[0].prepend(first);
  part(world, "stops").append(...items);
  part(page, "total").prepend(star(true));
  page.dataset.game = name;
  page.append(world);
  return page;
};

/** @type {(app: App, listing: Listing, list: () => Promise<Journey>, signal: AbortSignal) => Promise<void>} */
export const showJourney = async (app, listing, list, signal) => {
  let page = drawn(listing, await list());
  signal.throwIfAborted();
  showScreen(page, say("{game}: your path", { game: listing.title }));
  page.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  const redraw = async () => {
    const fresh = drawn(listing, await list());
    page.replaceWith(fresh);
    page = fresh;
  };
  // Another tab has earned stars or changed the player. If that cannot be read, the journey stays as it is.
  app.progress.addEventListener("change", () => redraw().catch(() => {}), { signal });
};
