// The review: a graph of who stood better, drawn as the engine reports each turn.
import { button, fill, onClick, part, render } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { openPlayOn } from "./play-on.js";

/** @import { GameScreen } from "./screen.js" */
/** @import { ReviewPoint as Point } from "../../engine/protocol.js" */

/** @type {(point: Point) => number} */
const across = ({ index, of }) => index / Math.max(1, of - 1);

/** @type {WeakMap<GameScreen, Review>} */
const open = new WeakMap();

class Review {
  /** @type {Map<number, Point>} */ #points = new Map();
  #root = render("review");
  #closing = new AbortController();
  #drawRequest = 0;
  #screen;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    const { session } = screen;
    const { signal } = this.#closing;
    const { count, status } = session.snapshot;
    const [upper, lower] = screen.listing.seats.map((seat) => screen.listing.labels[seat]);
    fill(this.#root, { upper, lower });
    onClick(this.#root, { leave: () => this.close(), "play-on": () => openPlayOn(screen) });
    part(this.#root, "graph").addEventListener("click", (event) => this.#pick(event));
    const follow = () => {
      this.#draw();
      this.#speak();
    };
    screen.onDisplay(follow, signal);
    screen.onSnapshot((now) => (now.count === count && now.status.winner === status.winner) || this.close(), signal);
    session.signal.addEventListener("abort", () => this.close(), { signal });
    signal.addEventListener("abort", () => this.#remove());
    screen.root.classList.add("reviewing");
    part(screen.root, "news").before(this.#root);
    part(screen.root, "talk").focus();
    announce("The review is open. Looking at the game…");
    open.set(screen, this);
  }

  close() {
    this.#closing.abort();
  }

  async run() {
    fill(this.#root, { progress: "(still thinking)" });
    /** @param {Point} point */
    const onProgress = (point) => {
      this.#points.set(point.count, point);
      this.#drawRequest ||= requestAnimationFrame(() => this.#draw());
    };
    await this.#screen.session.ask("review", {}, { signal: this.#closing.signal, onProgress });
    fill(this.#root, { progress: "" });
    this.#root.dataset.state = "done";
    this.#draw();
    this.#speak("The review is ready.");
  }

  /** @param {string} [opening] */
  #speak(opening = "") {
    announce(opening, ...["verdict", "comment"].map((name) => part(this.#root, name).textContent ?? ""));
  }

  #remove() {
    open.delete(this.#screen);
    cancelAnimationFrame(this.#drawRequest);
    const hadFocus = this.#root.contains(document.activeElement);
    this.#root.remove();
    this.#screen.root.classList.remove("reviewing");
    this.#screen.board.suggest([]);
    if (hadFocus) this.#screen.board.focus();
  }

  /** @param {MouseEvent} event */
  #pick(event) {
    const bounds = part(this.#root, "plot").getBoundingClientRect();
    const x = (event.clientX - bounds.left) / bounds.width;
    const [nearest] = [...this.#points.values()].sort((a, b) => Math.abs(across(a) - x) - Math.abs(across(b) - x));
    if (nearest) this.#screen.look(nearest.count);
  }

  #draw() {
    cancelAnimationFrame(this.#drawRequest);
    this.#drawRequest = 0;
    const points = [...this.#points.values()].sort((a, b) => a.index - b.index);
    if (!points.length) return;
    const marked = points.filter(({ mark }) => mark);
    const here = this.#points.get(this.#screen.display.shown);
    /** @type {(point: Point) => string} */
    const at = (point) => `${across(point)} ${-point.advantage}`;
    const area = `M${across(points[0])} 0L${points.map(at).join("L")}V0`;
    part(this.#root, "area").setAttribute("d", area);
    part(this.#root, "dots").setAttribute("d", marked.map((point) => `M${at(point)}h0.0001`).join(""));
    part(this.#root, "cursor").setAttribute("d", here ? `M${across(here)} -1.15V1.15` : "");
    fill(this.#root, { verdict: here?.verdict ?? "No verdict here", comment: this.#comment(here, marked.length) });
    this.#showMarks(marked);
    this.#screen.board.suggest(here?.best?.gestures ?? []);
  }

  /** @param {Point | undefined} here @param {number} marks */
  #comment(here, marks) {
    if (here?.mark) return here.mark.comment;
    if (here?.best) return say("The computer would play {move}.", { move: here.best.actions.join(" ") });
    return marks ? "Pick a turning point, or step through the game." : "Step through the game, or tap the graph.";
  }

  /** @param {Point[]} marked */
  #showMarks(marked) {
    const row = part(this.#root, "marks");
    const kept = new Map([...row.children].map((element) => [element.textContent, element]));
    const buttons = marked.map(({ count, mark }) => {
      const label = mark?.label ?? "";
      return kept.get(label) ?? button(label, () => this.#screen.look(count));
    });
    // Those that stay are not moved, so that one can be pressed while more are arriving.
    for (const element of kept.values()) if (!buttons.includes(element)) element.remove();
    for (const [index, element] of buttons.entries()) {
      if (row.children[index] !== element) row.insertBefore(element, row.children[index] ?? null);
    }
  }
}

/** @type {(screen: GameScreen) => Promise<void>} */
export const openReview = async (screen) => {
  if (!open.has(screen)) await new Review(screen).run();
};

/** @type {(screen: GameScreen) => void} */
export const closeReview = (screen) => open.get(screen)?.close();
