// The players' progress, which the engine alone reads and changes. Its text is kept in localStorage, with a digest for
// the screens that open before Python has.
import { objectIn, readLocal, setAside, tabMemory, writeLocal } from "./local.js";

/** @import { Engine } from "../engine/client.js" */
/** @import { Args, Command, Result } from "../engine/commands.js" */
/** @import { Copies, DeviceDigest, Digest, GameDigest, Guides, Kept, Listing } from "../engine/protocol.js" */
/** @import { Preferences } from "./preferences.js" */
/** @typedef {{ [C in Command]: Result<C> extends Kept ? C : never }[Command]} ProgressChange */

/** Who is shown on a first visit, until the engine has started. @type {Digest} */
const NEWCOMER = {
  key: "",
  id: "",
  name: "",
  face: "sun",
  guides: { danger: true, takebacks: true },
  games: {},
  friends: [],
  othersGames: [],
  nextGame: "",
  isNew: true,
};

/** @type {(one: Copies, other: Copies) => boolean} */
const areSame = (one, other) =>
  one.stored === other.stored && one.others[0] === other.others[0] && one.preferences === other.preferences;

/** Events: `change` (there is a new digest, or another player); `unreadable` (detail: the `cause`, and the stored `text`). */
export class Progress extends EventTarget {
  /** @type {Partial<DeviceDigest>} */ #digest = {};
  /** The key of the player whom this tab has chosen. @type {string | null} */ #chosen;
  #memory;
  /** The last text that the engine gave this tab. It makes good a full store, and another tab's write at the same moment.
   * @type {string | null} */
  #own = null;
  /** @type {string | null} */ #unreadable = null;
  /** @type {Promise<unknown> | null} */ #loaded = null;
  /** @type {Promise<unknown>} */ #pending = Promise.resolve();
  #key;
  #digestKey;
  #engine;
  #preferences;

