// "Play a friend": the one question that decides how the two will play.
import { openDialog } from "../../ui/dialog.js";
import { onClick, render } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { openNewGame } from "./new-game.js";

/** @import { App, Listing } from "../../app.js" */

const PLACES = /** @type {const} */ (["here", "near", "far", "link"]);

/** @type {(app: App, listing: Listing, fixedTags?: Record<string, string>) => void} */
export const playAFriend = (app, listing, fixedTags) => {
  const question = render("friend-places");
  const dialog = openDialog(say("Where is your friend?"), question);
  for (const place of PLACES) {
    onClick(question, {
      [place]() {
        dialog.close();
        openNewGame(app, listing, place, fixedTags);
      },
    });
  }
};
