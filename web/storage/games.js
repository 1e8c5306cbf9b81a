// The saved games. What cannot be stored is held in memory, so that play goes on.
import { pageVersion } from "../engine/version.js";
import { BY_RECENCY, Database } from "./database.js";

/** @import { SavedGame } from "../app.js" */
/** @import { Save, Summary } from "../engine/protocol.js" */
/** @import { Readable, Writable } from "./database.js" */

/** Another tab has saved the game since this one read it. */
export class Conflict extends Error {}

/** @type {(over: number) => IDBKeyRange} */
const withState = (over) => IDBKeyRange.bound([over, -Infinity], [over, Infinity]);

/** @type {(store: Readable | Writable, prefixes: string[]) => Promise<SavedGame[]>} */
const withPrefixes = async (store, prefixes) => {
  // A prefix that starts with another would fetch the same games again.
  /** @type {string[]} */
  const apart = [];
  for (const prefix of prefixes.toSorted()) if (!prefix.startsWith(apart.at(-1) ?? "\uffff")) apart.push(prefix);
  return (await Promise.all(apart.map((prefix) => store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`))))).flat();
};

/** @type {(games: SavedGame[]) => string} */
const stateOf = (games) => JSON.stringify(games.map(({ id, revision, record }) => [id, revision, record]));

/** A damaged entry may be missing from the index. @type {(store: Readable) => Promise<SavedGame[]>} */
const unindexed = async (store) => {
  const index = store.index(BY_RECENCY);
  const ranges = [0, 1, 2].map(withState);
  const [all, ...listed] = await Promise.all([store.count(), ...ranges.map((range) => index.count(range))]);
  if (all === listed.reduce((sum, count) => sum + count)) return [];
  const indexed = new Set((await Promise.all(ranges.map((range) => index.getAllKeys(range)))).flat());
  return Promise.all((await store.getAllKeys()).filter((id) => !indexed.has(id)).map((id) => store.get(id)));
};

/** A game's next state, under the name that the player gave it.
 * @type {(before: SavedGame | undefined, save: Save & Partial<SavedGame>, revision: number) => SavedGame} */
const following = (before, save, revision) => ({
  ...(before?.fromBackup && { fromBackup: true }),
  updated: Date.now(),
  ...save,
  title: save.title || before?.title || "",
  release: pageVersion(),
  revision,
});

/** Whether a game's summary was made by another release, whose pictures may have had another shape.
 * @type {(game: SavedGame) => boolean} */
export const hasStaleSummary = ({ release }) => release !== pageVersion();

/** Events: `elsewhere` (detail: the id of a game that another tab has changed); `unsaved` (`isUnsaved` has changed). */
export class GameStore extends EventTarget {
  /** @type {Map<string, SavedGame>} */ #held = new Map();
  #database;
  #tabs;

  /** @param {string} scope */
  constructor(scope) {
    super();
    this.#database = new Database(scope);
    this.#tabs = new BroadcastChannel(`${scope} games`);
    this.#tabs.onmessage = ({ data }) => this.dispatchEvent(new CustomEvent("elsewhere", { detail: data }));
  }

  isBlocked() {
    return this.#database.isBlocked();
  }

  /** Whether a game, or with no id any game, would be lost with this page. @param {string} [id] */
  isUnsaved(id) {
    return id === undefined ? this.#held.size > 0 : this.#held.has(id);
  }

  /** @param {string} id @returns {Promise<SavedGame | undefined>} */
  async get(id) {
    return this.#held.get(id) ?? this.#database.read((store) => store.get(id));
  }

  /** @returns {Promise<SavedGame[]>} */
  async all() {
    return this.#withHeld((await this.#database.read((store) => store.getAll())) ?? []);
  }

  async ids() {
    const stored = (await this.#database.read((store) => store.getAllKeys())) ?? [];
    return [...stored.map(String), ...this.#held.keys()];
  }

  /** The newest of one list: see `Summary.over`. It reads no further than it must, however many there are.
   * @param {number} over @param {number} limit @param {Set<string>} [except] @returns {Promise<SavedGame[]>} */
  async newest(over, limit, except = new Set()) {
    const stored = await this.#database.read(async (store) => {
      const found = [];
      let cursor = await store.index(BY_RECENCY).openCursor(withState(over), "prev");
      for (; cursor && found.length < limit; cursor = await cursor.continue()) {
        if (!this.#held.has(cursor.value.id) && !except.has(cursor.value.id)) found.push(cursor.value);
      }
      return over ? found : [...found, ...(await unindexed(store))];
    });
    const found = this.#withHeld(stored ?? [], ({ summary }) => summary.over === over).filter(
      ({ id }) => !except.has(id),
    );
    return found.sort((a, b) => (Number(b.updated) || 0) - (Number(a.updated) || 0)).slice(0, limit);
  }

  /**
   * Store a game's new state. If the stored game has a later revision than this one, this throws `Conflict`.
   * @param {Save} save @param {number} revision
   * @returns {Promise<{ game: SavedGame, failure: unknown }>} with a failure, the game is held in memory alone
   */
  async save(save, revision) {
    try {
      return { game: await this.#put(save, revision), failure: null };
    } catch (failure) {
      if (failure instanceof Conflict) {
        this.#release(save.id); // So that `get` gives the other tab's game.
        throw failure;
      }
      const game = following(await this.get(save.id).catch(() => undefined), save, revision);
      this.#hold(game);
      return { game, failure };
    }
  }

  /** Store a new game, unless one with its id is saved already. @param {Save} save */
  async add(save) {
    await this.admit([save.id], async (saved) => ({ games: Object.hasOwn(saved, save.id) ? [] : [save] }));
  }

  /** Try again to store the games that are held in memory. Their revisions stay, so that an open game can go on. */
  async retry() {
    await Promise.allSettled([...this.#held.values()].map((game) => this.#put(game, game.revision, 0)));
  }

  /** Change what is no move, so that other tabs need not follow. @param {string} id @param {{ elapsed: number }} changes */
  amend(id, changes) {
    return this.#amend(id, () => changes);
  }

  /** @param {string} id @param {string} title */
  async rename(id, title) {
    await this.#amend(id, () => ({ title }));
    this.#tabs.postMessage(id);
  }

  /** Keep a fresh summary, unless the game has changed since it was read. @param {SavedGame} game @param {Summary} summary */
  summarise({ id, record }, summary) {
    return this.#amend(id, (stored) => (stored.record === record ? { summary, release: pageVersion() } : {}));
  }

  /**
   * Let the engine decide how arriving games meet the saved games whose ids have some prefixes, and store its entries, all or none.
   * If another tab changes one of those games meanwhile, the engine is asked again.
   * @template {{ games: (Save & Partial<SavedGame>)[], removed?: string[] }} T
   * @param {string[]} prefixes @param {(saved: Record<string, SavedGame>) => Promise<T>} decide
   * @returns {Promise<T & { failure: unknown }>} with a failure, the entries are held in memory alone
   */
  async admit(prefixes, decide) {
    const stored = (await this.#database.read((store) => withPrefixes(store, prefixes))) ?? [];
    const saved = new Map(this.#withHeld(stored).map((game) => [game.id, game]));
    const marked = [...saved].map(([id, game]) => [id, { ...game, summary: undefined, unsaved: this.#held.has(id) }]);
    const decision = await decide(Object.fromEntries(marked));
    /** @type {(step: number) => SavedGame[]} */
    const entries = (step) =>
      decision.games.map((game) => following(saved.get(game.id), game, (saved.get(game.id)?.revision || 0) + step));
    if (!decision.games.length) return this.#removing(decision);
    try {
      await this.#database.write(async (store) => {
        const present = await withPrefixes(store, prefixes);
        if (stateOf(present) !== stateOf(stored)) throw new Conflict();
        for (const game of present) if (!this.#held.has(game.id)) saved.set(game.id, game); // It may have a new title.
        await Promise.all(entries(1).map(async (game) => store.put(game)));
      });
    } catch (failure) {
      if (failure instanceof Conflict) return this.admit(prefixes, decide);
      for (const game of entries(0)) this.#hold(game);
      return { ...decision, failure };
    }
    for (const { id } of decision.games) this.#changed(id);
    return this.#removing(decision);
  }

  /** @template {{ removed?: string[] }} T @param {T} decision */
  async #removing(decision) {
    for (const id of decision.removed ?? []) await this.delete(id);
    return { ...decision, failure: null };
  }

  /** @param {string} id @returns {Promise<SavedGame | undefined>} the game as it last stood, for `undelete` */
  async delete(id) {
    const held = this.#held.get(id);
    const remove = () =>
      this.#database.write(async (store) => (await Promise.all([store.get(id), store.delete(id)]))[0]);
    const stored = (await this.isBlocked()) ? undefined : await remove();
    this.#changed(id);
    return held ?? stored;
  }

  /** Bring a game back. If another tab has saved it again since, its moves stand. @param {SavedGame} game */
  async undelete(game) {
    try {
      await this.#database.write(async (store) => {
        const since = await store.get(game.id);
        await store.put(since ? { ...since, title: since.title || game.title } : game);
      });
      this.#changed(game.id);
    } catch {
      if (!(await this.get(game.id))) this.#hold(game);
    }
  }

  /** @param {Save & Partial<SavedGame>} save @param {number} revision @param {number} step */
  async #put(save, revision, step = 1) {
    const held = this.#held.get(save.id);
    const game = await this.#database.write(async (store) => {
      /** @type {SavedGame | undefined} */
      const before = await store.get(save.id);
      if (before && before.revision > revision) throw new Conflict();
      // A game that was deleted elsewhere goes on counting, so that a tab which is behind is still found out.
      const next = following(held ?? before, save, (before?.revision || revision) + step);
      await store.put(next);
      return next;
    });
    this.#changed(save.id);
    return game;
  }

  /** @param {string} id @param {(stored: SavedGame) => Partial<SavedGame>} changes */
  async #amend(id, changes) {
    const held = this.#held.get(id);
    if (held) return void Object.assign(held, changes(held));
    await this.#database.write(async (store) => {
      const stored = await store.get(id);
      if (stored) await store.put({ ...stored, ...changes(stored) });
    });
  }

  /** @param {SavedGame[]} stored @param {(held: SavedGame) => boolean} [isWanted] */
  #withHeld(stored, isWanted = () => true) {
    return [...stored.filter(({ id }) => !this.#held.has(id)), ...[...this.#held.values()].filter(isWanted)];
  }

  /** @param {SavedGame} game */
  #hold(game) {
    const isNews = !this.#held.has(game.id);
    this.#held.set(game.id, game);
    if (isNews) this.dispatchEvent(new Event("unsaved"));
  }

  /** @param {string} id */
  #release(id) {
    if (this.#held.delete(id)) this.dispatchEvent(new Event("unsaved"));
  }

  /** @param {string} id */
  #changed(id) {
    this.#release(id);
    this.#tabs.postMessage(id);
  }
}
