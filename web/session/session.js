// One open table. An intention goes to the engine, and its answer is saved, then sent to any friend, and only then shown.
import { EngineError } from "../engine/error.js";
import { say } from "../ui/words.js";
import { Saving } from "./saving.js";
import { SteadyTime } from "./steady-time.js";

/** @import { App, SavedGame } from "../app.js" */
/** @import { Args, CallOptions, Result } from "../engine/commands.js" */
/** @import { ClockReading, Context, Panel, Snapshot, Update } from "../engine/protocol.js" */
/** @import { Change, Question, TableArgs, TableCommand } from "./commands.js" */
/**
 * @typedef {object} Setting
 * @property {AbortSignal} signal closes the table
 * @property {SavedGame} [saved] what the table was opened from
 * @property {(session: Session) => Promise<Update>} [reopen] how to set the table again while nothing of it is saved
 */

/** @type {(error: unknown, ...kinds: string[]) => boolean} */
export const isKind = (error, ...kinds) => error instanceof EngineError && kinds.includes(error.kind);

/**
 * Events: `snapshot`, `clock` and `panel` (there is a new one); `send` (detail: a message for the friend's device);
 * `reopened` (the engine has set the table afresh); `unsaved` and `saved` (storage has failed, or works again);
 * `notice` (detail: a sentence for the player). Screens add `help` (detail: the kind that the player was given) and
 * `standing` (the player's progress has taken in this table).
 */
export class Session extends EventTarget {
  /** @type {Promise<unknown>} */ #queue = Promise.resolve();
  #changesFromOthers = 0;
  #thisGame = new AbortController();
  #time;
  #table;
  #saving;
  #reopen;

  /** Take over a table that the engine has just set. @param {App} app @param {Update} first @param {Setting} setting */
  static async start(app, first, setting) {
    const session = new Session(app, first, setting);
    setting.signal.throwIfAborted();
    await session.#enqueue(() => session.#take(first, { fromOthers: true }));
    setting.signal.throwIfAborted();
    return session;
  }

  /** @param {App} app @param {Update} first @param {Setting} setting */
  constructor(app, first, { signal, saved, reopen }) {
    super();
    this.app = app;
    /** Aborted when the player leaves. */
    this.visit = signal;
    /** Aborted then too, and when the next game on the same connection replaces this one. */
    this.signal = AbortSignal.any([signal, this.#thisGame.signal]);
    this.id = first.id;
    this.snapshot = /** @type {Snapshot} */ (first.snapshot);
    /** @type {ClockReading | null} */ this.clock = first.clock;
    /** @type {Panel | null} */ this.panel = first.panel;
    this.#time = new SteadyTime(signal);
    this.#table = first.table;
    this.#reopen = reopen;
    this.#saving = new Saving(app.games, saved, (failed) => this.tell(failed ? "unsaved" : "saved"));
    app.engine.addEventListener("restart", () => this.reload(), { signal });
    /** @type {(event: Event) => void} */
    const follow = (event) => {
      if (/** @type {CustomEvent} */ (event).detail === this.id) this.reload({ onlyIfNewer: true });
    };
    app.games.addEventListener("elsewhere", follow, { signal });
    const close = () => this.#enqueue(() => this.#closeTable());
    if (signal.aborted) close();
    else signal.addEventListener("abort", close);
  }

  /** Whether the last save failed, for a screen that starts to listen after the first save. */
  get isUnsaved() {
    return this.#saving.failed;
  }

  /** Milliseconds since 1970. While a game has a clock, they take no notice of a change of the device's own. */
  now() {
    if (!this.clock) this.#time.reset();
    return this.#time.now();
  }

  /** Run a command on the table that changes nothing.
   * @template {Question} C @param {C} command @param {TableArgs<C>} args @param {CallOptions<C>} [options] */
  ask(command, args, options = {}) {
    return this.#call(command, args, { signal: this.signal, ...options });
  }

  /**
   * Change the game. It waits for the player's earlier changes, so quick taps are not lost; but a move that was meant
   * for a position which somebody else has since changed is dropped. Rejects with the engine's reason if refused.
   * @template {Change} C @param {C} command @param {TableArgs<C>} args
   */
  change(command, args) {
    const seen = this.#changesFromOthers;
    return this.#enqueue(async () => {
      if (seen === this.#changesFromOthers || !(command === "act" || command === "retract")) {
        await this.#apply(command, args, { fromOthers: false });
      }
    });
  }

