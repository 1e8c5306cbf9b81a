// One press does one thing. The second half of a double tap, and the repeats of a held key, never reach the page:
// by then another control, position or player may lie under the finger. Presses are judged by their own timestamps
// and places, so a slow device that handles them late judges them the same.

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Area */

/** A press this soon after a release on the same target is an echo of it. Systems allow a double tap about 300 ms. */
export const ECHO_MS = 350;
/** How far a finger may stray and still be in the same place: half of a touch target, in pixels. */
const REACH = 22;
const CONTROLS = "button, a, summary";

/** Where and when the last press that did something was made. @type {(Area & { at: number }) | null} */
let spent = null;
/** @type {HTMLElement | null} */ let shield = null;
let shieldTimer = 0;
let lastPressAt = -Infinity;

/** Note that a release has had its effect, so that another on the same target, or just beside the first, has none.
 * @type {(event: MouseEvent, target: Area | null, reach?: number) => Area} */
export const spend = ({ clientX: x, clientY: y, timeStamp: at }, target, reach = REACH) => {
  const near = Math.min(reach, REACH);
  spent = {
    left: Math.min(x - near, target?.left ?? x),
    top: Math.min(y - near, target?.top ?? y),
    right: Math.max(x + near, target?.right ?? x),
    bottom: Math.max(y + near, target?.bottom ?? y),
    at,
  };
  return spent;
};

/** Call back once nothing has been pressed for so long, which may be at once.
 * @type {(ms: number, signal: AbortSignal, then: () => void) => void} */
export const whenQuiet = (ms, signal, then) => {
  if (signal.aborted) return;
  const left = lastPressAt + ms - performance.now();
  if (left > 0) setTimeout(() => whenQuiet(ms, signal, then), left);
  else then();
};

/** While a press on a control would be an echo, a shield lies over the place, so that nothing there seems to answer.
 * All that is outside an open sheet is inert, so the shield has to follow the sheets. */
export const raiseShield = () => {
  if (shield) ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
};

const dropShield = () => {
  clearTimeout(shieldTimer);
  shield?.remove();
  shield = null;
};

/** @type {(event: MouseEvent, control: Element | null) => void} */
const spendOnControl = (event, control) => {
  const { left, top, right, bottom } = spend(event, control?.getBoundingClientRect() ?? null);
  dropShield();
  shield = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(shield.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  shieldTimer = setTimeout(dropShield, event.timeStamp + ECHO_MS - performance.now());
  raiseShield();
};

/** @type {(event: MouseEvent) => boolean} */
const isEcho = ({ clientX, clientY, timeStamp }) =>
  spent !== null &&
  timeStamp - spent.at < ECHO_MS &&
  Math.max(spent.left - clientX, clientX - spent.right, spent.top - clientY, clientY - spent.bottom) <= 0;

/** Controls inside `data-repeats`, such as Step back, are meant to be pressed again and again.
 * @type {(event: Event, selector: string) => boolean} */
const actsOnce = ({ target }, selector) =>
  target instanceof Element && Boolean(target.closest(selector)) && !target.closest("[data-repeats]");

/** @type {(event: Event) => void} */
const swallow = (event) => {
  event.preventDefault();
  event.stopImmediatePropagation();
};

/** @type {(options: AddEventListenerOptions) => void} */
const watchPointers = (options) => {
  let echoing = false;
  /** @param {PointerEvent} event */
  const down = (event) => {
    lastPressAt = performance.now();
    echoing = isEcho(event);
    if (echoing) swallow(event);
  };
  /** @param {PointerEvent} event */
  const up = (event) => {
    lastPressAt = performance.now();
    if (echoing && spent) spent.at = event.timeStamp; // Drumming on one place is one long slip.
  };
  /** @param {MouseEvent} event */
  const click = (event) => {
    if (!event.detail) return; // It came from a key.
    // A busy browser may deliver both touches of a double tap before either click.
    if (echoing || isEcho(event)) swallow(event);
    else if (actsOnce(event, CONTROLS)) spendOnControl(event, /** @type {Element} */ (event.target).closest(CONTROLS));
    else if (event.target instanceof HTMLDialogElement) spendOnControl(event, null); // The backdrop.
    echoing = false;
  };
  addEventListener("pointerdown", down, options);
  addEventListener("pointerup", up, options);
  addEventListener("click", click, options);
};

/** @type {(options: AddEventListenerOptions) => void} */
const watchKeys = (options) => {
  /** @type {EventTarget | null} */ let aimedAt = null;
  /** @param {KeyboardEvent} event */
  const down = (event) => {
    const { key, repeat, target } = event;
    const presses =
      (key === "Enter" && !(target instanceof HTMLTextAreaElement)) ||
      (key === " " && actsOnce(event, "button, summary, [role=gridcell]"));
    if (presses) lastPressAt = performance.now();
    if (!repeat) aimedAt = target;
    else if (presses ? actsOnce(event, "*") : key.length === 1 && target !== aimedAt) swallow(event);
  };
  addEventListener("keydown", down, options);
};

/** Apply the rule to the whole page. @type {(signal: AbortSignal) => void} */
export const watchPresses = (signal) => {
  watchPointers({ capture: true, signal });
  watchKeys({ capture: true, signal });
};
