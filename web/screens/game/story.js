// What has just happened, with the sentence that matters most first, and a button to see it again or to skip it.
import { fill, onClick, part } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @type {import("./parts.js").Part} */
export const tellStory = (screen) => {
  const { root, session, board } = screen;
  const button = part(root, "replay");

  const label = () => {
    fill(root, { "replay-label": board.isMoving ? say("Skip") : say("Replay") });
    part(root, "replay-icon").setAttribute("href", board.isMoving ? "#icon-skip" : "#icon-replay");
    if (board.isMoving) board.atRest().then(label);
  };
  const replay = async () => {
    const { position } = session.snapshot;
    board.replay(await session.ask("story", { position }, { signal: screen.showing }));
    label();
  };

  screen.onDisplay(({ news: [lead = "", ...rest] }) => {
    fill(root, { lead, rest: rest.join(" ") });
    const isOffered = screen.isLive && session.snapshot.can.replay;
    if (!isOffered && document.activeElement === button) board.focus();
    button.hidden = !isOffered;
    label();
  });
  onClick(root, { replay: () => (board.isMoving ? board.skip() : screen.attempt(replay)) });
};
