// The move list of the analysis board: the main line, with each variation after the turn that it replaces.
// It holds only the turns near the one on show, so that a step costs the same however long the study is.
import { fill, onClick, part, render } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @import { Snapshot } from "../../app.js" */
/** @import { StudyEntry, StudyPlace } from "../../engine/protocol.js" */
/** @import { GameScreen } from "../game/screen.js" */

const FAR = 1e6; // JSON has no infinity.

/** @type {(entry: StudyEntry) => HTMLElement} */
const itemFor = ({ entry, turn, seat, text, mark, comment, notesAloud }) => {
  const item = fill(render("tree-move"), { turn: turn ? `${turn}.` : "", text: text + mark, comment });
  Object.assign(item.dataset, { entry });
  if (seat) item.dataset.seat = seat;
  else item.querySelector(".token")?.remove();
  if (notesAloud.length) part(item, "go").title = notesAloud.join("\n");
  if (!comment) part(item, "has-comment").remove();
  return item;
};

/** An item that stands for the turns left out, and leads to the nearest of them.
 * @type {(entry: number, text: string) => HTMLElement} */
const gapAt = (entry, text) =>
  itemFor({ entry, text, turn: 0, seat: null, mark: "", comment: "", notesAloud: [], depth: 0, opens: false });

export class MoveTree {
  /** By their entries. @type {Map<number, HTMLElement>} */ #buttons = new Map();
  /** @type {HTMLElement | undefined} */ #current;
  /** Names the entries that are listed. */
  #listed = "";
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
    const place = /** @type {StudyPlace} */ (study);
    const { revision, earlier, later, entry, isFirst, isLast } = place;
    const listed = `${revision} ${earlier} ${later}`;
    const hadFocus = this.#list.contains(document.activeElement);
    if (listed !== this.#listed) this.#build(place);
    this.#listed = listed;
    this.#list.dataset.count = String(count);
    if (this.#current) Object.assign(this.#current, { tabIndex: -1, ariaCurrent: null });
    this.#current = this.#buttons.get(entry) ?? this.#buttons.get(1);
    if (this.#current)
      Object.assign(this.#current, { tabIndex: 0, ariaCurrent: this.#buttons.has(entry) ? "step" : null });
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

  /** @param {StudyPlace} place */
  #build({ entries, earlier, later }) {
    const outermost = document.createDocumentFragment();
    /** The lists that are open at each depth. @type {ParentNode[]} */
    const lists = [outermost];
    this.#buttons = new Map();
    if (earlier !== null) outermost.append(gapAt(earlier, say("Earlier…")));
    for (const entry of entries) {
      lists.length = Math.min(lists.length, entry.opens ? entry.depth : entry.depth + 1);
      // The first entry may stand in variations that began before it.
      while (lists.length <= entry.depth) {
        const variation = render("tree-variation");
        lists[lists.length - 1].append(variation);
        lists.push(part(variation, "line"));
      }
      const item = itemFor(entry);
      lists[entry.depth].append(item);
      this.#buttons.set(entry.entry, part(item, "go"));
    }
    if (later !== null) outermost.append(gapAt(later, say("Later…")));
    this.#list.replaceChildren(outermost);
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
