// A live board: it fits the canvas to its space, plays frames, and reports what the player means by a tap or a key.
import { part } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { spend } from "../ui/presses.js";
import { say } from "../ui/words.js";
import { cellAt, currentAppearance, paintScene, pointAt, untouched, whenStale } from "./canvas.js";
import { Grid } from "./grid.js";

/** @import { Danger, Gesture } from "../engine/protocol.js" */
/** @import { Intention, Layout, Painter } from "./types.js" */
/**
 * @typedef {object} Showing
 * @property {string} position names what is on show
 * @property {unknown} view
 * @property {Record<string, string>[]} grid
 * @property {unknown[]} [frames] views to animate on the way to `view`
 * @property {Gesture[]} [legal]
 * @property {Gesture[]} [retractable]
 * @property {Record<string, string>} [cautions]
 * @property {Danger[]} [dangers]
 * @property {boolean} [isExercise]
 */

const HOLD_MS = 100;
const STILL_MS = 1200;

const isMotionReduced = () => document.documentElement.dataset.motion === "reduced";

export class Board {
  #touch = untouched();
  /** @type {Showing | null} */ #showing = null;
  /** @type {unknown[]} */ #frames = [];
  /** @type {number | null} */ #frameStart = null;
  /** @type {Layout | null} */ #layout = null;
  /** @type {{ pointer: number, cell: string, grabbed: boolean } | null} */ #press = null;
  /** The last tap that asked the engine for something, and when it was answered. */
  #asked = { cell: "", answeredAt: 0 };
  /** When the position last changed other than by a tap here. */
  #changedAt = 0;
  /** @type {(() => void)[]} */ #awaitingRest = [];
  /** Kept, because measuring it while the screen is half changed would lay the page out twice.
   * @type {{ clientWidth: number, clientHeight: number } | null} */ #room = null;
  #request = 0;
  #hold = 0;
  #space;
  #canvas;
  #grid;
  #painter;
  #listeners;

