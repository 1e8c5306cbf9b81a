// What makes a game screen a stop on a path: the way back, how far the stop is, its stars, and the button to go on.
import { button, fill, part, render } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { announce } from "../../ui/notices.js";
import { say, sayCount } from "../../ui/words.js";

/** @import { Args } from "../../engine/commands.js" */
/** @import { ListedStop } from "../../engine/protocol.js" */
/** @import { GameScreen } from "../game/screen.js" */
/** @typedef {{ label: string, run: () => unknown }} Onward */

const STARS = 3;

/** @type {(game: string, stop: Pick<ListedStop, "id" | "kind">) => string} */
export const addressOf = (game, { id, kind }) => (kind === "rules" ? `#/learn/${game}` : `#/path/${game}/${id}`);

/** @type {(isEarned: boolean) => HTMLElement} */
export const star = (isEarned) => {
  const element = render("star");
  element.classList.toggle("earned", isEarned);
  return element;
};

/** @type {(count: number) => string} */
export const starsInWords = (count) => sayCount(count, "{count} star of 3", "{count} stars of 3");

export class StopFrame {
  #panel = render("stop-panel");
  #bar = /** @type {HTMLProgressElement} */ (render("lesson-progress"));
  #screen;
  #stop;

  /** @param {GameScreen} screen @param {ListedStop} stop */
  constructor(screen, stop) {
    const { root, listing } = screen;
    this.#screen = screen;
    this.#stop = stop;
    const back = render("back-to-path");
    back.setAttribute("href", `#/path/${listing.name}`);
    root.querySelector('a[href="#/"]')?.replaceWith(back);
    root.dataset.stop = stop.kind;
    part(root, "panel").append(this.#panel);
    this.resume();
  }

  /** Show how far a stop of several tables is, in place of the players. @param {number} step @param {number} steps @param {boolean} isDone */
  showStep(step, steps, isDone) {
    const { root } = this.#screen;
    if (!this.#bar.isConnected) Object.assign(part(root, "players"), { hidden: true }).after(this.#bar);
    root.classList.add("lesson");
    const ariaLabel = say("Step {step} of {steps}", { step: step + 1, steps });
    Object.assign(this.#bar, { max: steps, value: step + Number(isDone), ariaLabel });
  }

  /** The table is being played, and the stars are still to be earned. */
  resume() {
    delete this.#screen.root.dataset.reached;
    part(this.#panel, "onward").replaceChildren();
    this.#showStars([]);
  }

  /** The table is over, but not the stop. @param {Onward} onward */
  offer(onward) {
    this.#screen.root.dataset.reached = "step";
    this.#showButton(onward);
  }

  /** Store and show what was earned. @param {Args<"path_finish">["aids"]} aids @param {Onward} [onward] in place of the next stop */
  async finish(aids, onward) {
    const { session, listing, root, showing } = this.#screen;
    const { earned, next } = await session.app.progress.changeBy((copies) =>
      // It is not aborted on leaving, because stars must be stored.
      session.ask("path_finish", { copies, stop: this.#stop.id, aids }, { signal: undefined }),
    );
    if (showing.aborted) return;
    root.dataset.reached = "end";
    this.#showStars(earned);
    announce(starsInWords(earned.filter(Boolean).length));
    const again = { label: say("Try again"), run: () => go(addressOf(listing.name, this.#stop)) };
    const ahead = next
      ? { label: say("Next: {stop}", { stop: next.title }), run: () => go(addressOf(listing.name, next)) }
      : { label: say("See your path"), run: () => go(`#/path/${listing.name}`) };
    this.#showButton(onward ?? (earned.includes(true) ? ahead : again));
  }

  /** @param {boolean[]} earned */
  #showStars(earned) {
    const { rules } = this.#stop;
    const each = STARS / rules.length;
    const items = rules.map((rule, index) => {
      const item = fill(render("star-rule"), { rule });
      part(item, "stars").append(...Array.from({ length: each }, () => star(earned[index] ?? false)));
      item.classList.toggle("earned", earned[index] ?? false);
      return item;
    });
    part(this.#panel, "rules-of-stars").replaceChildren(...items);
  }

  /** @param {Onward} onward */
  #showButton({ label, run }) {
    const element = button(label, () => this.#screen.attempt(run), "primary");
    element.dataset.testid = "onward";
    part(this.#panel, "onward").replaceChildren(element);
    element.focus();
  }
}
