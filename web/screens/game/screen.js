// The game screen: it puts a session's positions on the board, and turns what the player does into the session's
// commands. All that surrounds the board is in the parts.
import { Board } from "../../boards/board.js";
import { BOARDS } from "../../boards/registry.js";
import { fill, part, render } from "../../ui/dom.js";
import { go, leave, listingOf, showScreen } from "../../ui/navigation.js";
import { announce, notify } from "../../ui/notices.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";
import { MoveEntry } from "./move-entry.js";
import { MoveList } from "./move-list.js";
import { PARTS } from "./parts.js";
import { Remarks } from "./remarks.js";

/** @import { Display, Save, Snapshot } from "../../app.js" */
/** @import { Intention } from "../../boards/types.js" */
/** @import { Change, TableArgs } from "../../session/commands.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Button } from "./buttons.js" */
/**
 * @typedef {object} Extras
 * @property {(chosen?: { game: string, side: string, options: Record<string, string> }) => unknown} [rematch] in place of starting one at once
 * @property {() => Button[]} [buttons] more buttons under the status
 * @property {() => Button[]} [menu] more entries in the menu
 * @property {HTMLElement} [panel] shown under the status
 * @property {() => string} [title]
 * @property {() => unknown} [review] in place of opening one
 * @property {(screen: GameScreen) => Pick<MoveList, "show" | "select" | "step">} [moves] in place of the move list
 * @property {import("./shortcuts.js").Shortcut[]} [shortcuts] more keys
 */

const NO_ACTIONS = { legal: [], gestures: [], retractable: [], cautions: {} };

export class GameScreen {
  root = render("game");
  remarks = new Remarks(this.root);
  #events = new EventTarget();
  #showing = new AbortController();

