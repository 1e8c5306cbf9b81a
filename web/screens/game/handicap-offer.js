// After a run of one-sided games, the result card offers a rematch with the next step of handicap.
import { button, part } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { standingOf } from "./progress.js";

/** @import { HandicapOffer } from "../../engine/protocol.js" */

/** @type {(screen: import("./screen.js").GameScreen, offer: HandicapOffer) => unknown} */
const accept = (screen, { side, options }) => {
  const { session, extras } = screen;
  if (extras.rematch) return extras.rematch({ game: session.snapshot.game, side, options });
  return screen.goToGame(() => session.ask("rematch", { handicap: options.Handicap }));
};

/** @type {(tag: string, textContent: string) => HTMLElement} */
const line = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** @type {import("./parts.js").Part} */
export const offerHandicap = (screen) => {
  const { root, session } = screen;
  const place = part(root, "handicap-offer");
  place.classList.add("handicap-offer");
  /** @type {HandicapOffer | null | undefined} */
  let shown;
  const show = () => {
    const { status, can } = session.snapshot;
    const offer = status.winner && can.rematch ? standingOf(session)?.handicap : null;
    place.hidden = !offer;
    if (!offer || offer.terms === shown?.terms) return;
    shown = offer;
    const words = document.createElement("p");
    words.append(line("strong", offer.question), line("span", offer.terms));
    place.replaceChildren(
      words,
      button(say("Try it"), () => screen.attempt(() => accept(screen, offer))),
    );
  };
  session.addEventListener("standing", show, { signal: session.signal });
  screen.onSnapshot(show);
};