  /** Pass on what the player did not do: the computer's turn, a friend's message, the passing of time.
   * @template {Change} C @param {C} command @param {TableArgs<C>} args */
  report(command, args) {
    return this.#enqueue(() => this.#apply(command, args, { fromOthers: true }));
  }

  /** Set the table again from what is saved. */
  reload({ onlyIfNewer = false } = {}) {
    return this.#enqueue(() => this.#reload(onlyIfNewer)).catch((error) => this.tell("notice", error.message));
  }

  /** @param {string} type @param {unknown} [detail] */
  tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Run tasks one at a time. @template T @param {() => Promise<T>} task @returns {Promise<T>} */
  #enqueue(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @template {TableCommand} C @param {C} command @param {TableArgs<C>} args @param {CallOptions<C>} [options]
   * @returns {Promise<Result<C>>} */
  #call(command, args, options) {
    /** @type {Context} */
    const context = { table: this.#table, position: this.snapshot.position, now: this.now() };
    return this.app.engine.call(command, /** @type {Args<C>} */ ({ ...context, ...args }), options);
  }

  /** It is not aborted on leaving, because a move that was made must be saved.
   * @template {Change} C @param {C} command @param {TableArgs<C>} args @param {{ fromOthers: boolean }} source */
  async #apply(command, args, source) {
    try {
      await this.#take(/** @type {Update} */ (await this.#call(command, args)), source);
    } catch (error) {
      if (!isKind(error, "stale")) throw error;
    }
  }

  /** @param {Update} update @param {{ fromOthers: boolean }} source */
  async #take(update, { fromOthers }) {
    if (!(await this.#saving.store(update))) {
      await this.#reload(false);
      const text = say("This game had moved on in another tab, so that was not played. Here is where it stands.");
      if (!fromOthers) this.tell("notice", text);
      return;
    }
    if (update.send) this.tell("send", update.send);
    if (fromOthers && update.snapshot && update.snapshot.position !== this.snapshot.position) this.#changesFromOthers++;
    this.#show(update);
  }

  /** @param {Update} update */
  #show({ id, snapshot, clock, panel }) {
    const panelChanged = JSON.stringify(panel) !== JSON.stringify(this.panel);
    if (id !== this.id) this.endScreen(); // It could not draw another game.
    Object.assign(this, { id, clock, panel });
    if (snapshot) {
      const kept = this.snapshot.moves.filter(({ end }) => end <= snapshot.movesFrom);
      this.snapshot = { ...snapshot, moves: kept.concat(snapshot.moves) };
      this.tell("snapshot");
    }
    this.tell("clock");
    if (panelChanged) this.tell("panel");
  }

  /** Abort `signal`, and start a new one for the next screen. */
  endScreen() {
    this.#thisGame.abort();
    this.#thisGame = new AbortController();
    this.signal = AbortSignal.any([this.visit, this.#thisGame.signal]);
  }

  async #closeTable() {
    await this.app.engine.call("close", { table: this.#table }).catch(() => {}); // A dead engine has none.
  }

  /** @param {boolean} onlyIfNewer */
  async #reload(onlyIfNewer) {
    const saved = await this.#saving.latest(this.id);
    if (this.visit.aborted || (onlyIfNewer && !this.#saving.isBehind(saved))) return;
    const covered = Boolean(this.snapshot.cover);
    const update = saved ? await this.app.engine.call("open", { saved, covered }) : await this.#reopen?.(this);
    if (!update) return;
    await this.#closeTable();
    this.#table = update.table;
    this.#saving.resumeFrom(saved);
    // Another tab saves a running timer every second. Showing each such save would drop the card in the player's hand.
    const looksTheSame = onlyIfNewer && update.snapshot?.position === this.snapshot.position;
    await this.#take(looksTheSame ? { ...update, snapshot: null } : update, { fromOthers: true });
    this.tell("reopened");
  }
}
