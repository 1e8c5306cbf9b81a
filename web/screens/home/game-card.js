// A game's box on the home screen: how far the player is along its path, the next stop, and the ways to play.
import { paintPicture, whenStale } from "../../boards/canvas.js";
import { BOARDS } from "../../boards/registry.js";
import { fill, onClick, part, render } from "../../ui/dom.js";
import { faceOf } from "../../ui/levels.js";
import { say } from "../../ui/words.js";
import { today } from "../game/progress.js";
import { playAFriend } from "./friend.js";
import { openNewGame } from "./new-game.js";

/** @import { App, Listing } from "../../app.js" */

const PICTURE_WIDTH = 320;

/** @type {(card: HTMLElement, app: App, listing: Listing) => void} */
const showProgress = (card, { progress, catalogue }, listing) => {
  const { name, stops } = listing;
  const { path, level, lessonDone, dailySolvedOn } = progress.of(listing);
  const isFirstStop = !lessonDone && path.next === listing.firstPath.next;
  const next = isFirstStop ? say("Learn it") : path.next ? stops[path.next] : say("Every star is yours!");
  fill(card, { stars: path.stars.toLocaleString(document.documentElement.lang), "next-label": next });
  part(card, "so-far").textContent = say("Your path. Stops done: {done} of {stops}. Stars: {stars}.", {
    done: path.done,
    stops: path.stops,
    stars: path.stars,
  });
  const beads = Array.from({ length: path.stops }, (_, at) =>
    Object.assign(document.createElement("i"), { className: at < path.done ? "done" : "" }),
  );
  part(card, "trail").replaceChildren(...beads);
  const link = part(card, "next");
  const stop = path.next ? `#/path/${name}/${path.next}` : `#/path/${name}`;
  link.setAttribute("href", isFirstStop ? `#/learn/${name}` : stop); // The lesson shows before Python has started.
  link.ariaLabel = isFirstStop ? say("Learn it in two minutes") : null;
  link.classList.toggle("primary", name === (progress.player.nextGame || catalogue[0].name));
  part(card, "opponent").replaceChildren(faceOf(level));
  const isSolved = dailySolvedOn === today();
  part(card, "daily").ariaLabel = isSolved ? say("Daily puzzle: solved") : null;
  part(card, "daily-icon").setAttribute("href", isSolved ? "#icon-check" : "#icon-puzzle-piece");
};

/** @type {(app: App, listing: Listing, signal: AbortSignal) => HTMLElement} */
export const gameCard = (app, listing, signal) => {
  const { name } = listing;
  const card = fill(render("game-card"), { title: listing.title, blurb: listing.blurb });
  card.dataset.game = name;
  card.ariaLabel = listing.title;
  const { painter, showcase } = BOARDS[name];
  const canvas = /** @type {HTMLCanvasElement} */ (part(card, "picture"));
  const paint = () => paintPicture(canvas, painter, listing.scenes[showcase].before, PICTURE_WIDTH);
  paint();
  whenStale(paint, signal);
  part(card, "path").setAttribute("href", `#/path/${name}`);
  Object.assign(part(card, "daily"), { href: `#/puzzle/${name}`, hidden: !listing.hasPuzzles });
  const show = () => showProgress(card, app, listing);
  show();
  app.progress.addEventListener("change", show, { signal });
  document.addEventListener("visibilitychange", show, { signal }); // The day may have turned.
  onClick(card, {
    picture: () => part(card, "path").click(),
    computer: () => openNewGame(app, listing, "computer"),
    friend: () => playAFriend(app, listing),
  });
  return card;
};
