// The buttons under the status: whatever there is to do next that is not on the board.
import { button, part } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { standingOf } from "./progress.js";
import { openReview } from "./review.js";
import { openShare } from "./share.js";

/** @import { GameScreen } from "./screen.js" */
/** @typedef {{ label: string, run: () => unknown, primary?: boolean, testId?: string }} Button */

class Buttons {
  /** @type {Button[]} */ #buttons = [];
  #screen;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** Buttons that stay the same are kept, and so is the focus. */
  show() {
    const row = part(this.#screen.root, "buttons");
    const before = this.#buttons.map(({ label }) => label).join();
    this.#buttons = this.#current();
    if (this.#buttons.map(({ label }) => label).join() === before) return;
    const hadFocus = row.contains(document.activeElement);
    const elements = this.#buttons.map(({ label, primary, testId }, index) => {
      const element = button(label, () => this.#screen.attempt(this.#buttons[index].run), primary ? "primary" : "");
      if (testId) element.dataset.testid = testId;
      return element;
    });
    row.replaceChildren(...elements);
    if (hadFocus) (elements[0] ?? this.#screen.board).focus();
  }

  /** @returns {Button[]} */
  #current() {
    const screen = this.#screen;
    const { session } = screen;
    const { buttons, count, can, status, puzzle, study } = session.snapshot;
    if (!screen.isLive && !status.winner) return [{ label: say("Back to the latest"), run: () => screen.look(count) }];
    const rematch = screen.extras.rematch ?? (() => screen.goToGame(() => session.ask("rematch", {})));
    const nextLevel = this.#nextLevel();
    const candidates = [
      can.start && { label: say("Play"), run: () => screen.change("start", {}), primary: true },
      ...buttons.map(({ label, actions }) => ({
        label,
        run: () => screen.play(actions),
        primary: buttons.length === 1,
      })),
      nextLevel,
      can.rematch && { label: say("Rematch"), run: rematch, primary: !nextLevel },
      status.winner && can.review && !study && { label: say("Review"), run: () => openReview(screen) },
      can.rematch &&
        can.share && {
          label: say("Share"),
          run: () => openShare(session, screen.isLive ? null : screen.display.shown),
        },
      ...(screen.extras.buttons?.() ?? []),
      puzzle?.result && !screen.listing.hasSecrets && { label: say("Analyse"), run: () => openReview(screen) },
    ];
    return candidates.flatMap((each) => (each ? [each] : []));
  }

  /** @returns {Button | null} */
  #nextLevel() {
    const { session } = this.#screen;
    const level = standingOf(session)?.nextLevel;
    if (!level) return null;
    const run = () => this.#screen.goToGame(() => session.ask("at_level", { level }));
    return { label: say("Try level {level}", { level }), run, primary: true };
  }
}

/** @type {import("./parts.js").Part} */
export const showButtons = (screen) => {
  const buttons = new Buttons(screen);
  screen.onDisplay(() => buttons.show());
  screen.session.addEventListener("standing", () => buttons.show(), { signal: screen.session.signal });
};
