// Showing another screen in front of a game's. The game stays open underneath, and with it any connection to a friend.
import { render } from "../../ui/dom.js";
import { showScreen } from "../../ui/navigation.js";
import { notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/** @import { ReviewVisit } from "../game/review.js" */
/** @import { GameScreen } from "../game/screen.js" */

/** Call it just before the other screen is shown. @type {(game: GameScreen, visit: ReviewVisit) => void} */
export const layOver = (game, { signal, leave }) => {
  const { session, root } = game;
  const { title } = document;
  signal.addEventListener("abort", () => {
    if (session.signal.aborted) return;
    showScreen(root, "");
    document.title = title;
    game.board.focus();
  });
  // A takeback can bring a game with a friend back to life.
  game.onSnapshot(({ can, puzzle }) => can.review || puzzle || leave(), signal);
  const passOn = () => {
    const button = { label: say("Back to the game"), onClick: leave };
    if (session.panel?.asked) notify(session.panel.asked, { button });
  };
  session.addEventListener("panel", passOn, { signal });
};

/** In place of the way home, which is one step further. @type {(screen: GameScreen, close: () => void) => void} */
export const offerWayBack = (screen, close) => {
  const back = render("analysis-back");
  back.addEventListener("click", close);
  screen.root.querySelector("a[href='#/']")?.replaceWith(back);
};
