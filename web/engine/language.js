// Which language the page speaks, and fetching its files. English is built in, so it has none.
import { baseOf } from "../ui/words.js";

/** @import { Listing } from "./protocol.js" */
/** @import { Words } from "../ui/words.js" */
/** @typedef {Words & { templates: string, catalogue: Listing[], compiled: ArrayBuffer }} Language `compiled` is Python's */

export const ENGLISH = "en";

/** The code of each language that the site has. */
export const languages = () =>
  [ENGLISH, ...(document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "").split(" ")].filter(
    Boolean,
  );

/** The site's language for a tag such as "de-AT". @type {(tag: string) => string | undefined} */
const codeFor = (tag) =>
  languages().find((code) => code === tag) ?? languages().find((code) => baseOf(code) === baseOf(tag));

/** The one that was chosen, or else the browser's first that the site has. @type {(chosen: unknown) => string} */
export const languageFor = (chosen) =>
  languages().find((code) => code === chosen) ?? navigator.languages.map(codeFor).find(Boolean) ?? ENGLISH;

/** Null for English. @type {(code: string) => Promise<Language | null>} */
export const fetchLanguage = async (code) => {
  if (code === ENGLISH) return null;
  const [page, engine] = await Promise.all([fetch(`languages/${code}.json`), fetch(`languages/${code}.mo`)]);
  if (!page.ok || !engine.ok) throw new Error(`The files of the language ${code} are missing.`);
  return { ...(await page.json()), code, compiled: await engine.arrayBuffer() };
};
