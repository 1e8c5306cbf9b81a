// Putting facts into words. A sentence is one whole template with named parts, so that a translation can replace it.

/** @typedef {Record<string, string | number>} Parts */

/** @type {(template: string, parts?: Parts) => string} */
export const say = (template, parts = {}) => template.replace(/\{(\w+)\}/g, (_, name) => String(parts[name]));

/** The singular or the plural form of a sentence. Either may name `{count}`.
 * @type {(count: number, one: string, other: string, parts?: Parts) => string} */
export const sayCount = (count, one, other, parts = {}) => say(count === 1 ? one : other, { count, ...parts });

/** "a, b and c". @type {(items: string[]) => string} */
export const listed = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

/** A player's name in a Unicode isolate, so that its direction of writing does not disturb the sentence around it.
 * ASCII needs none. An isolate of the name's own is dropped, since it could close ours.
 * @type {(name: string) => string} */
export const isolated = (name) =>
  /\P{ASCII}/u.test(name) ? `\u2068${name.replace(/[\u2066-\u2069]/g, "")}\u2069` : name;
