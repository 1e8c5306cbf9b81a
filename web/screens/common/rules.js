// A game's rules, illustrated by its own painter. They need no Python.
import { paintPicture, whenStale } from "../../boards/canvas.js";
import { BOARDS } from "../../boards/registry.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, part, render } from "../../ui/dom.js";
import { listingOf, showScreen } from "../../ui/navigation.js";
import { say } from "../../ui/words.js";

/** @import { Listing, Screen } from "../../app.js" */

const PICTURE_WIDTH = 260;

/** @type {(listing: Listing, signal: AbortSignal) => HTMLElement} */
const illustratedRules = ({ name, scenes }, signal) => {
  const rules = render(`rules-${name}`);
  const paint = () => {
    for (const canvas of rules.querySelectorAll("canvas")) {
      const [id, when] = (canvas.dataset.scene ?? "").split(" ");
      const { before, after, example } = scenes[id];
      const [view, marks] = when === "after" ? [after, []] : [before, example.gestures];
      paintPicture(canvas, BOARDS[name].painter, view, PICTURE_WIDTH, marks);
    }
  };
  paint();
  whenStale(paint, signal);
  return rules;
};

/** @type {(listing: Listing) => HTMLDialogElement} */
export const openRules = (listing) => {
  const closing = new AbortController();
  const rules = illustratedRules(listing, closing.signal);
  const dialog = openDialog(say("How to play {game}", { game: listing.title }), rules);
  dialog.addEventListener("close", () => closing.abort());
  return dialog;
};

/** @type {Screen} */
export const showRulesPage = (app, { path, signal }) => {
  const listing = listingOf(app, path[0]);
  const title = say("How to play {game}", { game: listing.title });
  const page = fill(render("rules-page"), { title });
  part(page, "rules").append(illustratedRules(listing, signal));
  part(page, "lesson").setAttribute("href", `#/learn/${listing.name}`);
  page.dataset.game = listing.name;
  showScreen(page, title);
};
