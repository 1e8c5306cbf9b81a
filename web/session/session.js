// One open game: an intention goes to the engine, the answer is saved, and only then is it shown.
import { EngineError } from "../engine/client.js";
import { Conflict } from "../storage/games.js";
import { noteResult } from "../storage/results.js";

/** @import { App, Save, SavedGame, Snapshot } from "../app.js" */

/** @type {(error: unknown, ...kinds: string[]) => boolean} */
export const isKind = (error, ...kinds) => error instanceof EngineError && kinds.includes(error.kind);

/**
 * Events: `snapshot` (there is a new one); `unsaved` (detail: why storage failed) and `saved` (it works again);
 * `notice` (detail: a sentence for the player).
 */
export class Session extends EventTarget {
  /** What is stored, or would be if storage worked. Lessons and puzzles have nothing. @type {SavedGame | null} */
  saved = null;
  /** @type {Promise<unknown>} */ #queue = Promise.resolve();
  #changesFromOthers = 0;
  #unsaved = false;
  #reopen;

  /**
   * @param {App} app
   * @param {Snapshot} snapshot the table's first
   * @param {AbortSignal} signal closes the table
   * @param {() => Promise<Snapshot>} [reopen] how to set a table that is not saved again, after a crash
   */
  constructor(app, snapshot, signal, reopen) {
    super();
    this.app = app;
    this.snapshot = snapshot;
    this.signal = signal;
    this.#reopen = reopen;
    app.engine.addEventListener("restart", () => this.reload(), { signal });
    /** @type {(event: Event) => void} */
    const follow = (event) => {
      if (/** @type {CustomEvent} */ (event).detail === this.saved?.id) this.reload({ onlyIfNewer: true });
    };
    app.games.addEventListener("elsewhere", follow, { signal });
    const close = () => this.enqueue(() => this.closeTable());
    if (signal.aborted) close();
    else signal.addEventListener("abort", close);
  }

  /** Run a command on the table that changes nothing.
   * @param {string} command @param {object} [args] @param {{ signal?: AbortSignal, onProgress?: (item: any) => void }} [options] */
  ask(command, args = {}, options = {}) {
    return this.app.engine.call(command, { table: this.snapshot.table, ...args }, { signal: this.signal, ...options });
  }

  /**
   * Change the game. It waits for the player's earlier changes, so quick taps are not lost; but a move that was meant
   * for a position which somebody else has since changed is dropped. Rejects with the engine's reason if refused.
   * @param {string} command @param {object} [args]
   */
  change(command, args = {}) {
    const seen = this.#changesFromOthers;
    return this.enqueue(async () => {
      if (seen !== this.#changesFromOthers && ["act", "retract"].includes(command)) return;
      await this.send(command, { ...args, position: this.snapshot.position });
    });
  }

  /** @param {string[]} actions @param {string} position the one that they were found for */
  playForComputer(actions, position) {
    return this.enqueue(() => this.send("act_for_computer", { actions, position }, { fromOthers: true }));
  }

  /** Read the timer, and store the reading before it is shown. @returns {Promise<number>} the milliseconds left */
  tick() {
    return this.enqueue(async () => {
      const { elapsed, left, ended } = await this.ask("tick", { now: Date.now() });
      if (ended) await this.accept(ended, { fromOthers: true });
      else if (this.saved) await this.app.games.amend(this.saved.id, { elapsed }).catch(() => {}); // Moves warn.
      return left;
    });
  }

  /** Start the game again with the sides swapped. @returns {Promise<Snapshot | null>} a new table's, to go to */
  rematch() {
    return this.ask("rematch", { now: Date.now() });
  }

  /** Set the table again from what is saved. */
  reload({ onlyIfNewer = false } = {}) {
    return this.enqueue(() => this.#reload(onlyIfNewer)).catch((error) => this.tell("notice", error.message));
  }

  /** Run tasks one at a time. @template T @param {() => Promise<T>} task @returns {Promise<T>} */
  enqueue(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {string} command @param {object} args @param {{ fromOthers?: boolean }} [source] */
  async send(command, args, source) {
    try {
      // Not aborted on leaving: a move that was made is saved.
      const snapshot = await this.app.engine.call(command, { table: this.snapshot.table, now: Date.now(), ...args });
      await this.accept(snapshot, source);
    } catch (error) {
      if (!isKind(error, "stale")) throw error;
    }
  }

  /** Save a snapshot's game, and then show it. @param {Snapshot} snapshot @param {{ fromOthers?: boolean }} [source] */
  async accept(snapshot, { fromOthers = false } = {}) {
    try {
      if (snapshot.save && this.needsSaving(snapshot.save)) await this.#store(snapshot.save);
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      await this.#reload(false);
      this.tell("notice", "This game had moved on in another tab, so that was not played. Here is where it stands.");
      return;
    }
    if (fromOthers) this.#changesFromOthers++;
    this.snapshot = snapshot;
    this.tell("snapshot");
  }

  /** @param {Save} save */
  needsSaving({ summary }) {
    const before = this.saved?.summary;
    return this.#unsaved || summary.count !== before?.count || summary.over !== before.over;
  }

  /** @param {SavedGame} saved @returns {Promise<Snapshot>} */
  openTable(saved) {
    return this.app.engine.call("open", { saved, now: Date.now() });
  }

  async closeTable() {
    await this.app.engine.call("close", { table: this.snapshot.table }).catch(() => {}); // A dead engine has none.
  }

  /** @param {string} type @param {unknown} [detail] */
  tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @param {Save} save */
  async #store(save) {
    const { game, failure } = await this.app.games.save(save, this.saved?.revision);
    if (this.saved && !this.saved.summary.over) noteResult(this.app.preferences, save);
    this.saved = game;
    if (Boolean(failure) !== this.#unsaved) this.tell(failure ? "unsaved" : "saved", failure);
    this.#unsaved = Boolean(failure);
  }

  /** Whether the last save failed, for a screen that starts to listen after the first save. */
  get isUnsaved() {
    return this.#unsaved;
  }

  /** @param {boolean} onlyIfNewer */
  async #reload(onlyIfNewer) {
    if (this.signal.aborted) return;
    const saved = this.saved && ((await this.app.games.get(this.saved.id)) ?? this.saved);
    if (onlyIfNewer && saved?.revision === this.saved?.revision) return;
    const snapshot = saved ? await this.openTable(saved) : await this.#reopen?.();
    if (!snapshot) return;
    await this.closeTable();
    this.saved = saved;
    await this.accept(snapshot, { fromOthers: true });
  }
}