  /** @param {string} scope @param {Engine} engine @param {Preferences} preferences */
  constructor(scope, engine, preferences) {
    super();
    this.#key = `${scope} progress`;
    this.#digestKey = `${scope} progress digest`;
    this.#engine = engine;
    this.#preferences = preferences;
    this.#memory = tabMemory(`${scope} player`);
    this.#chosen = this.#memory.read();
    this.#readDigest();
    const merge = () => this.change("progress_merge", {}).catch(() => {}); // The next change merges too.
    addEventListener("storage", ({ key, newValue }) => {
      const wasCleared = newValue === null && (key === null || key === this.#key);
      if (wasCleared) this.#own = null;
      if (wasCleared || key === this.#digestKey) this.#readDigest();
      else if (key === this.#key ? this.#own : preferences.areOutdated) merge();
    });
  }

  /** Whether there is nothing for the engine to read. */
  get isEmpty() {
    return readLocal(this.#key) === null && !this.#preferences.areOutdated;
  }

  /** Empty until the engine has first made a digest. */
  get players() {
    return Array.isArray(this.#digest.players) ? this.#digest.players : [];
  }

  /** Whoever is playing in this tab. @returns {Digest} */
  get player() {
    return this.players.find(({ key }) => key === this.#chosen) ?? this.players[0] ?? NEWCOMER;
  }

  get name() {
    return this.player.name;
  }

  get friends() {
    return this.player.friends;
  }

  /** The one to offer a new player. */
  get nextFace() {
    return this.#digest.nextFace ?? "robot";
  }

  /** @param {Listing} listing @returns {GameDigest} */
  of({ name, levels, firstGame, firstPath }) {
    const untouched = { level: levels[0], scores: {}, lessonDone: false, options: firstGame, fleets: [] };
    return this.player.games[name] ?? { ...untouched, path: firstPath, dailySolvedOn: null };
  }

  /** Change player, in this tab and in those that are opened later. @param {string} key */
  choose(key) {
    const before = this.player.key;
    this.#chosen = key;
    this.#memory.write(key);
    if (key !== before) this.dispatchEvent(new Event("change"));
  }

  /** @param {Partial<Guides>} guides */
  setGuides(guides) {
    return this.change("progress_set_guides", { guides: /** @type {Guides} */ (guides) });
  }

  /** Have the engine check what is stored, migrate it and make the digest afresh, once a visit. */
  async load() {
    this.#loaded ??= this.change("progress_merge", {}).catch((error) => {
      this.#loaded = null;
      throw error;
    });
    await this.#loaded;
  }

  /** Who is playing, as a friend's device is told. */
  async identity() {
    await this.load();
    await this.#pending;
    return { id: this.player.id, name: this.name };
  }

  /** A name that cannot be stored now is asked for again with the next game. @param {string} name */
  async rename(name) {
    if (name !== this.name) await this.change("progress_rename", { name }).catch(() => {});
  }

  /** What to give a command that only reads, once the changes under way are in. */
  async settled() {
    await this.#pending;
    return this.#copies();
  }

  async forBackup() {
    return this.#engine.call("progress_back_up", { copies: await this.settled() });
  }

  /** Add a backup's preferences. Returns what the player is to be told, if anything. @param {Record<string, unknown>} backup */
  async restore(backup) {
    await this.load();
    const { problem, remark } = await this.change("progress_restore", { backup });
    return problem ?? remark;
  }

  /** @template {ProgressChange} C @param {C} command @param {Omit<Args<C>, "copies">} args */
  change(command, args) {
    return this.changeBy((copies) => this.#engine.call(command, /** @type {Args<C>} */ ({ ...args, copies })));
  }

  /** Make a call at once, and store its answer. @template {Kept} T @param {(copies: Copies) => Promise<T>} call */
  changeBy(call) {
    const done = this.#run(call);
    this.#pending = Promise.allSettled([this.#pending, done]).then(() => {});
    return done;
  }

  /** @template {Kept} T @param {(copies: Copies) => Promise<T>} call */
  async #run(call) {
    let copies = this.#copies();
    const answer = await call(copies);
    /** @type {Kept} */
    let kept = answer;
    // Something else was stored while the engine worked.
    while (!areSame(copies, this.#copies())) {
      const changed = copies.preferences !== this.#preferences.all() ? null : kept.preferences;
      copies = this.#copies();
      kept = await this.#engine.call("progress_merge", {
        copies: { ...copies, others: [...copies.others, kept.text] },
      });
      kept.preferences = changed ?? kept.preferences;
    }
    this.#store(kept, copies.stored);
    return answer;
  }

  /** @returns {Copies} */
  #copies() {
    const stored = readLocal(this.#key);
    const others = this.#own !== null && this.#own !== stored ? [this.#own] : [];
    return { stored, others, preferences: this.#preferences.all(), now: Date.now(), player: this.player.key || null };
  }

  /** A newer release's progress is left alone, and a damaged one is replaced only once it has been set aside.
   * @param {Kept} kept @param {string | null} stored */
  #store({ text, digest, preferences, unreadable }, stored) {
    this.#own = text;
    const mayWrite = !unreadable || (unreadable === "damaged" && setAside(this.#key, stored ?? ""));
    const isStored = mayWrite && (text === stored || writeLocal(this.#key, text));
    if (isStored) writeLocal(this.#digestKey, JSON.stringify(digest));
    if (preferences && (isStored || !this.#preferences.areOutdated)) this.#preferences.replace(preferences);
    this.#show(digest);
    if (!unreadable || stored === this.#unreadable) return;
    this.#unreadable = stored;
    this.dispatchEvent(new CustomEvent("unreadable", { detail: { cause: unreadable, text: stored } }));
  }

  #readDigest() {
    this.#show(objectIn(readLocal(this.#digestKey)) ?? {});
  }

  /** @param {Partial<DeviceDigest>} digest */
  #show(digest) {
    if (JSON.stringify(digest) === JSON.stringify(this.#digest)) return;
    this.#digest = digest;
    this.dispatchEvent(new Event("change"));
  }
}
