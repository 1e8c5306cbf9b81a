// The computer's opinion beside the analysis board: a bar with its number, the best lines, and arrows for one of them.
import { isKind } from "../../session/session.js";
import { fill, part, render } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/** @import { Gesture, Assessment } from "../../engine/protocol.js" */
/** @import { GameScreen } from "../game/screen.js" */

const LINES = 3;
const REST_MS = { pointerdown: 250, pointerup: 40 }; // Until the finger lifts, and then until the move is on show.

export class Evaluation {
  /** Of the position on show, once there is one. @type {Assessment | null} */ #assessment = null;
  /** The position that the engine is thinking about, or has finished with. @type {string | null} */ #subject = null;
  #thinking = new AbortController();
  /** The line whose arrows are drawn. */
  #pointed = 0;
  /** @type {Gesture[]} */ #blamed = [];
  #screen;
  #panel;
  #toggle;
  #rows;

  /** @param {GameScreen} screen @param {HTMLElement} panel @param {HTMLElement} toggle */
  constructor(screen, panel, toggle) {
    const { session, listing } = screen;
    const { signal } = session;
    this.#screen = screen;
    this.#panel = panel;
    this.#toggle = toggle;
    for (const [index, name] of ["first", "second"].entries()) part(panel, name).dataset.seat = listing.seats[index];
    this.#rows = Array.from({ length: LINES }, (_, index) => this.#row(index));
    part(panel, "lines").append(...this.#rows);
    const follow = () => this.#follow();
    screen.onSnapshot(follow);
    session.app.preferences.addEventListener("change", follow, { signal });
    document.addEventListener("visibilitychange", follow, { signal });
    for (const [type, ms] of Object.entries(REST_MS)) {
      screen.root.addEventListener(type, () => session.app.engine.rest(ms), { capture: true });
    }
    const startAgain = () => {
      this.#subject = null;
      follow();
    };
    session.addEventListener("reopened", startAgain, { signal });
    follow();
  }

  get isOn() {
    return this.#screen.session.app.preferences.setting("analysis") === "on";
  }

  toggle() {
    this.#screen.session.app.preferences.set("analysis", this.isOn ? "off" : "on");
    announce(this.isOn ? say("The computer is on.") : say("The computer is off."));
  }

  speak() {
    const lines = this.#rows.filter((row) => !row.hidden).map((row) => part(row, "play").ariaLabel ?? "");
    if (this.#assessment) announce(this.#assessment.verdict, ...lines);
    else announce(this.isOn ? say("The computer is thinking.") : say("The computer is off."));
  }

  /** @param {number} index */
  async play(index) {
    const line = this.#assessment?.lines[index];
    if (line) await this.#screen.change("study_play", { actions: line.turn.actions });
  }

  /** The rows stay from one position to the next, and so does the focus. @param {number} index */
  #row(index) {
    const row = render("analysis-line");
    const button = part(row, "play");
    button.addEventListener("click", () => this.play(index));
    /** @type {(at: number) => () => void} */
    const point = (at) => () => {
      this.#pointed = at;
      this.#drawArrows();
    };
    for (const type of ["pointerenter", "focus"]) button.addEventListener(type, point(index));
    for (const type of ["pointerleave", "blur"]) button.addEventListener(type, point(0));
    return row;
  }

  #follow() {
    const { session } = this.#screen;
    const { study } = session.snapshot;
    const subject = study && this.isOn && !document.hidden ? `${study.turn} ${study.begun}` : null;
    this.#toggle.ariaPressed = String(this.isOn);
    for (const name of ["evaluation", "lines"]) part(this.#panel, name).hidden = !this.isOn;
    if (subject !== this.#subject) {
      this.#subject = subject;
      this.#thinking.abort();
      this.#thinking = new AbortController();
      this.#pointed = 0;
      this.#show(null);
      if (subject) this.#think(AbortSignal.any([this.#thinking.signal, session.signal]));
      else part(this.#panel, "evaluation").dataset.state = "stopped";
    }
    this.#drawArrows();
  }

  /** @param {AbortSignal} signal */
  async #think(signal) {
    const { dataset } = part(this.#panel, "evaluation");
    dataset.state = "thinking";
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))); // The move is shown first.
    try {
      await this.#screen.session.ask("study_think", {}, { signal, onProgress: (found) => this.#show(found) });
      dataset.state = "done";
    } catch (error) {
      if (signal.aborted) return;
      this.#subject = null; // The next snapshot starts it again.
      if (!isKind(error, "stale", "closed", "crashed")) this.#screen.remarks.explain(error);
    }
  }

  /** With none, the last one stays in place, faded, so that nothing jumps between two positions.
   * @param {Assessment | null} assessment */
  #show(assessment) {
    const element = part(this.#panel, "evaluation");
    this.#assessment = assessment;
    this.#panel.classList.toggle("waiting", !assessment);
    if (!assessment) {
      delete element.dataset.score;
      if (this.#screen.board.suggestion.length) this.#screen.board.suggest([]);
      return;
    }
    const { score, figure, verdict, depth, lines } = assessment;
    element.dataset.score = String(score);
    element.style.setProperty("--share", `${50 + 50 * score}%`);
    fill(element, { figure, opinion: verdict, depth: depth ? say("depth {depth}", { depth }) : "" });
    for (const [index, row] of this.#rows.entries()) {
      const line = lines[index];
      if (!line && row.contains(document.activeElement)) this.#screen.board.focus();
      row.hidden = !line;
      if (!line) continue;
      const { figure, caption, continuation, verdict } = line;
      fill(row, { figure, caption, continuation });
      const label = say("{figure} {caption} {continuation}. {verdict}.", { figure, caption, continuation, verdict });
      part(row, "play").ariaLabel = label;
    }
    this.#drawArrows();
  }

  /** Draw a turn that a review blames beside the best one. @param {Gesture[]} gestures */
  blame(gestures) {
    this.#blamed = gestures;
    this.#drawArrows();
  }

  #drawArrows() {
    const best = this.#assessment?.lines[this.#pointed]?.turn.gestures;
    const gestures = best && [...this.#blamed, ...best];
    const { board } = this.#screen;
    if (gestures && JSON.stringify(gestures) !== JSON.stringify(board.suggestion)) board.suggest(gestures);
  }
}
