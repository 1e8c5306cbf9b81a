// The players' progress, which the engine alone reads and changes. Its text is kept in localStorage, with a digest for
// the screens that open before Python has.
import { objectIn, readLocal, setAside, writeLocal } from "./local.js";

/** @import { Engine } from "../engine/client.js" */
/** @import { Args, Command, Result } from "../engine/commands.js" */
/** @import { Copies, Digest, GameDigest, Kept, Listing } from "../engine/protocol.js" */
/** @import { Preferences } from "./preferences.js" */
/** @typedef {{ [C in Command]: Result<C> extends Kept ? C : never }[Command]} ProgressChange */

/** @type {(one: Copies, other: Copies) => boolean} */
const areSame = (one, other) =>
  one.stored === other.stored && one.others[0] === other.others[0] && one.preferences === other.preferences;

/** Events: `change` (there is a new digest); `unreadable` (detail: the `cause`, and the stored `text`). */
export class Progress extends EventTarget {
  /** @type {Partial<Digest>} */ #digest = {};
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

  get name() {
    return this.#digest.name ?? "";
  }

  get friends() {
    return this.#digest.friends ?? [];
  }

  /** @param {Listing} listing @returns {GameDigest} */
  of({ name, levels, firstGame }) {
    const untouched = { level: levels[0], scores: {}, lessonDone: false, options: firstGame, fleets: [] };
    return { ...untouched, ...this.#digest.games?.[name] };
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
  async player() {
    await this.load();
    await this.#pending;
    return { id: this.#digest.id ?? "", name: this.name };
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

  /** Add a backup's preferences. Returns why that failed, if it did. @param {Record<string, unknown>} backup */
  async restore(backup) {
    await this.load();
    return (await this.change("progress_restore", { backup })).problem;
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
    return { stored, others, preferences: this.#preferences.all(), now: Date.now() };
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

  /** @param {Partial<Digest>} digest */
  #show(digest) {
    if (JSON.stringify(digest) === JSON.stringify(this.#digest)) return;
    this.#digest = digest;
    this.dispatchEvent(new Event("change"));
  }
}
