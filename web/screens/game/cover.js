// The cover that hides the cards while the device changes hands. Lifting it shows a secret, so no slip may do that:
// its button has to be held, and is not given the focus.
import { fill, onClick, part } from "../../ui/dom.js";
import { holdToPress } from "../../ui/hold.js";
import { clearAnnouncements } from "../../ui/notices.js";
import { ECHO_MS, whenQuiet } from "../../ui/presses.js";
import { say } from "../../ui/words.js";

/** @import { Part } from "./parts.js" */

/** How long a routine turn stays on show, once nothing moves, before the cover comes down by itself. */
const GLANCE_MS = 1300;

/** @type {Part} */
export const showCover = (screen) => {
  const { root, session, entry, board } = screen;
  const element = part(root, "cover");
  const handOver = part(root, "hand-over");
  /** Where the focus goes when the cover lifts. @type {"board" | "entry" | "pointer"} */
  let from = "board";
  /** Whether the last press was a finger's, on the board. With a mouse or keys nobody is holding the device. */
  let isTouched = false;
  let glance = 0;

  const lower = () => {
    if (document.activeElement !== handOver) from = entry.hasFocus ? "entry" : "board";
    clearAnnouncements();
    screen.remark("");
    entry.clear();
    fill(element, { "lift-help": say("Press and hold the button.") });
    element.hidden = false;
    element.focus();
  };
  const raise = () => {
    const hadFocus = element.contains(document.activeElement);
    element.hidden = true;
    if (hadFocus && from === "entry") entry.open();
    else if (hadFocus) board.focus({ focusVisible: from !== "pointer" });
  };
  /** Not at once, or a key pressed twice would hand over a turn whose result nobody has seen. */
  const offerHandOver = () =>
    whenQuiet(ECHO_MS, screen.showing, () => {
      from = entry.hasFocus ? "entry" : "board";
      if (entry.hasFocus || board.hasFocus) handOver.focus();
    });
  const waitForButton = () => {
    clearTimeout(glance);
    glance = 0;
    handOver.hidden = false;
    offerHandOver();
  };
  /** Lowering the cover shows nothing, so it needs no press. Any touch in the meantime keeps the turn on show. */
  const handOverSoon = async () => {
    const { showing } = screen;
    glance = -1;
    await board.atRest();
    if (glance && !showing.aborted) glance = setTimeout(() => screen.change("cover", {}), GLANCE_MS);
  };
  /** @param {Event} event */
  const notePress = (event) => {
    isTouched = event instanceof PointerEvent && event.pointerType !== "mouse" && event.target === part(root, "canvas");
    if (glance) waitForButton();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, notePress, { signal: session.signal });
  session.signal.addEventListener("abort", () => clearTimeout(glance));

  screen.onSnapshot(({ cover, handingOver, view }) => {
    if (cover) fill(element, { "cover-title": cover.title, "cover-echo": cover.title, "lift-label": cover.button });
    if (cover && element.hidden) lower();
    else if (!cover && !element.hidden) raise();
    if (!handingOver && document.activeElement === handOver) board.focus();
    clearTimeout(glance);
    glance = 0;
    if (!handingOver) handOver.hidden = true;
    else if (handOver.hidden && isTouched && screen.painter.isRoutine?.(view)) handOverSoon();
    else waitForButton();
  });
  onClick(root, { "hand-over": () => screen.change("cover", {}) });
  /** @type {Parameters<typeof holdToPress>[1]} */
  const listeners = {
    onPress(how) {
      if (how === "hold") from = "pointer";
      screen.change("lift_cover", {});
    },
    onTooShort: () => fill(element, { "lift-help": say("Keep holding until the button is full.") }),
  };
  holdToPress(part(root, "lift"), listeners, session.signal);
};
