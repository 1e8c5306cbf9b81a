// A beginner's guides: danger on the board, the offer of a takeback, and in time the suggestion to do without.
import { button, fill, onClick, part, render } from "../../ui/dom.js";
import { faceOf } from "../../ui/levels.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { standingOf } from "./progress.js";

/** @import { Part } from "./parts.js" */

const OFFER_MS = 8000;

/** Tell the table what the player wants, and say aloud each danger that is new. The painters draw them. @type {Part} */
export const showDanger = (screen) => {
  const { session } = screen;
  const { signal, app } = session;
  if (session.snapshot.level === null) return;
  /** @type {boolean | null} */
  let told = null;
  const tell = () => {
    const wanted = app.progress.player.guides.danger;
    if (wanted !== told) screen.attempt(() => session.report("show_danger", { wanted }));
    told = wanted;
  };
  const tellAgain = () => {
    told = null;
    tell();
  };
  app.progress.addEventListener("change", tell, { signal });
  session.addEventListener("reopened", tellAgain, { signal });
  tell();

  /** @type {string[]} */
  let said = [];
  screen.onSnapshot(({ dangers, legal }) => {
    if (!legal.length) return;
    const texts = dangers.map(({ text }) => text);
    const fresh = texts.filter((text) => !said.includes(text));
    if (fresh.length) announce(...fresh);
    said = texts;
  });
};

/** @type {(root: HTMLElement, offer: HTMLElement, isDue: boolean) => void} */
const showInResult = (root, offer, isDue) => {
  const place = part(root, "guides-offer");
  if (isDue) place.append(offer);
  else offer.remove();
  place.hidden = !place.children.length;
};

/**
 * Returns what makes an offer, and resolves when the computer may play on. A typed move is never held up, and a tapped
 * one only for a while. An offer that went unanswered is made again in the result, so that nobody is hurried.
 * @type {(screen: import("./screen.js").GameScreen) => (text: string, signal: AbortSignal) => Promise<void>}
 */
export const offerTakebacks = (screen) => {
  const { root, session } = screen;
  let wasTyped = false;
  let isUnanswered = false;
  part(root, "entry").addEventListener("submit", () => (wasTyped = true), { capture: true });
  part(root, "board").addEventListener("pointerdown", () => (wasTyped = false), { capture: true });

  const lateOffer = button(say("Try again"), () => screen.change("undo", {}));
  screen.onSnapshot(({ status, can, awaitsComputer }) => {
    // Once a game with secrets has shown them, its ending stands.
    showInResult(root, lateOffer, isUnanswered && Boolean(status.winner) && can.undo && !screen.listing.hasSecrets);
    if (!status.winner && !awaitsComputer) isUnanswered = false;
  });

  return (text, signal) =>
    new Promise((resolve) => {
      isUnanswered = true;
      if (wasTyped) return resolve();
      const { level, position, dangers, asker } = session.snapshot;
      const offer = fill(render("takeback-offer"), { text });
      const close = () => {
        clearInterval(timer);
        if (offer.contains(document.activeElement)) screen.board.focus({ preventScroll: true });
        offer.remove();
        resolve();
      };
      const timer = setInterval(() => offer.matches(":focus-within, :active") || close(), OFFER_MS);
      onClick(offer, {
        again: () => screen.change("undo", { position }),
        on: () => {
          isUnanswered = false;
          close();
        },
      });
      signal.addEventListener("abort", close);
      const face = faceOf(level ?? 0);
      face.dataset.mood = "surprised";
      offer.prepend(face);
      root.append(offer);
      announce(text, ...dangers.filter(({ wins, seat }) => wins && seat !== asker).map((danger) => danger.text));
    });
};

/** @type {Part} */
export const suggestLessHelp = (screen) => {
  const { session, root } = screen;
  const suggestion = render("less-help");
  onClick(suggestion, {
    off: () =>
      screen.attempt(async () => {
        await session.app.progress.setGuides({ danger: false });
        showInResult(root, suggestion, false);
        screen.remark(say("The danger marks are off. You can turn them on again in Settings."));
      }),
  });
  const show = () =>
    showInResult(root, suggestion, Boolean(standingOf(session)?.outgrewGuides && session.snapshot.status.winner));
  session.addEventListener("standing", show, { signal: session.signal });
};
