// Whose turn it is or how the game ended, written, spoken and sounded.
import { fill, part } from "../../ui/dom.js";
import { setTitle } from "../../ui/navigation.js";
import { announce } from "../../ui/notices.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";

/** @import { Part } from "./parts.js" */

/** @type {Part} */
export const showStatus = (screen) => {
  const { root, session } = screen;
  screen.onDisplay(() => {
    const { headline, detail, winner } = session.snapshot.status;
    const isPast = !screen.isLive && !winner;
    fill(root, { headline, detail: isPast ? say("This is an earlier position.") : detail });
  });
  screen.onSnapshot(({ status: { headline, winner } }) => {
    if (winner) part(root, "status").dataset.winner = winner;
    else delete part(root, "status").dataset.winner;
    // At once, it would lay the page out twice.
    requestAnimationFrame(() => {
      const talk = part(root, "talk");
      talk.scrollTop = 0;
      if (screen.listing.hasSecrets) {
        // What is announced has to be remembered, so it comes before the list of moves.
        root.classList.remove("long-story");
        root.classList.toggle("long-story", talk.scrollHeight > talk.clientHeight + 8);
      }
      if (!winner) screen.remarks.reveal();
    });
    setTitle(screen.extras.title?.() ?? say("{headline} · {game}", { headline, game: screen.listing.title }));
  });
};

/** @type {Part} */
export const speakTurns = (screen) =>
  screen.onSnapshot(({ spoken, cover, status, remark }) => {
    announce(...spoken, cover?.title ?? status.headline, status.detail);
    if (remark) screen.remark(remark);
  });

/** @type {Part} */
export const soundEnding = (screen) => {
  let [wasOver, isFirst] = [false, true];
  screen.onSnapshot(({ status: { winner }, spoken, players }) => {
    const justEnded = winner && !wasOver && (spoken.length || !isFirst); // A game may be opened long after its end.
    [wasOver, isFirst] = [Boolean(winner), false];
    if (!justEnded) return;
    const won = players.some(({ seat, sitter }) => seat === winner && sitter === "person");
    const { showing } = screen;
    screen.board.atRest().then(() => {
      if (showing.aborted) return;
      sound(won ? "win" : "loss");
      dispatchEvent(new Event("calm")); // For whatever has been waiting until nobody is thinking.
    });
  });
};
