// Putting facts into words. A sentence is one whole template with named parts, so that a translation can replace it.

/** @typedef {Record<string, string | number>} Parts */
/**
 * @typedef {object} Words
 * @property {string} code such as "de"
 * @property {Record<string, string[]>} messages the forms of each translation, by its English
 * @property {Partial<Record<Intl.LDMLPluralRule, number>>} plurals which form each kind of count takes
 */

/** @type {Words | null} */
let words = null;

/** Speak another language than English from now on. @param {Words} translated */
export const useWords = (translated) => {
  words = translated;
};

/** @type {(template: string) => string[] | null} */
const formsOf = (template) => (words && Object.hasOwn(words.messages, template) ? words.messages[template] : null);

/** @type {(template: string, parts: Parts) => string} */
const filled = (template, parts) => template.replace(/\{(\w+)\}/g, (_, name) => String(parts[name]));

/** @type {(template: string, parts?: Parts) => string} */
export const say = (template, parts = {}) => filled(formsOf(template)?.[0] ?? template, parts);

/** The singular or the plural form of a sentence. Either may name `{count}`.
 * @type {(count: number, one: string, other: string, parts?: Parts) => string} */
export const sayCount = (count, one, other, parts = {}) => {
  const form = words && formsOf(one)?.[words.plurals[new Intl.PluralRules(words.code).select(count)] ?? 0];
  return filled(form ?? (count === 1 ? one : other), { count: count.toLocaleString(words?.code ?? "en"), ...parts });
};

/** @type {(tag: string) => string} */
export const baseOf = (tag) => tag.split(/[-_]/)[0].toLowerCase();

/** The page's language with the browser's region for it, such as "en-GB", for dates and voices. */
export const locale = () => {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => baseOf(tag) === baseOf(lang) && /^[a-z]+-[A-Z]{2}$/.test(tag)) ?? lang;
};

/** "a, b and c". @type {(items: string[]) => string} */
export const listed = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

/** A player's name in a Unicode isolate, so that its direction of writing does not disturb the sentence around it.
 * ASCII needs none. An isolate of the name's own is dropped, since it could close ours.
 * @type {(name: string) => string} */
export const isolated = (name) =>
  /\P{ASCII}/u.test(name) ? `\u2068${name.replace(/[\u2066-\u2069]/g, "")}\u2069` : name;
