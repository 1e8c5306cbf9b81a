// Putting facts into words. A sentence is one whole template with named parts, so that a translation can replace it.

/** @typedef {Record<string, string | number>} Parts */

/** @type {(template: string, parts?: Parts) => string} */
export const say = (template, parts = {}) => template.replace(/\{(\w+)\}/g, (_, name) => String(parts[name]));

/** The singular or the plural form of a sentence. Either may name `{count}`.
 * @type {(count: number, one: string, other: string, parts?: Parts) => string} */
export const sayCount = (count, one, other, parts = {}) => say(count === 1 ? one : other, { count, ...parts });

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A player's name, set apart so that its direction of writing does not disturb the sentence around it.
 * @type {(name: string) => string} */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);
