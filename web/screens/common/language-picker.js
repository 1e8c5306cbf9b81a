// Choosing the language. A globe, and each language under its own name, need no reading of the current one.
import { fetchLanguage, languages } from "../../engine/language.js";
import { part, render } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/** @import { App } from "../../app.js" */

/** @type {(code: string) => string} */
const ownName = (code) =>
  (new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code).replace(/^./u, (first) =>
    first.toLocaleUpperCase(code),
  );

/** @type {(app: App) => HTMLElement} */
export const languagePicker = ({ preferences }) => {
  const picker = render("language-picker");
  const select = /** @type {HTMLSelectElement} */ (part(picker, "language"));
  const current = document.documentElement.lang;
  for (const code of languages()) select.add(Object.assign(new Option(ownName(code), code), { lang: code }));
  select.value = current;
  select.addEventListener("change", async () => {
    const language = select.value;
    try {
      await fetchLanguage(language);
    } catch {
      select.value = current;
      return notify(say("That language is not on this device yet. Connect to the internet, and choose it again."));
    }
    preferences.replace({ ...preferences.all(), language });
    // Every word is made from stored facts, so a reload changes them all. What a reload would lose may put it off.
    const reload = () => location.reload();
    if (dispatchEvent(new CustomEvent("updating", { cancelable: true, detail: reload }))) reload();
  });
  return picker;
};
