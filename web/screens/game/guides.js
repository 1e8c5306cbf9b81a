// A beginner's guides: danger on the board, the offer of a takeback, and in time the suggestion to do without.
import { fill, onClick, part, render } from "../../ui/dom.js";
import { faceOf } from "../../ui/levels.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { standingOf } from "./progress.js";

/** @import { Part } from "./parts.js" */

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

/** Resolves if the player plays on. The offer goes when its position does.
 * @type {(screen: import("./screen.js").GameScreen, text: string, signal: AbortSignal) => Promise<void>} */
export const offerTakeback = (screen, text, signal) =>
  new Promise((resolve) => {
    const { level, position, dangers, asker } = screen.session.snapshot;
    const offer = fill(render("takeback-offer"), { text });
    const close = () => {
      if (offer.contains(document.activeElement)) screen.board.focus({ preventScroll: true });
      offer.remove();
    };
    onClick(offer, {
      again: () => screen.change("undo", { position }),
      on: () => {
        close();
        resolve();
      },
    });
    signal.addEventListener("abort", close);
    const face = faceOf(level ?? 0);
    face.dataset.mood = "surprised";
    offer.prepend(face);
    screen.root.append(offer);
    announce(text, ...dangers.filter(({ wins, seat }) => wins && seat !== asker).map((danger) => danger.text));
    part(offer, "again").focus({ preventScroll: true });
  });

/** @type {Part} */
export const suggestLessHelp = (screen) => {
  const { session, root } = screen;
  const suggestion = render("less-help");
  onClick(suggestion, {
    off: () =>
      screen.attempt(async () => {
        await session.app.progress.setGuides({ danger: false });
        suggestion.remove();
        screen.remark(say("The danger marks are off. You can turn them on again in Settings."));
      }),
  });
  const show = () => {
    const isDue = standingOf(session)?.outgrewGuides && session.snapshot.status.winner;
    if (isDue) part(root, "guides-offer").append(suggestion);
    else suggestion.remove();
    part(root, "guides-offer").hidden = !isDue;
  };
  session.addEventListener("standing", show, { signal: session.signal });
};
