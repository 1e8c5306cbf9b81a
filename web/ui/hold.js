// A button that no slip of the hand can press: one finger, or the mouse, has to stay on it until it has filled up.
// A key or a screen reader presses it at once, since neither reaches it by accident.

const HOLD_MS = 800;
/** A longer frame counts as this much, so that a busy device cannot turn a tap into a hold. */
const LONGEST_FRAME_MS = 100;
/** A touch this wide is a palm or a wrist. */
const PALM_PX = 100;
/** How far beyond the button a holding finger may creep. */
const SLACK_PX = 16;
/** A click this soon after a touch belongs to that touch. */
const CLICK_MS = 500;

/** VoiceOver on an iPhone or iPad taps the screen for its user, with a finger of no size.
 * @type {(event: PointerEvent) => boolean} */
const isVoiceOver = ({ width, height }) => "standalone" in navigator && width < 1 && height < 1;

/** @type {(event: PointerEvent, button: HTMLElement) => boolean} */
const isFingerOn = ({ clientX: x, clientY: y, width, height }, button) => {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) <= SLACK_PX && Math.max(width, height) < PALM_PX;
};

/**
 * The button's children must cover it, because an event that is aimed at the button itself is taken to be a screen
 * reader's. The style property `--held` runs from 0 to 1.
 * @param {HTMLElement} button
 * @param {{ onPress: (how: "hold" | "click") => void, onTooShort: () => void }} listeners
 * @param {AbortSignal} signal
 */
export const holdToPress = (button, { onPress, onTooShort }, signal) => {
  /** @type {number | null} */ let holder = null;
  let request = 0;
  let touchedAt = -Infinity;

  const stop = () => {
    holder = null;
    cancelAnimationFrame(request);
    button.style.removeProperty("--held");
  };
  /** @param {number} heldMs @param {number | null} lastFrame */
  const fillFrom = (heldMs, lastFrame) => {
    request = requestAnimationFrame((frame) => {
      const held = heldMs + Math.min(frame - (lastFrame ?? frame), LONGEST_FRAME_MS);
      button.style.setProperty("--held", String(held / HOLD_MS));
      if (held < HOLD_MS) return fillFrom(held, frame);
      stop();
      onPress("hold");
    });
  };
  /** @type {(type: `pointer${"down" | "move" | "up" | "cancel"}`, listener: (event: PointerEvent) => void) => void} */
  const watch = (type, listener) => {
    /** @param {PointerEvent} event */
    const ifByHand = (event) => {
      if (event.target === button || isVoiceOver(event)) return;
      if (type !== "pointermove") touchedAt = event.timeStamp;
      listener(event);
    };
    addEventListener(type, ifByHand, { capture: true, signal });
  };

  watch("pointerdown", (event) => {
    const isAlone = event.isPrimary && holder === null;
    stop();
    if (!isAlone || event.button !== 0 || !button.contains(/** @type {Node} */ (event.target))) return;
    if (!isFingerOn(event, button)) return;
    holder = event.pointerId;
    fillFrom(0, null);
  });
  watch("pointermove", (event) => event.pointerId === holder && !isFingerOn(event, button) && stop());
  watch("pointerup", stop);
  watch("pointercancel", stop);
  addEventListener("blur", stop, { signal });
  signal.addEventListener("abort", stop);
  // A stray tap must not give it the focus either, or a stray key would then press it.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("click", ({ detail, timeStamp }) => {
    const isByHand = detail > 0 && timeStamp - touchedAt < CLICK_MS;
    if (isByHand) onTooShort();
    else onPress("click");
  });
};