  /** @param {Session} session @param {Extras} [extras] */
  constructor(session, extras = {}) {
    const { root } = this;
    const { signal } = session;
    const { painter } = BOARDS[session.snapshot.game];
    this.session = session;
    this.painter = painter;
    this.extras = extras;
    this.listing = listingOf(session.app, session.snapshot.game);
    /** @type {Display} */
    this.display = session.snapshot;
    /** @type {ConstructorParameters<typeof Board>[2]} */
    const listeners = { onIntention: (meant) => this.#follow(meant), onFrame: (view) => sound(painter.sound(view)) };
    this.board = new Board(part(root, "board"), painter, listeners, signal);
    /** @type {Pick<MoveList, "show" | "select" | "step">} */
    this.moves = extras.moves?.(this) ?? new MoveList(root, (count) => this.look(count));
    this.entry = new MoveEntry(root, this);
    root.dataset.game = this.listing.name;
    root.classList.toggle("secrets", this.listing.hasSecrets);
    const { lesson, puzzle, study, players } = session.snapshot;
    root.classList.toggle("steady", !lesson && !puzzle && !study);
    root.classList.toggle(
      "with-friend",
      players.some(({ sitter }) => sitter === "remote"),
    );
    fill(root, { title: this.listing.title });
    if (extras.panel) part(root, "panel").append(extras.panel);
    showScreen(root, this.listing.title);
    session.addEventListener("snapshot", () => this.#showSnapshot(), { signal });
    session.addEventListener("notice", (event) => notify(/** @type {CustomEvent} */ (event).detail), { signal });
    signal.addEventListener("abort", () => this.#showing.abort());
    for (const attach of PARTS) attach(this);
    this.#showSnapshot();
  }

  /** Whether the board shows the present position. */
  get isLive() {
    return this.display.shown === this.session.snapshot.count;
  }

  /** Aborted when another position is shown. */
  get showing() {
    return this.#showing.signal;
  }

  /** Call back when the game has changed. @param {(snapshot: Snapshot) => void} listener @param {AbortSignal} [signal] */
  onSnapshot(listener, signal) {
    this.#events.addEventListener("snapshot", () => listener(this.session.snapshot), { signal });
  }

  /** Call back when a position, present or past, is put on the board.
   * @param {(display: Display) => void} listener @param {AbortSignal} [signal] */
  onDisplay(listener, signal) {
    this.#events.addEventListener("display", () => listener(this.display), { signal });
  }

  /** Say something beside the status. @param {string} text @param {import("./remarks.js").Tone} [tone] */
  remark(text, tone = "advice") {
    this.remarks.show(text, tone);
    // Advice may be scrolled to, but not at the cost of the result.
    if (tone === "advice" && this.root.matches(".steady.over")) part(this.root, "talk").scrollTop = 0;
  }

  /** Run a task, and tell the player if it is refused. @param {() => unknown} task @param {{ lasting?: boolean }} [refusal] */
  async attempt(task, refusal) {
    try {
      await task();
      return true;
    } catch (error) {
      this.remarks.explain(error, refusal);
      return false;
    }
  }

  /** Why a move was refused is true only of its position, while other refusals outlast the other side's move.
   * @template {Change} C @param {C} command @param {TableArgs<C>} args */
  change(command, args) {
    this.remarks.release();
    return this.attempt(() => this.session.change(command, args), { lasting: !["act", "retract"].includes(command) });
  }

  /** Store a game that the engine makes from this one, and open it. @param {() => Promise<Save>} make */
  goToGame(make) {
    return leave(async () => {
      const save = await make();
      await this.session.app.games.add(save);
      go(`#/game/${save.id}`);
    });
  }

  /** @param {string[]} actions */
  async play(actions) {
    if (this.#refuseInThePast()) return false;
    const { suggestion } = this.board;
    const played = await this.change("act", { actions });
    // The rest of a suggested turn stays on the board.
    const rest = suggestion.filter(({ action }) => this.session.snapshot.legal.includes(action));
    const followed = suggestion.some(({ action }) => action === actions[0]);
    if (played && followed && suggestion.length > 1) this.board.suggest(rest);
    return played;
  }

  /** Show the position after so many actions. @param {number} count */
  look(count) {
    const signal = this.#stopShowing();
    const from = this.display.shown;
    this.moves.select(count);
    this.remarks.release();
    return this.attempt(async () => {
      const { snapshot } = this.session;
      const display = count === snapshot.count ? snapshot : await this.session.ask("display", { count }, { signal });
      const steppedOn = count > from && count - from <= 2;
      announce(display.news.join(" ") || say("The start of the game."));
      this.#showDisplay(display, steppedOn ? [display.view] : []);
    });
  }

  /** @param {Intention} intention */
  async #follow({ action, retract, explain, tip }) {
    const { snapshot } = this.session;
    if (snapshot.handingOver) this.remark(say("Your turn is over. Press “Hand over” when you have seen enough."));
    else if (action) await this.play([action]);
    else if (retract) await this.change("retract", { action: retract });
    else if (explain) await this.#explain(explain);
    else if (tip) this.remark(tip);
  }

  /** @param {NonNullable<Intention["explain"]>} cells */
  async #explain(cells) {
    const { position, status } = this.session.snapshot;
    if (status.winner || this.#refuseInThePast()) return; // Nobody needs telling off for touching a finished board.
    const asking = () => this.session.ask("explain_tap", { position, ...cells }, { signal: this.showing });
    this.remarks.release();
    await this.attempt(async () => this.remark(await asking()), { lasting: false });
  }

  #refuseInThePast() {
    if (!this.isLive) this.remark(say("This is an earlier position. Go back to the latest one to play."), "refusal");
    return !this.isLive;
  }

  #stopShowing() {
    this.#showing.abort();
    this.#showing = new AbortController();
    return this.#showing.signal;
  }

  #showSnapshot() {
    const { snapshot } = this.session;
    this.#stopShowing();
    this.#showDisplay(snapshot, snapshot.frames); // First, for the reason that `Board.show` gives.
    this.moves.show(snapshot);
    this.#events.dispatchEvent(new Event("snapshot"));
  }

  /** @param {Display} display @param {unknown[]} frames */
  #showDisplay(display, frames) {
    const { snapshot } = this.session;
    this.display = display;
    const { legal, gestures, retractable, cautions } = this.isLive ? snapshot : NO_ACTIONS;
    const position = `${snapshot.position} ${display.shown}`;
    const { view, grid, dangers } = display;
    const isExercise = Boolean(snapshot.lesson || snapshot.puzzle);
    this.board.show({ position, view, grid, frames, legal: gestures, retractable, cautions, dangers, isExercise });
    this.entry.show(legal, cautions);
    this.remarks.expire();
    this.#events.dispatchEvent(new Event("display"));
  }
}
