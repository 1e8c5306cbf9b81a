// The computer's side of the screen: it waits for the board to come to rest, and may boast once.
import { seatComputer } from "../../session/computer.js";
import { say } from "../../ui/words.js";

/** @type {import("./parts.js").Part} */
export const seatOpponent = (screen) => {
  let hasBoasted = false;
  seatComputer(screen.session, {
    atRest: () => screen.board.atRest(),
    onError: (error) => screen.remarks.explain(error),
    onSaying: (text) => {
      if (!hasBoasted) screen.remark(say("The computer says: “{text}”", { text }));
      hasBoasted = true;
    },
  });
};
