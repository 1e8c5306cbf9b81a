// The move list, which also steps through the game.
import { fill, onClick, part, render } from "../../ui/dom.js";

/** @import { Move, Snapshot } from "../../app.js" */

const FOLD = 50; // Turns. Laying out hundreds of them would slow every move of a long game.

export class MoveList {
  /** @type {Move[]} */ #moves = [];
  /** The counts of actions that can be shown, in order. @type {number[]} */ #stops = [];
  #selected = 0;
  #scrollRequest = 0;
  #root;
  #list;
  #onPick;

  /** @param {HTMLElement} root @param {(count: number) => unknown} onPick */
  constructor(root, onPick) {
    this.#root = root;
    this.#list = part(root, "moves");
    this.#onPick = onPick;
    onClick(root, { back: () => this.step(-1), forward: () => this.step(1) });
    this.#list.addEventListener("click", ({ target }) => {
      const item = /** @type {HTMLElement} */ (target).closest("li");
      if (item) onPick(Number(item.dataset.end));
    });
    new ResizeObserver(() => this.#centre()).observe(this.#list);
  }

  /** Only what has changed is touched, so a late move costs no more than an early one. @param {Snapshot} snapshot */
  show({ moves, count, earliest, forgotten }) {
    const differs = moves.findIndex(
      ({ end, text }, at) => this.#moves[at]?.end !== end || this.#moves[at].text !== text,
    );
    const kept = differs < 0 ? moves.length : differs;
    while (this.#list.children.length > kept) this.#list.lastElementChild?.remove();
    for (const { turn, seat, text, end } of moves.slice(kept)) {
      const item = fill(render("move"), { turn: turn ? `${turn}.` : "", text });
      Object.assign(item.dataset, { seat, end, turn });
      this.#list.append(item);
    }
    this.#moves = moves;
    this.#stops = [...new Set([earliest, ...moves.map(({ end }) => end).filter((end) => end > earliest), count])];
    this.#list.dataset.count = String(count);
    this.#list.classList.toggle("forgotten", forgotten);
    this.select(count);
  }

  /** @param {number} count */
  select(count) {
    this.#selected = count;
    const last = this.#moves.at(-1);
    this.#fold(last?.end === count ? Math.max(0, Math.floor(last.turn / FOLD) - 1) * FOLD : 0);
    const before = this.#list.querySelector("[tabindex='0']");
    const current = this.#list.children[this.#moves.findLastIndex(({ end }) => end <= count)];
    const entry = (current ?? this.#list.firstElementChild)?.querySelector("button");
    if (before) Object.assign(before, { tabIndex: -1, ariaCurrent: null });
    if (entry) Object.assign(entry, { tabIndex: 0, ariaCurrent: current ? "step" : null });
    part(this.#root, "back").ariaDisabled = String(count <= this.#stops[0]);
    part(this.#root, "forward").ariaDisabled = String(count >= this.#stops[this.#stops.length - 1]);
    cancelAnimationFrame(this.#scrollRequest);
    this.#scrollRequest = requestAnimationFrame(() => this.#centre());
  }

  /** @param {number} turns may be infinite */
  step(turns) {
    const here = this.#stops.findLastIndex((stop) => stop <= this.#selected);
    const stop = this.#stops[Math.max(0, Math.min(this.#stops.length - 1, here + turns))];
    if (stop !== this.#selected) this.#onPick(stop);
  }

  /** Hide the first so many turns. @param {number} turns */
  #fold(turns) {
    if (!turns && !this.#list.firstElementChild?.hasAttribute("hidden")) return;
    for (const [index, item] of [...this.#list.children].entries()) {
      item.toggleAttribute("hidden", turns > 0 && this.#moves[index].turn <= turns);
    }
  }

  /** Unlike scrollIntoView, this never moves the page. */
  #centre() {
    const list = this.#list;
    const entry = list.querySelector("[tabindex='0']");
    if (!(entry instanceof HTMLElement)) return;
    list.scrollTo(
      entry.offsetLeft - (list.clientWidth - entry.offsetWidth) / 2,
      entry.offsetTop - (list.clientHeight - entry.offsetHeight) / 2,
    );
  }
}
