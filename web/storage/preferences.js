// The settings of this device: small, and needed before the first paint, so they live in localStorage.
import { objectIn, readLocal, setAside, writeLocal } from "./local.js";

/** The values that each setting may have, the default first. */
export const SETTINGS = {
  theme: ["system", "light", "dark"],
  motion: ["system", "full", "reduced"],
  coordinates: ["on", "off"],
  sound: ["on", "off"],
  chatter: ["on", "off"],
  speech: ["off", "on"],
  flipped: ["off", "on"],
  tabletop: ["off", "on"],
  warnings: ["off", "on"],
  shortcuts: ["on", "off"],
  analysis: ["on", "off"],
};

const VERSION = 2;

/** @typedef {keyof typeof SETTINGS} Setting */

/** Events: `change`. Whatever else is stored with the settings is kept as it is, for the engine to read. */
export class Preferences extends EventTarget {
  /** The stored text, if it could not be read. @type {string | null} */
  damaged = null;
  /** @type {Record<string, unknown>} */ #values = { version: VERSION };
  #key;

  /** @param {string} scope */
  constructor(scope) {
    super();
    this.#key = `${scope} preferences`;
    this.#read();
    addEventListener("storage", ({ key }) => key === this.#key && this.#read());
  }

  /** Whether the engine has yet to migrate them. */
  get areOutdated() {
    return Number(this.#values.version) < VERSION;
  }

  /** @param {Setting} name @returns {string} */
  setting(name) {
    return SETTINGS[name].find((value) => value === this.#values[name]) ?? SETTINGS[name][0];
  }

  /** @param {Setting} name @param {string} value */
  set(name, value) {
    this.replace({ ...this.#values, [name]: value });
  }

  /** What was last typed into the fields of sheets, by name. @returns {Record<string, string>} */
  fields() {
    return Object.fromEntries(Object.entries(this.#values.sheet ?? {}).filter(([, text]) => typeof text === "string"));
  }

  /** @param {Record<string, string>} fields */
  setFields(fields) {
    this.replace({ ...this.#values, sheet: { ...this.fields(), ...fields } });
  }

  all() {
    return this.#values;
  }

  /** What cannot be stored lasts until the page is closed. @param {Record<string, unknown>} values */
  replace(values) {
    this.#values = values;
    if (this.damaged && setAside(this.#key, this.damaged)) this.damaged = null;
    if (!this.damaged) writeLocal(this.#key, JSON.stringify(values));
    this.dispatchEvent(new Event("change"));
  }

  #read() {
    const text = readLocal(this.#key);
    const values = objectIn(text);
    this.damaged = values ? null : text;
    this.#values = { version: VERSION, ...values };
    this.dispatchEvent(new Event("change"));
  }
}
