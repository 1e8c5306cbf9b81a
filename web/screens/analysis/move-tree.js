// The move list of the analysis board: the main line, with each variation after the turn that it replaces.
import { fill, onClick, part, render } from "../../ui/dom.js";

/** @import { Snapshot } from "../../app.js" */
/** @import { StudyEntry, StudyPlace } from "../../engine/protocol.js" */
/** @import { GameScreen } from "../game/screen.js" */

const FAR = 1e6; // JSON has no infinity.

/** @type {(entry: StudyEntry, number: number) => HTMLElement} */
const itemFor = ({ turn, seat, text, mark, comment }, number) => {
  const item = fill(render("tree-move"), { turn: turn ? `${turn}.` : "", text: text + mark, comment });
  Object.assign(item.dataset, { seat, entry: number });
  if (!comment) part(item, "has-comment").remove();
  return item;
};

export class MoveTree {
  /** @type {HTMLElement[]} */ #buttons = [];
  /** @type {HTMLElement | undefined} */ #current;
  #revision = "";
  #scrollRequest = 0;
  #screen;
  #list;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#list = part(screen.root, "moves");
    this.#list.classList.add("tree");
    onClick(screen.root, { back: () => this.step(-1), forward: () => this.step(1) });
    this.#list.addEventListener("click", ({ target }) => {
      const item = /** @type {HTMLElement} */ (target).closest("[data-entry]");
      if (item instanceof HTMLElement) screen.change("study_go", { entry: Number(item.dataset.entry) });
    });
    new ResizeObserver(() => this.#centre()).observe(this.#list);
  }

  /** @param {Snapshot} snapshot */
  show({ study, count }) {
    const { revision, entries, entry, isFirst, isLast } = /** @type {StudyPlace} */ (study);
    const hadFocus = this.#list.contains(document.activeElement);
    if (revision !== this.#revision) this.#build(entries);
    this.#revision = revision;
    this.#list.dataset.count = String(count);
    if (this.#current) Object.assign(this.#current, { tabIndex: -1, ariaCurrent: null });
    this.#current = this.#buttons[Math.max(0, entry - 1)];
    if (this.#current) Object.assign(this.#current, { tabIndex: 0, ariaCurrent: entry ? "step" : null });
    if (hadFocus) this.#current ? this.#current.focus({ preventScroll: true }) : this.#screen.board.focus();
    part(this.#screen.root, "back").ariaDisabled = String(isFirst);
    part(this.#screen.root, "forward").ariaDisabled = String(isLast);
    cancelAnimationFrame(this.#scrollRequest);
    this.#scrollRequest = requestAnimationFrame(() => this.#centre());
  }

  /** The turn on show is always the table's present position. */
  select() {}

  /** @param {number} turns may be infinite */
  step(turns) {
    this.#screen.change("study_step", { turns: Math.max(-FAR, Math.min(FAR, turns)) });
  }

  /** @param {StudyEntry[]} entries */
  #build(entries) {
    /** The lists that are open at each depth. @type {ParentNode[]} */
    const lists = [document.createDocumentFragment()];
    this.#buttons = entries.map((entry, index) => {
      if (entry.opens) {
        const variation = render("tree-variation");
        lists[entry.depth - 1].append(variation);
        lists[entry.depth] = part(variation, "line");
      }
      const item = itemFor(entry, index + 1);
      lists[entry.depth].append(item);
      return part(item, "go");
    });
    this.#list.replaceChildren(/** @type {DocumentFragment} */ (lists[0]));
  }

  /** Unlike scrollIntoView, this never moves the page. */
  #centre() {
    const [list, entry] = [this.#list, this.#current].map((element) => element?.getBoundingClientRect());
    if (!list || !entry) return;
    this.#list.scrollBy(
      entry.left - list.left - (list.width - entry.width) / 2,
      entry.top - list.top - (list.height - entry.height) / 2,
    );
  }
}