  /**
   * @param {HTMLElement} space
   * @param {Painter<unknown>} painter
   * @param {{ onIntention: (intention: Intention) => Promise<void>, onFrame: (view: unknown) => void }} listeners
   * @param {AbortSignal} signal
   */
  constructor(space, painter, listeners, signal) {
    this.#space = space;
    this.#painter = painter;
    this.#listeners = listeners;
    this.#canvas = /** @type {HTMLCanvasElement} */ (part(space, "canvas"));
    this.#grid = new Grid(part(space, "grid"), {
      onPick: (cell, event) => this.#isAimed(cell, event) && this.#tap(cell),
      onCursor: (hover) => this.#touched({ hover }),
    });
    this.#canvas.addEventListener("pointerdown", (event) => this.#pointerDown(event));
    this.#canvas.addEventListener("pointermove", (event) => this.#pointerMove(event));
    this.#canvas.addEventListener("pointerup", (event) => this.#pointerUp(event));
    for (const type of /** @type {const} */ (["pointercancel", "pointerleave"])) {
      this.#canvas.addEventListener(type, (event) => this.#isStray(event) || this.#release());
    }
    const observer = new ResizeObserver(() => {
      this.#room = null;
      this.#paint();
    });
    observer.observe(space);
    whenStale(() => {
      this.#layout = null; // The appearance may move the cells.
      this.#paint();
    }, signal);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(this.#request);
    });
  }

  /** With no frames, whatever is still moving is dropped. @param {Showing} showing */
  show(showing) {
    const { frames = [], legal = [], retractable = [], cautions = {} } = showing;
    const moved = showing.position !== this.#showing?.position;
    if (moved && this.#asked.answeredAt !== Infinity) {
      this.#changedAt = performance.now();
      this.#press = null;
    }
    this.#showing = showing;
    this.#layout = null;
    const animated = frames.length && !isMotionReduced() && !document.hidden;
    if (animated) this.#frames.push(...frames);
    else this.#skipFrames();
    if (frames.length && !animated) this.#listeners.onFrame(showing.view);
    this.#touch = { ...(moved ? untouched() : this.#touch), hover: this.#touch.hover, legal, retractable, cautions };
    this.#paint(); // Choosing a canvas's font lays out whatever has changed in the page, so nothing should have yet.
    this.#grid.show(showing.grid, this.#touch.selected);
    if (this.#request) {
      // The coming frame has its picture now, and painting it twice would delay the answer to a tap.
      cancelAnimationFrame(this.#request);
      this.#request = requestAnimationFrame(() => (this.#request = requestAnimationFrame(() => this.#paint())));
    }
  }

  /** Show frames again. With reduced motion, each is a still picture. @param {unknown[]} frames */
  replay(frames) {
    this.#frames = [...frames];
    this.#frameStart = null;
    this.#paintSoon();
  }

  skip() {
    this.#skipFrames();
    this.#paintSoon();
  }

  get isMoving() {
    return this.#frames.length > 0;
  }

  get suggestion() {
    return this.#touch.suggestion;
  }

  /** @param {Gesture[]} gestures */
  suggest(gestures) {
    this.#touched({ suggestion: gestures });
  }

  deselect() {
    this.#press = null;
    this.#select(null, true);
    this.#touched({ warned: null, drag: null });
  }

  /** @param {PointerEvent} event */
  cellUnder(event) {
    return this.#under(event).cell;
  }

  get hasFocus() {
    return this.#grid.hasFocus;
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#grid.focus(options);
  }

  /** Resolves when nothing is moving. @returns {Promise<void>} */
  atRest() {
    return new Promise((resolve) => (this.#frames.length ? this.#awaitingRest.push(resolve) : resolve()));
  }

  /** @param {Partial<import("./types.js").Touch>} change */
  #touched(change) {
    Object.assign(this.#touch, change);
    if ("selected" in change && this.#showing) this.#grid.show(this.#showing.grid, this.#touch.selected);
    this.#paintSoon();
  }

  /** @param {string | null} cell @param {boolean} aloud */
  #select(cell, aloud) {
    const named = cell ?? this.#touch.selected;
    if (aloud && named) {
      const piece = this.#grid.textOf(named);
      announce(cell ? say("Picked up: {piece}", { piece }) : say("Put down: {piece}", { piece }));
    }
    this.#touched({ selected: cell });
  }

  /** Whether a press was made for the position on show. It was not if somebody else has moved since, or if it only
   * repeats a tap that a slow device had yet to answer. @param {string} cell @param {Event} press */
  #isAimed(cell, { timeStamp }) {
    return timeStamp >= this.#changedAt && (cell !== this.#asked.cell || timeStamp >= this.#asked.answeredAt);
  }

  /** Whether an event is of another pointer than the one that is pressing. @param {PointerEvent} event */
  #isStray({ pointerId }) {
    const owner = this.#press?.pointer;
    return owner !== undefined && owner !== pointerId && this.#canvas.hasPointerCapture(owner);
  }

  /** @param {string} cell */
  async #tap(cell) {
    if (!this.#showing) return;
    this.#skipFrames(); // Motion never blocks input.
    const intention = this.#painter.tap(cell, this.#showing.view, this.#touch);
    const { action, retract, select } = intention;
    const caution = action && action !== this.#touch.warned && this.#touch.cautions[action];
    if (select !== undefined) this.#select(select, !action && !intention.explain);
    this.#touched({ warned: caution ? action : null });
    if (caution)
      return this.#listeners.onIntention({ tip: say("{caution} Tap again to play it anyway.", { caution }) });
    if (action) this.#holdPicture();
    const asked = { cell, answeredAt: Infinity };
    if (action || retract) this.#asked = asked;
    await this.#listeners.onIntention(intention);
    asked.answeredAt = performance.now();
  }

  /** @param {PointerEvent} event */
  #under(event) {
    const point = this.#layout && pointAt(this.#canvas, event, this.#layout);
    return { point, cell: point && this.#layout && cellAt(this.#layout, point) };
  }

  /** A piece is picked up on the press, so that it can be dragged; all else waits for the release.
   * @param {PointerEvent} event */
  #pointerDown(event) {
    const { cell } = this.#under(event);
    if (event.button !== 0 || !cell || !this.#showing || this.#isStray(event) || !this.#isAimed(cell, event)) return;
    this.#canvas.setPointerCapture(event.pointerId);
    const grabbed = this.#painter.tap(cell, this.#showing.view, this.#touch).select === cell;
    this.#press = { pointer: event.pointerId, cell, grabbed };
    if (grabbed) this.#tap(cell);
    this.#touched({ hover: cell });
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    if (this.#isStray(event)) return;
    if (event.buttons > 1) this.#press = null; // Another button of the mouse calls the press off.
    const { point, cell } = this.#under(event);
    const carrying = this.#press?.cell === this.#touch.selected && (cell !== this.#press?.cell || this.#touch.drag);
    const changed = carrying || this.#touch.drag || cell !== this.#touch.hover;
    if (changed) this.#touched({ hover: cell, drag: carrying ? point : null });
  }

  /** @param {PointerEvent} event */
  #pointerUp(event) {
    if (this.#isStray(event)) return;
    const { cell } = this.#under(event);
    const press = this.#press;
    const dropped = this.#touch.drag && cell !== press?.cell;
    this.#release();
    if (!cell || !press) return;
    // An echo may stray out of a small cell, but not so far that it takes in the middle of the next.
    const box = this.#grid.boxOf(cell);
    spend(event, box, 0.6 * Math.min(box?.width ?? 0, box?.height ?? 0));
    if (dropped || (cell === press.cell && !press.grabbed)) this.#tap(cell);
  }

  #release() {
    this.#press = null;
    this.#touched({ hover: null, drag: null });
  }

  #skipFrames() {
    this.#frames = [];
    this.#frameStart = null;
    for (const resolve of this.#awaitingRest.splice(0)) resolve();
  }

  /** Return the view to draw now, and how long it has been on show. */
  #currentFrame() {
    const now = performance.now();
    const isStill = isMotionReduced();
    const length = () => Math.max(this.#painter.duration(this.#frames[0]), isStill ? STILL_MS : 0);
    if (this.#frameStart !== null && now - this.#frameStart >= length()) {
      this.#frames.shift();
      this.#frameStart = null;
    }
    if (!this.#frames.length || document.hidden) {
      this.#skipFrames();
      return { view: this.#showing?.view, age: Infinity };
    }
    if (this.#frameStart === null) this.#listeners.onFrame(this.#frames[0]);
    this.#frameStart ??= now;
    return { view: this.#frames[0], age: isStill ? Infinity : now - this.#frameStart };
  }

  /** The engine's answer is about to repaint the board. Painting before it would delay it, and make a piece flicker. */
  #holdPicture() {
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#hold);
    this.#hold = setTimeout(() => this.#paint(), HOLD_MS);
  }

  #paintSoon() {
    if (!this.#hold) this.#request ||= requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#hold);
    this.#request = this.#hold = 0;
    this.#room ??= { clientWidth: this.#space.clientWidth, clientHeight: this.#space.clientHeight };
    const { clientWidth, clientHeight } = this.#room;
    if (!this.#showing || !clientWidth || !clientHeight) return;
    const { view, age } = this.#currentFrame();
    const aspect = clientWidth / clientHeight;
    const appearance = currentAppearance();
    const layout = this.#painter.layout(view, aspect, appearance);
    const width = Math.floor(Math.min(clientWidth, (clientHeight * layout.width) / layout.height));
    this.#space.style.setProperty("--board-width", `${width}px`);
    this.#space.style.setProperty("--board-height", `${(width * layout.height) / layout.width}px`);
    // Input is for the position that the frames lead to, which may have cells that this frame lacks.
    const goal = view === this.#showing.view ? layout : this.#painter.layout(this.#showing.view, aspect, appearance);
    if (goal.width !== this.#layout?.width || goal.height !== this.#layout?.height) this.#grid.arrange(goal);
    this.#layout = goal;
    const touch = this.#frames.length > 1 ? untouched() : this.#touch; // What is legal belongs to the last frame.
    const dangers = age === Infinity && this.#frames.length < 2 ? this.#showing.dangers : [];
    const { isExercise } = this.#showing;
    paintScene(this.#canvas, this.#painter, { view, layout, touch, appearance, age, dangers, isExercise }, width);
    if (this.#frames.length) this.#paintSoon();
  }
}
