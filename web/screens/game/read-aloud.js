// Reads lessons, hints and results aloud, on a press or by itself. Nothing else is read, since it could tell of a card.
import { part, render } from "../../ui/dom.js";
import { readAloud, stopReading } from "../../ui/speech.js";

/** @type {import("./parts.js").Part} */
export const offerReading = (screen) => {
  const { root, session } = screen;
  /** A button that is there while it has something to read. @param {HTMLElement} beside */
  const speaker = (beside) => {
    const button = Object.assign(render("read-aloud"), { hidden: true });
    let words = "";
    button.addEventListener("click", () => readAloud(words));
    beside.after(button);
    return (/** @type {string} */ text) => {
      if (text && text !== words && session.app.preferences.setting("speech") === "on") readAloud(text);
      words = text;
      button.hidden = !text;
    };
  };
  const [readStatus, readRemark] = ["status", "aside"].map((name) => speaker(part(root, name)));
  const isExercise = () => Boolean(session.snapshot.lesson || session.snapshot.puzzle);
  screen.onSnapshot(({ status: { headline, detail, winner } }) =>
    readStatus(isExercise() || winner ? `${headline}\n${detail}` : ""),
  );
  part(root, "aside").addEventListener("remark", (event) => {
    const { text, aloud } = /** @type {CustomEvent<{ text: string, aloud?: string }>} */ (event).detail;
    readRemark(aloud ?? (isExercise() ? text : ""));
  });
  session.signal.addEventListener("abort", stopReading);
};
