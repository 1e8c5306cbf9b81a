// A review's graph of who stood better, drawn as the engine reports each turn, and its marked turns.
import { button, fill, onClick, part, render } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { openPlayOn } from "./play-on.js";

/** @import { GameScreen } from "./screen.js" */
/** @import { Gesture, ReviewPoint as Point } from "../../engine/protocol.js" */
/**
 * How the graph meets the screen that it stands on.
 * @typedef {object} Guide
 * @property {(options: { signal: AbortSignal, onProgress: (point: Point) => void }) => Promise<unknown>} judge
 * @property {(count: number) => unknown} look
 * @property {() => number | null} shown how many of the game's actions lead to the board, or null in a variation
 * @property {() => Promise<boolean>} canPlayOn whether a game can start from the board
 * @property {() => boolean} isAdvising false while something else gives the verdict and the arrows
 * @property {(gestures: Gesture[]) => void} [blame] hands that something the arrows of a mistake
 * @property {() => unknown} leave
 */

const noVerdict = () => say("No verdict here");

/** @type {(point: Point) => number} */
const across = ({ index, of }) => index / Math.max(1, of - 1);

export class ReviewGraph {
  root = render("review");
  /** @type {Map<number, Point>} */ #points = new Map();
  /** By their turn and its kind of mark. @type {Map<string, HTMLElement>} */ #markButtons = new Map();
  #drawRequest = 0;
  #screen;
  #signal;
  #guide;

  /** @param {GameScreen} screen @param {AbortSignal} signal removes it @param {Guide} guide */
  constructor(screen, signal, guide) {
    this.#screen = screen;
    this.#signal = signal;
    this.#guide = guide;
    const [upper, lower] = screen.listing.seats.map((seat) => screen.listing.labels[seat]);
    fill(this.root, { upper, lower });
    onClick(this.root, { leave: guide.leave, "play-on": () => screen.attempt(() => openPlayOn(screen)) });
    part(this.root, "graph").addEventListener("click", (event) => this.#pick(event));
    const follow = () => {
      this.#draw();
      this.#speak();
      this.#offerPlayOn();
    };
    this.#offerPlayOn();
    screen.onDisplay(follow, signal);
    screen.session.app.preferences.addEventListener("change", () => this.#draw(), { signal });
    signal.addEventListener("abort", () => this.#remove());
  }

  async run() {
    part(this.#screen.root, "talk").focus();
    announce(say("The review is open. Looking at the game…"));
    fill(this.root, { progress: say("(still thinking)") });
    /** @param {Point} point */
    const onProgress = (point) => {
      this.#points.set(point.count, point);
      this.#drawRequest ||= requestAnimationFrame(() => this.#draw());
    };
    await this.#guide.judge({ signal: this.#signal, onProgress });
    fill(this.root, { progress: "" });
    this.root.dataset.state = "done";
    this.#draw();
    this.#speak(say("The review is ready."));
  }

  /** @param {string} [opening] */
  #speak(opening = "") {
    const here = this.#points.get(this.#guide.shown() ?? -1);
    const marks = [...this.#points.values()].filter(({ mark }) => mark).length;
    if (here || this.#guide.isAdvising()) announce(opening, here?.verdict ?? noVerdict(), this.#comment(here, marks));
    else if (opening) announce(opening);
  }

  async #offerPlayOn() {
    const { showing } = this.#screen;
    const isOffered = await this.#guide.canPlayOn().catch(() => false);
    const offer = part(this.root, "play-on");
    if (showing.aborted) return;
    if (!isOffered && offer === document.activeElement) this.#screen.board.focus();
    offer.hidden = !isOffered;
  }

  #remove() {
    cancelAnimationFrame(this.#drawRequest);
    const hadFocus = this.root.contains(document.activeElement);
    this.root.remove();
    this.#guide.blame?.([]);
    if (this.#guide.isAdvising()) this.#screen.board.suggest([]);
    if (hadFocus) this.#screen.board.focus();
  }

  /** @param {MouseEvent} event */
  #pick(event) {
    const bounds = part(this.root, "plot").getBoundingClientRect();
    const x = (event.clientX - bounds.left) / bounds.width;
    const [nearest] = [...this.#points.values()].sort((a, b) => Math.abs(across(a) - x) - Math.abs(across(b) - x));
    if (nearest) this.#guide.look(nearest.count);
  }

  #draw() {
    cancelAnimationFrame(this.#drawRequest);
    this.#drawRequest = 0;
    const points = [...this.#points.values()].sort((a, b) => a.index - b.index);
    if (!points.length) return;
    const marked = points.filter(({ mark }) => mark);
    const here = this.#points.get(this.#guide.shown() ?? -1);
    const isAdvising = this.#guide.isAdvising();
    /** @type {(point: Point) => string} */
    const at = (point) => `${across(point)} ${-point.advantage}`;
    const area = `M${across(points[0])} 0L${points.map(at).join("L")}V0`;
    part(this.root, "area").setAttribute("d", area);
    part(this.root, "dots").setAttribute("d", marked.map((point) => `M${at(point)}h0.0001`).join(""));
    part(this.root, "cursor").setAttribute("d", here ? `M${across(here)} -1.15V1.15` : "");
    const verdict = isAdvising ? (here?.verdict ?? noVerdict()) : "";
    fill(this.root, {
      verdict,
      comment: isAdvising ? this.#comment(here, marked.length) : (here?.mark?.comment ?? ""),
    });
    this.#showMarks(marked);
    const blamed = here?.mark?.played ?? [];
    this.#guide.blame?.(blamed);
    if (isAdvising) this.#screen.board.suggest([...blamed, ...(here?.best?.gestures ?? [])]);
  }

  /** @param {Point | undefined} here @param {number} marks */
  #comment(here, marks) {
    if (here?.mark) return here.mark.comment;
    if (here?.advice) return here.advice;
    return marks
      ? say("Pick a marked turn, or step through the game.")
      : say("Step through the game, or tap the graph.");
  }

  /** @param {Point[]} marked */
  #showMarks(marked) {
    const row = part(this.root, "marks");
    const kept = this.#markButtons;
    this.#markButtons = new Map();
    for (const { count, mark } of marked) {
      const key = `${count} ${mark?.kind}`;
      this.#markButtons.set(key, kept.get(key) ?? button(mark?.label ?? "", () => this.#guide.look(count)));
    }
    const buttons = [...this.#markButtons.values()];
    // Those that stay are not moved, so that one can be pressed while more are arriving.
    for (const element of kept.values()) if (!buttons.includes(element)) element.remove();
    for (const [index, element] of buttons.entries()) {
      if (row.children[index] !== element) row.insertBefore(element, row.children[index] ?? null);
    }
  }
}
