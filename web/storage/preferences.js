// Settings and progress: small, and needed before the first paint, so they live in localStorage.

/** The values that each setting may have, the default first. */
export const SETTINGS = {
  theme: ["system", "light", "dark"],
  motion: ["system", "full", "reduced"],
  coordinates: ["on", "off"],
  sound: ["on", "off"],
  flipped: ["off", "on"],
  tabletop: ["off", "on"],
  warnings: ["off", "on"],
  shortcuts: ["on", "off"],
  analysis: ["on", "off"],
};

/** What is remembered by key: `lessons` and suggested `levels` by game, `puzzles` by game and id, `results` by saved game, `sheet` by field,
 * `friends` by name, and `scores` against them by saved game. */
const BOOKS = /** @type {const} */ ([
  "lessons",
  "levels",
  "finished",
  "fleets",
  "tries",
  "days",
  "puzzles",
  "results",
  "sheet",
  "friends",
  "scores",
]);
const VERSION = 1;

/** @typedef {keyof typeof SETTINGS} Setting */
/** @typedef {(typeof BOOKS)[number]} Book */

/** @type {(value: unknown) => Record<string, unknown>} */
const asObject = (value) => (value && typeof value === "object" ? { ...value } : {});

export class Preferences extends EventTarget {
  /** @type {Record<string, unknown>} */ #values = {};
  #key;

  /** @param {string} scope */
  constructor(scope) {
    super();
    this.#key = `${scope} preferences`;
    this.#read();
    addEventListener("storage", ({ key }) => key === this.#key && this.#read());
  }

  /** @param {Setting} name @returns {string} */
  setting(name) {
    return SETTINGS[name].find((value) => value === this.#values[name]) ?? SETTINGS[name][0];
  }

  /** @param {Setting} name @param {string} value */
  set(name, value) {
    this.#write({ [name]: value });
  }

  /** @param {Book} name @returns {Record<string, string>} */
  book(name) {
    const entries = Object.entries(asObject(this.#values[name]));
    return Object.fromEntries(entries.flatMap(([key, value]) => (typeof value === "string" ? [[key, value]] : [])));
  }

  /** @param {Book} name @param {Record<string, string>} entries */
  note(name, entries) {
    this.#write({ [name]: { ...this.book(name), ...entries } });
  }

  /** @param {Book} name @param {string[]} keys */
  forget(name, keys) {
    const kept = Object.entries(this.book(name)).filter(([key]) => !keys.includes(key));
    this.#write({ [name]: Object.fromEntries(kept) });
  }

  all() {
    return { ...this.#values, version: VERSION };
  }

  /** Add a backup's preferences. Where both have a say, this device's stands. @param {Record<string, unknown>} backup */
  restore(backup) {
    const books = BOOKS.map((name) => [name, { ...asObject(backup[name]), ...this.book(name) }]);
    this.#write({ ...backup, ...this.#values, ...Object.fromEntries(books) });
  }

  #read() {
    try {
      this.#values = asObject(JSON.parse(localStorage.getItem(this.#key) ?? "{}"));
    } catch {
      // Blocked or damaged: the defaults serve.
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Record<string, unknown>} changes */
  #write(changes) {
    this.#values = { ...this.#values, ...changes };
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.all()));
    } catch {
      // They last until the page is closed. The store of games is the one that warns of full or blocked storage.
    }
    this.dispatchEvent(new Event("change"));
  }
}
