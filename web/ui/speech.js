// Reading aloud. Only a voice that runs on the device is used, since any other sends the words to a server.
import { baseOf, locale } from "./words.js";

/** The best voice for the page's language: its region counts first, and then being the device's default. */
const voice = () => {
  const wanted = locale();
  /** Android writes de_DE. @param {SpeechSynthesisVoice} each */
  const rank = (each) => 2 * Number(each.lang.replace("_", "-") === wanted) + Number(each.default);
  const local = (globalThis.speechSynthesis?.getVoices() ?? []).filter((each) => each.localService);
  return local.filter(({ lang }) => baseOf(lang) === baseOf(wanted)).sort((one, other) => rank(other) - rank(one))[0];
};

export const stopReading = () => globalThis.speechSynthesis?.cancel();

/** Show whatever has the class `needs-voice` for as long as there is a voice. A browser may find its voices late. */
export const watchVoices = () => {
  const mark = () => document.documentElement.toggleAttribute("data-voice", Boolean(voice()));
  globalThis.speechSynthesis?.addEventListener("voiceschanged", mark);
  addEventListener("pagehide", stopReading);
  mark();
};

/** It takes the place of whatever is being read. @param {string} text */
export const readAloud = (text) => {
  const chosen = voice();
  if (!chosen) return;
  stopReading();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: chosen, lang: chosen.lang }));
};
