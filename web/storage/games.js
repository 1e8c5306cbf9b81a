// The saved games, in IndexedDB. What cannot be stored is held in memory, so that play goes on.
import { openDB } from "idb";

/** @import { Save, SavedGame } from "../app.js" */

const GAMES = "games";
const BY_RECENCY = "recency";

/** Another tab has saved the game since this one read it. */
export class Conflict extends Error {}

/** @type {(over: number) => IDBKeyRange} */
const withState = (over) => IDBKeyRange.bound([over, -Infinity], [over, Infinity]);

/** Event: `elsewhere` (detail: the id of a game that another tab has changed). */
export class GameStore extends EventTarget {
  /** @type {Map<string, SavedGame>} */ #unstored = new Map();
  #database;
  #tabs;

  /** @param {string} scope */
  constructor(scope) {
    super();
    this.#database = GameStore.#open(scope).catch(() => null);
    this.#tabs = new BroadcastChannel(`${scope} games`);
    this.#tabs.onmessage = ({ data }) => this.dispatchEvent(new CustomEvent("elsewhere", { detail: data }));
  }

  /** @param {string} name */
  static async #open(name) {
    const database = await openDB(name, 1, {
      upgrade(created) {
        created.createObjectStore(GAMES, { keyPath: "id" }).createIndex(BY_RECENCY, ["summary.over", "updated"]);
      },
      blocking: () => database.close(), // A later release, in another tab, needs to upgrade it.
    });
    return database;
  }

  async isBlocked() {
    return !(await this.#database);
  }

  /** @param {string} id @returns {Promise<SavedGame | undefined>} */
  async get(id) {
    return this.#unstored.get(id) ?? (await this.#database)?.get(GAMES, id);
  }

  /** @returns {Promise<SavedGame[]>} */
  async all() {
    /** @type {SavedGame[]} */
    const stored = (await (await this.#database)?.getAll(GAMES)) ?? [];
    return [...stored.filter(({ id }) => !this.#unstored.has(id)), ...this.#unstored.values()];
  }

  /** The newest games that are, or are not, over. It reads no more than it returns, however many there are.
   * @param {number} over @param {number} limit @returns {Promise<SavedGame[]>} */
  async newest(over, limit) {
    const found = [...this.#unstored.values()].filter(({ summary }) => summary.over === over);
    const index = (await this.#database)?.transaction(GAMES).store.index(BY_RECENCY);
    let cursor = await index?.openCursor(withState(over), "prev");
    for (let read = 0; cursor && read < limit; cursor = await cursor.continue()) {
      if (!this.#unstored.has(cursor.value.id)) read = found.push(cursor.value);
    }
    return found.sort((a, b) => b.updated - a.updated).slice(0, limit);
  }

  /**
   * Store a game's new state. If `revision` is given and the stored game has a later one, this throws `Conflict`.
   * @param {Save} save @param {number} [revision]
   * @returns {Promise<{ game: SavedGame, failure: unknown }>} with a failure, the game is held in memory alone
   */
  async save(save, revision) {
    /** @type {(before: SavedGame | undefined) => SavedGame} */
    const next = (before) => {
      if (before && revision !== undefined && before.revision > revision) throw new Conflict();
      return { title: before?.title ?? "", ...save, updated: Date.now(), revision: (before?.revision ?? 0) + 1 };
    };
    try {
      const game = /** @type {SavedGame} */ (await this.#change(save.id, next));
      this.#unstored.delete(save.id);
      this.#tabs.postMessage(save.id);
      return { game, failure: null };
    } catch (failure) {
      if (failure instanceof Conflict) throw failure;
      const title = (await this.get(save.id).catch(() => undefined))?.title ?? "";
      const game = { title, ...save, updated: Date.now(), revision: revision ?? 0 };
      this.#unstored.set(save.id, game);
      return { game, failure };
    }
  }

  /** Change what is no move, so that other tabs need not follow.
   * @param {string} id @param {{ title?: string, elapsed?: number }} changes */
  async amend(id, changes) {
    const held = this.#unstored.get(id);
    if (held) Object.assign(held, changes);
    else await this.#change(id, (before) => before && { ...before, ...changes });
  }

  /** Store whole entries, all or none. @param {Omit<SavedGame, "revision">[]} games */
  async restore(games) {
    const transaction = await this.#writing();
    const puts = games.map(async (game) => {
      const before = await transaction.store.get(game.id);
      await transaction.store.put({ ...game, revision: (before?.revision ?? 0) + 1 });
    });
    await Promise.all([...puts, transaction.done]);
    for (const { id } of games) this.#tabs.postMessage(id);
  }

  /** @param {string} id */
  async delete(id) {
    this.#unstored.delete(id);
    await (await this.#database)?.delete(GAMES, id);
    this.#tabs.postMessage(id);
  }

  async #writing() {
    const database = await this.#database;
    if (!database) throw new DOMException("This browser does not let Breakroom save.", "NotAllowedError");
    return database.transaction(GAMES, "readwrite", { durability: "strict" }); // A flat battery must not cost a move.
  }

  /** Read and write in one transaction, so that two tabs cannot interleave.
   * @param {string} id @param {(before: SavedGame | undefined) => SavedGame | undefined} change */
  async #change(id, change) {
    const transaction = await this.#writing();
    const write = async () => {
      const game = change(await transaction.store.get(id));
      if (game) await transaction.store.put(game);
      return game;
    };
    const [game] = await Promise.all([write(), transaction.done]);
    return game;
  }
}
