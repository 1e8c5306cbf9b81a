// The game screen: it shows a session's snapshots, and turns what the player does into the session's commands.
import { Board } from "../../boards/board.js";
import { BOARDS } from "../../boards/registry.js";
import { seatComputer } from "../../session/computer.js";
import { isKind } from "../../session/session.js";
import { fill, onClick, part, render } from "../../ui/dom.js";
import { listingOf, setTitle, showScreen } from "../../ui/navigation.js";
import { announce, clearAnnouncements, notify } from "../../ui/notices.js";
import { sound } from "../../ui/sound.js";
import { openRules } from "../learn/rules.js";
import { Buttons } from "./buttons.js";
import { openCheatSheet } from "./cheat-sheet.js";
import { openMenu } from "./menu.js";
import { MoveEntry } from "./move-entry.js";
import { MoveList } from "./move-list.js";
import { showPlayers } from "./players.js";
import { watchStorage } from "./share.js";
import { listenForShortcuts } from "./shortcuts.js";
import { runTimer } from "./timer.js";

/** @import { Display, Snapshot } from "../../app.js" */
/** @import { Intention } from "../../boards/types.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Button } from "./buttons.js" */
/**
 * @typedef {object} Extras
 * @property {(snapshot: Snapshot) => unknown} [onNewTable] go to a game that was started from this one
 * @property {() => Button[]} [buttons] more buttons under the status
 * @property {() => Button[]} [menu] more entries in the menu
 * @property {HTMLElement} [panel] shown under those buttons
 * @property {() => string} [title]
 */

const HAND_OVER_MS = 1100; // To see what a turn did, before the cover goes up.
const TOOLS = /** @type {const} */ (["undo", "hint", "pause", "cheatSheet"]);

/** Event: `display` (another position is on the board). */
export class GameScreen extends EventTarget {
  root = render("game");
  /** Aborted when another position is shown. */
  #showing = new AbortController();
  #hasBoasted = false;
  #moves;
  #entry;
  #buttons;

  /** @param {Session} session @param {Extras} [extras] */
  constructor(session, extras = {}) {
    super();
    const { root } = this;
    const { painter } = BOARDS[session.snapshot.game];
    this.session = session;
    this.extras = extras;
    this.listing = listingOf(session.app, session.snapshot.game);
    /** @type {Display} */
    this.display = session.snapshot;
    /** @type {ConstructorParameters<typeof Board>[2]} */
    const listeners = { onIntention: (meant) => this.#follow(meant), onFrame: (view) => sound(painter.sound(view)) };
    this.board = new Board(part(root, "board"), painter, listeners, session.signal);
    this.#moves = new MoveList(root, (count) => this.look(count));
    this.#entry = new MoveEntry(root, this);
    this.#buttons = new Buttons(this);
    root.dataset.game = this.listing.name;
    fill(root, { title: this.listing.title });
    if (extras.panel) part(root, "panel").append(extras.panel);
    onClick(root, {
      undo: () => this.change("undo"),
      hint: () => this.hint(),
      pause: () => this.change("pause"),
      lift: () => this.change("lift_cover"),
      cheatSheet: () => this.attempt(() => openCheatSheet(session)),
      rules: () => openRules(this.listing),
      more: () => openMenu(this),
    });
    const cover = part(root, "cover");
    cover.addEventListener("pointerdown", () => (cover.dataset.from = "pointer"));
    showScreen(root, this.listing.title);
    this.#listen();
  }

  /** Whether the board shows the present position. */
  get isLive() {
    return this.display.shown === this.session.snapshot.count;
  }

  /** Say something beside the status, until the position changes.
   * @param {string} text @param {"refusal" | "advice"} [tone] */
  remark(text, tone = "advice") {
    fill(this.root, { aside: text });
    part(this.root, "aside").dataset.tone = tone;
    if (!text) return;
    part(this.root, "aside").scrollIntoView({ block: "nearest" });
    announce(text);
  }

  /** Run a task, and tell the player if it is refused. @param {() => unknown} task */
  async attempt(task) {
    try {
      await task();
      return true;
    } catch (error) {
      this.#explain(error);
      return false;
    }
  }

  /** @param {string} command @param {object} [args] */
  change(command, args) {
    return this.attempt(() => this.session.change(command, args));
  }

  /** Start another game from this one, and go to it. @param {string} command @param {object} args */
  async startTable(command, args) {
    await this.extras.onNewTable?.(await this.session.ask(command, { ...args, now: Date.now() }));
  }

  /** @param {string[]} actions */
  async play(actions) {
    if (!this.isLive) {
      this.remark("This is an earlier position. Go back to the latest one to play.", "refusal");
      return false;
    }
    const { suggestion } = this.board;
    const played = await this.change("act", { actions });
    // The rest of a suggested turn stays on the board.
    const rest = suggestion.filter((action) => this.session.snapshot.legal.includes(action));
    if (played && suggestion.length > 1 && suggestion.includes(actions[0])) this.board.suggest(rest);
    return played;
  }

  /** Show the position after so many actions. @param {number} count */
  look(count) {
    const signal = this.#stopShowing();
    const from = this.display.shown;
    this.#moves.select(count);
    return this.attempt(async () => {
      const { snapshot } = this.session;
      const display = count === snapshot.count ? snapshot : await this.session.ask("look", { count }, { signal });
      const steppedOn = count > from && count - from <= 2;
      announce(display.news.join(" ") || "The start of the game.");
      this.#showDisplay(display, steppedOn ? [display.view] : []);
    });
  }

  /** @param {number} turns */
  step(turns) {
    this.#moves.step(turns);
  }

  typeMove() {
    this.#entry.open();
  }

  hint() {
    if (!this.isLive) this.look(this.session.snapshot.count);
    const { position } = this.session.snapshot;
    const { signal } = this.#showing;
    this.remark("Thinking of a hint…");
    return this.attempt(async () => {
      const { actions, reason } = await this.session.ask("hint", { position }, { signal });
      this.board.suggest(actions);
      this.remark(reason.includes(actions.join(" ")) ? reason : `Try ${actions.join(" ")}. ${reason}`);
    });
  }

  #listen() {
    const { session } = this;
    session.addEventListener("snapshot", () => this.#showSnapshot(), { signal: session.signal });
    session.addEventListener("notice", (event) => notify(/** @type {CustomEvent} */ (event).detail));
    session.signal.addEventListener("abort", () => this.#showing.abort());
    this.#showSnapshot();
    watchStorage(session);
    listenForShortcuts(this);
    runTimer(session, part(this.root, "timer"));
    seatComputer(session, {
      atRest: () => this.board.atRest(),
      onError: (error) => this.#explain(error),
      onSaying: (text) => {
        if (!this.#hasBoasted) this.remark(`The computer says: “${text}”`);
        this.#hasBoasted = true;
      },
    });
  }

  /** @param {unknown} error */
  #explain(error) {
    if (!(error instanceof Error) || error.name === "AbortError" || isKind(error, "stale")) return;
    const restarted = isKind(error, "crashed", "closed");
    this.remark(restarted ? "The engine had to restart. Nothing is lost: try that again." : error.message, "refusal");
    sound("refusal");
  }

  /** @param {Intention} intention */
  #follow({ action, retract, tip, select }) {
    const { snapshot } = this.session;
    if (snapshot.handingOver) this.change("cover");
    else if (action) this.play([action]);
    else if (retract && this.isLive) this.change("retract", { action: retract });
    else if (tip) this.remark(snapshot.legal.length && this.isLive ? tip : "");
    else if (select !== undefined) announce(select ? "Selected." : "Nothing is selected.");
  }

  #stopShowing() {
    this.#showing.abort();
    this.#showing = new AbortController();
    return this.#showing.signal;
  }

