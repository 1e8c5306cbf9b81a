// The home screen. It needs no Python, so it shows at once.
import { paintPicture, whenStale } from "../../boards/canvas.js";
import { BOARDS } from "../../boards/registry.js";
import { fill, input, onClick, part, render } from "../../ui/dom.js";
import { keepScroll, showScreen } from "../../ui/navigation.js";
import { say } from "../../ui/words.js";
import { openOrExplain, openPasteBox } from "../arrivals/boxes.js";
import { openSettings } from "../common/settings.js";
import { backUp } from "./backup.js";
import { playAFriend } from "./friend.js";
import { friendsList } from "./friends.js";
import { keepingCard, openKeeping } from "./keeping.js";
import { openNewGame } from "./new-game.js";
import { listSavedGames } from "./saved-games.js";

/** @import { App, Listing, Screen } from "../../app.js" */

const PICTURE_WIDTH = 320;

/** @type {(app: App, listing: Listing, signal: AbortSignal) => HTMLElement} */
const gameCard = (app, listing, signal) => {
  const { name, title, blurb, length } = listing;
  const card = fill(render("game-card"), { title, blurb, length: say("About {length}", { length }) });
  card.dataset.game = name;
  card.ariaLabel = title;
  const { painter, showcase } = BOARDS[name];
  const canvas = /** @type {HTMLCanvasElement} */ (part(card, "picture"));
  const paint = () => paintPicture(canvas, painter, listing.scenes[showcase].before, PICTURE_WIDTH);
  paint();
  whenStale(paint, signal);
  const links = { "first-lesson": "learn", lesson: "learn", rules: "rules", puzzles: "puzzles", analyse: "analyse" };
  for (const [link, screen] of Object.entries(links)) part(card, link).setAttribute("href", `#/${screen}/${name}`);
  const offerLesson = () => {
    const { lessonDone } = app.progress.of(listing);
    part(card, "first-lesson").hidden = lessonDone;
    part(card, "lesson").hidden = !lessonDone;
  };
  offerLesson();
  app.progress.addEventListener("change", offerLesson, { signal });
  part(card, "puzzles").hidden = !listing.hasPuzzles;
  part(card, "analyse").hidden = listing.hasSecrets;
  onClick(card, { computer: () => openNewGame(app, listing, "computer"), friend: () => playAFriend(app, listing) });
  return card;
};

/** @type {(field: HTMLInputElement, open: (file: File) => unknown) => void} */
const onFile = (field, open) =>
  field.addEventListener("change", () => {
    const [file] = field.files ?? [];
    if (file) open(file);
    field.value = ""; // So that the same file can be chosen again.
  });

/** @type {Screen} */
export const showHome = async (app, { signal }) => {
  const home = render("home");
  part(home, "cards").append(...app.catalogue.map((listing) => gameCard(app, listing, signal)));
  part(home, "join").after(friendsList(app, signal));
  onClick(home, {
    settings: () => openSettings(app),
    paste: () => openPasteBox(app),
    "back-up": () => backUp(app),
    keep: () => openKeeping(app),
  });
  const keeping = keepingCard(app, signal);
  part(home, "cards").before(keeping.card);
  for (const name of ["import", "restore"]) onFile(input(home, name), (file) => openOrExplain(app, file));
  /** @param {ClipboardEvent} event */
  const paste = ({ clipboardData }) => {
    if (!clipboardData || document.querySelector("dialog")) return;
    openOrExplain(app, clipboardData.files[0] ?? clipboardData.getData("text"));
  };
  document.addEventListener("paste", paste, { signal });
  const listed = listSavedGames(
    app,
    ["in-progress", "finished", "studies"].map((name) => part(home, name)),
    signal,
  );
  // The lists come first if they are quick, so that the cards do not jump from under a finger.
  const ready = Promise.all([listed, keeping.ready]);
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, 150))]);
  if (signal.aborted) return;
  showScreen(home, "");
  await ready;
  keepScroll(signal);
};
