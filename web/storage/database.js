// The connection to IndexedDB. iOS closes it while a tab is in the background, so it is opened again whenever needed.
import { openDB } from "idb";
import { say } from "../ui/words.js";

/** @import { IDBPDatabase, IDBPObjectStore } from "idb" */
/** @typedef {IDBPObjectStore<unknown, ["games"], "games", "readonly">} Readable */
/** @typedef {IDBPObjectStore<unknown, ["games"], "games", "readwrite">} Writable */

const GAMES = "games";
export const BY_RECENCY = "recency";
const LOST_CONNECTION = ["InvalidStateError", "UnknownError"];

/** Whoever keeps a cache adds to the event's list a promise of whether it freed any room. */
async function askForRoom() {
  const freeing = /** @type {Promise<boolean>[]} */ ([]);
  dispatchEvent(new CustomEvent("storagefull", { detail: freeing }));
  return (await Promise.all(freeing)).includes(true);
}

export class Database {
  /** @type {Promise<IDBPDatabase | null> | null} */ #connection = null;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  async isBlocked() {
    return !(await this.#connect());
  }

  /** @template T @param {(store: Readable) => Promise<T>} task @returns {Promise<T | undefined>} none if blocked */
  read(task) {
    return this.#run(async (database) => (database ? task(database.transaction(GAMES).store) : undefined));
  }

  /** Read and write in one transaction, all or nothing, so that two tabs cannot interleave.
   * @template T @param {(store: Writable) => Promise<T>} task @returns {Promise<T>} */
  async write(task) {
    try {
      return await this.#write(task);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (isFull && (await askForRoom())) return this.#write(task);
      throw error;
    }
  }

  /** @template T @param {(store: Writable) => Promise<T>} task @returns {Promise<T>} */
  #write(task) {
    return this.#run(async (database) => {
      if (!database) throw new DOMException(say("This browser does not let Breakroom save."), "NotAllowedError");
      // Strict, because a flat battery must not cost a move.
      const transaction = database.transaction(GAMES, "readwrite", { durability: "strict" });
      try {
        return (await Promise.all([task(transaction.store), transaction.done]))[0];
      } catch (error) {
        await Promise.allSettled([(async () => transaction.abort())()]); // It throws if the browser has aborted it.
        throw error;
      }
    });
  }

  /** @template T @param {(database: IDBPDatabase | null) => Promise<T>} task @returns {Promise<T>} */
  async #run(task) {
    const connection = this.#connect();
    try {
      return await task(await connection);
    } catch (error) {
      if (!(error instanceof DOMException && LOST_CONNECTION.includes(error.name))) throw error;
      (await connection)?.close();
      if (this.#connection === connection) this.#connection = null;
      return task(await this.#connect());
    }
  }

  #connect() {
    this.#connection ??= this.#open().catch(() => {
      this.#connection = null; // The next use tries again.
      return null;
    });
    return this.#connection;
  }

  async #open() {
    const database = await openDB(this.#name, 1, {
      upgrade(created) {
        created.createObjectStore(GAMES, { keyPath: "id" }).createIndex(BY_RECENCY, ["summary.over", "updated"]);
      },
      blocking: () => database.close(), // A later release, in another tab, needs to upgrade it.
      terminated: () => (this.#connection = null),
    });
    return database;
  }
}