  #showSnapshot() {
    const { root } = this;
    const { snapshot } = this.session;
    const { status, cover, can } = snapshot;
    const signal = this.#stopShowing();
    const justEnded = status.winner && !part(root, "status").dataset.winner && snapshot.spoken.length;
    showPlayers(part(root, "players"), snapshot);
    this.#moves.show(snapshot);
    this.#showDisplay(snapshot, snapshot.frames);
    this.#showCover(cover);
    for (const tool of TOOLS) part(root, tool).hidden = !can[tool];
    part(root, "history").hidden = Boolean(snapshot.lesson);
    if (status.winner) part(root, "status").dataset.winner = status.winner;
    else delete part(root, "status").dataset.winner;
    setTitle(this.extras.title?.() ?? `${status.headline} · ${this.listing.title}`);
    announce(
      [...snapshot.spoken, `${cover?.title ?? status.headline}.`, status.detail].join(" ").replace(/([!…])\./g, "$1"),
    );
    if (snapshot.remark) this.remark(snapshot.remark);
    if (justEnded) {
      const won = snapshot.players.some(({ seat, sitter }) => seat === status.winner && sitter === "person");
      this.board.atRest().then(() => signal.aborted || sound(won ? "win" : "loss"));
    }
    if (snapshot.handingOver) this.#handOver(signal);
    if (snapshot.legal.length && this.session.app.preferences.setting("warnings") === "on") this.#warn(signal);
  }

  /** @param {Display} display @param {unknown[]} frames */
  #showDisplay(display, frames) {
    const { snapshot } = this.session;
    this.display = display;
    const { legal, cautions } = this.isLive ? snapshot : { legal: [], cautions: {} };
    this.board.show({ view: display.view, grid: display.grid, frames, legal, cautions });
    this.#entry.show(legal, cautions);
    const detail = this.isLive || snapshot.status.winner ? snapshot.status.detail : "This is an earlier position.";
    fill(this.root, { headline: snapshot.status.headline, detail, news: display.news.join(" ") });
    this.remark("");
    this.#buttons.show();
    this.dispatchEvent(new Event("display"));
  }

  /** The focus goes to the cover's button, and afterwards back to where it was. @param {Snapshot["cover"]} cover */
  #showCover(cover) {
    const element = part(this.root, "cover");
    const changed = element.hidden === Boolean(cover);
    const onButton = element.contains(document.activeElement);
    if (cover && changed) element.dataset.from = this.#entry.hasFocus ? "entry" : "board";
    element.hidden = !cover;
    if (cover) fill(element, { "cover-title": cover.title, lift: cover.button });
    if (cover && changed) {
      clearAnnouncements();
      this.#entry.clear();
      part(element, "lift").focus();
    } else if (changed && onButton) {
      if (element.dataset.from === "entry") this.#entry.open();
      else this.board.focus({ focusVisible: element.dataset.from !== "pointer" });
    }
  }

  /** @param {AbortSignal} signal */
  async #handOver(signal) {
    await this.board.atRest();
    setTimeout(() => signal.aborted || this.change("cover"), HAND_OVER_MS);
  }

  /** @param {AbortSignal} signal */
  #warn(signal) {
    return this.attempt(async () => {
      const threat = await this.session.ask("threat", { position: this.session.snapshot.position }, { signal });
      if (threat) this.remark(threat, "refusal");
    });
  }
}
