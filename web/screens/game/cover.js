// The cover that hides the cards while the device changes hands. Lifting it shows a secret, so no slip may do that:
// its button wakes only after a pause in the pressing, lies away from the last presses, and is not given the focus.
import { fill, onClick, part } from "../../ui/dom.js";
import { clearAnnouncements } from "../../ui/notices.js";
import { ECHO_MS, recentPlaces, whenQuiet } from "../../ui/presses.js";

/** @import { Part } from "./parts.js" */

const QUIET_MS = 800; // Longer than the gaps between the taps of a brisk turn.
const PLACES = ["middle", "top", "bottom"];
const CLEAR_ENOUGH = 64; // Pixels.

/** @type {(cover: HTMLElement, lift: HTMLElement) => void} */
const placeButton = (cover, lift) => {
  const clearances = PLACES.map((place) => {
    cover.dataset.place = place;
    const { left, right, top, bottom } = lift.getBoundingClientRect();
    const distances = recentPlaces().map(({ x, y }) =>
      Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)),
    );
    return Math.min(CLEAR_ENOUGH, ...distances);
  });
  cover.dataset.place = PLACES[clearances.indexOf(Math.max(...clearances))];
};

/** @type {Part} */
export const showCover = (screen) => {
  const { root, session, entry, board } = screen;
  const element = part(root, "cover");
  const lift = /** @type {HTMLButtonElement} */ (part(root, "lift"));
  const handOver = part(root, "hand-over");
  /** Where the focus goes when the cover lifts. @type {"board" | "entry" | "pointer"} */
  let from = "board";
  let awakeSince = Infinity;
  let covering = new AbortController();

  const lower = () => {
    covering = new AbortController();
    if (document.activeElement !== handOver) from = entry.hasFocus ? "entry" : "board";
    clearAnnouncements();
    screen.remark("");
    entry.clear();
    element.hidden = false;
    lift.disabled = true;
    placeButton(element, lift);
    element.focus();
    whenQuiet(QUIET_MS, covering.signal, () => {
      lift.disabled = false;
      awakeSince = performance.now();
    });
  };
  const raise = () => {
    covering.abort();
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

  screen.onSnapshot(({ cover, handingOver }) => {
    if (cover) fill(element, { "cover-title": cover.title, lift: cover.button });
    if (cover && element.hidden) lower();
    else if (!cover && !element.hidden) raise();
    if (!handingOver && document.activeElement === handOver) board.focus();
    handOver.hidden = !handingOver;
    if (handingOver) offerHandOver();
  });
  element.addEventListener("pointerdown", () => (from = "pointer"));
  onClick(root, {
    "hand-over": () => screen.change("cover", {}),
    // A slow device may deliver a press late that was made while the button slept.
    lift: ({ timeStamp }) => timeStamp >= awakeSince && screen.change("lift_cover", {}),
  });
  session.signal.addEventListener("abort", () => covering.abort());
};
