// The move list, which also steps through the game. It holds only the turns near the one on show, so that a tap or a
// step costs the same however long the game is.
import { fill, onClick, part, render } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @import { Move, Snapshot } from "../../app.js" */

const PAGE = 20; // The list has the page of the turn on show, and the pages on either side of it.

/** How many of the moves end by a count of actions. @type {(moves: Move[], count: number) => number} */
const endedBy = (moves, count) => {
  let [low, high] = [0, moves.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (moves[middle].end <= count) low = middle + 1;
    else high = middle;
  }
  return low;
};

/** @type {(move: Move) => HTMLElement} */
const entryFor = ({ turn, seat, text, end }) => {
  const item = fill(render("move"), { turn: turn ? `${turn}.` : "", text });
  Object.assign(item.dataset, { seat, end, turn });
  return item;
};

/** An entry that stands for the turns left out, and leads to the nearest of them.
 * @type {(move: Move, text: string) => Move} */
const gapAt = ({ end }, text) => ({ turn: 0, seat: "", text, end });

export class MoveList {
  /** @type {Move[]} */ #moves = [];
  /** The entries in the list, by what they show. @type {Map<string, HTMLElement>} */ #entries = new Map();
  #earliest = 0;
  #latest = 0;
  #selected = 0;
  #scrollRequest = 0;
  #root;
  #list;
  #onPick;

  /** @param {HTMLElement} root @param {(count: number) => unknown} onPick */
  constructor(root, onPick) {
    this.#root = root;
    this.#list = part(root, "moves");
    this.#list.dataset.forgotten = say("Earlier turns are hidden");
    this.#onPick = onPick;
    onClick(root, { back: () => this.step(-1), forward: () => this.step(1) });
    this.#list.addEventListener("click", ({ target }) => {
      const item = /** @type {HTMLElement} */ (target).closest("li");
      if (item?.dataset.end) onPick(Number(item.dataset.end));
    });
    new ResizeObserver(() => this.#centre()).observe(this.#list);
  }

  /** @param {Snapshot} snapshot */
  show({ moves, count, earliest, forgotten }) {
    this.#moves = moves;
    this.#earliest = earliest;
    this.#latest = count;
    this.#list.dataset.count = String(count);
    this.#list.classList.toggle("forgotten", forgotten);
    this.select(count);
  }

  /** @param {number} count */
  select(count) {
    this.#selected = count;
    const at = endedBy(this.#moves, count) - 1;
    const hadFocus = this.#list.contains(document.activeElement);
    this.#listAround(Math.max(at, 0));
    const before = this.#list.querySelector("[tabindex='0']");
    const current = this.#list.querySelector(`[data-end="${this.#moves[at]?.end}"]`);
    const entry = (current ?? this.#list.firstElementChild)?.querySelector("button");
    if (before) Object.assign(before, { tabIndex: -1, ariaCurrent: null });
    if (entry) Object.assign(entry, { tabIndex: 0, ariaCurrent: current ? "step" : null });
    if (hadFocus && !this.#list.contains(document.activeElement)) entry?.focus({ preventScroll: true });
    part(this.#root, "back").ariaDisabled = String(count <= this.#earliest);
    part(this.#root, "forward").ariaDisabled = String(count >= this.#latest);
    cancelAnimationFrame(this.#scrollRequest);
    this.#scrollRequest = requestAnimationFrame(() => this.#centre());
  }

  /** @param {number} turns may be infinite */
  step(turns) {
    const at = endedBy(this.#moves, this.#selected) - 1 + turns;
    const stop = Math.max(this.#earliest, at < 0 ? 0 : (this.#moves[at]?.end ?? this.#latest));
    if (stop !== this.#selected) this.#onPick(stop);
  }

  /** Entries that stay are not touched. @param {number} at */
  #listAround(at) {
    const moves = this.#moves;
    const page = Math.floor(at / PAGE);
    const [first, end] = [Math.max(0, (page - 1) * PAGE), (page + 2) * PAGE];
    const listed = moves.slice(first, end);
    if (first > 0) listed.unshift(gapAt(moves[first - 1], say("Earlier…")));
    if (end < moves.length) listed.push(gapAt(moves[end], say("Later…")));
    const kept = this.#entries;
    this.#entries = new Map();
    for (const move of listed) {
      const key = `${move.end} ${move.text}`;
      this.#entries.set(key, kept.get(key) ?? entryFor(move));
    }
    for (const [key, item] of kept) if (!this.#entries.has(key)) item.remove();
    let next = this.#list.firstElementChild;
    for (const item of this.#entries.values()) {
      if (item === next) next = item.nextElementSibling;
      else this.#list.insertBefore(item, next);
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
