// Which language the page speaks, and fetching its files. English is built in, so it has none.

/** @import { Listing } from "./protocol.js" */
/** @import { Words } from "../ui/words.js" */
/** @typedef {Words & { templates: string, catalogue: Listing[], compiled: ArrayBuffer }} Language `compiled` is Python's */

export const ENGLISH = "en";

/** The code of each language that the site has. */
export const languages = () =>
  [ENGLISH, ...(document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "").split(" ")].filter(
    Boolean,
  );

/** @type {(tag: string) => string} */
export const baseOf = (tag) => tag.split(/[-_]/)[0].toLowerCase();

/** The site's language for a tag such as "de-AT". @type {(tag: string) => string | undefined} */
export const codeFor = (tag) =>
  languages().find((code) => code === tag) ?? languages().find((code) => baseOf(code) === baseOf(tag));

/** The tag to speak in: the language that was chosen, or else the browser's, with the browser's region for its dates.
 * @type {(chosen: unknown) => string} */
export const tagFor = (chosen) => {
  const code = languages().find((each) => each === chosen) ?? navigator.languages.map(codeFor).find(Boolean) ?? ENGLISH;
  return navigator.languages.find((tag) => codeFor(tag) === code && /^[a-z]+-[A-Z]{2}$/.test(tag)) ?? code;
};

/** Null for English. @type {(tag: string) => Promise<Language | null>} */
export const fetchLanguage = async (tag) => {
  const code = codeFor(tag);
  if (code === ENGLISH) return null;
  const [page, engine] = await Promise.all([fetch(`languages/${code}.json`), fetch(`languages/${code}.mo`)]);
  if (!page.ok || !engine.ok) throw new Error(`The files of the language ${code} are missing.`);
  return { ...(await page.json()), tag, compiled: await engine.arrayBuffer() };
};
