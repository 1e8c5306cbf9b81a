// The computer's side of the screen: it waits for the board to come to rest, guides a beginner, and may boast once.
import { seatComputer } from "../../session/computer.js";
import { say } from "../../ui/words.js";
import { showCharacter } from "./character.js";
import { offerTakebacks, showDanger, suggestLessHelp } from "./guides.js";

/** @type {import("./parts.js").Part} */
export const seatOpponent = (screen) => {
  let hasBoasted = false;
  showDanger(screen);
  suggestLessHelp(screen);
  showCharacter(screen);
  seatComputer(screen.session, {
    atRest: () => screen.board.atRest(),
    onError: (error) => screen.remarks.explain(error),
    onOffer: offerTakebacks(screen),
    onSaying: (text) => {
      if (!hasBoasted) screen.remark(say("The computer says: “{text}”", { text }));
      hasBoasted = true;
    },
  });
};
