// What the page uses and the oldest supported browsers lack. A bundler lowers syntax, but it adds no features.
// Each stand-in does only as much as the page asks of the real one.

const REFLECTED = [
  "role",
  "ariaBusy",
  "ariaChecked",
  "ariaCurrent",
  "ariaDescription",
  "ariaDisabled",
  "ariaExpanded",
  "ariaHidden",
  "ariaInvalid",
  "ariaLabel",
  "ariaLive",
  "ariaPressed",
  "ariaSelected",
];

/** @type {(owner: object, name: string, descriptor: PropertyDescriptor) => void} */
function supply(owner, name, descriptor) {
  if (!(name in owner)) Object.defineProperty(owner, name, { configurable: true, ...descriptor });
}

/** @param {AbortSignal[]} signals */
function anySignal(signals) {
  const first = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) first.abort(signal.reason);
    signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
  }
  return first.signal;
}

/** @this {Element} */
function checkVisibility() {
  return this.getClientRects().length > 0;
}

/** @template T @this {T[]} @param {(one: T, other: T) => number} [compare] */
function toSorted(compare) {
  return [...this].sort(compare);
}

/** @param {string} attribute */
const reflecting = (attribute) => ({
  /** @this {Element} */
  get() {
    return this.getAttribute(attribute);
  },
  /** @this {Element} @param {string | null} value */
  set(value) {
    if (value === null) this.removeAttribute(attribute);
    else this.setAttribute(attribute, value);
  },
});

export function installPolyfills() {
  supply(AbortSignal, "any", { value: anySignal });
  supply(Element.prototype, "checkVisibility", { value: checkVisibility });
  supply(Array.prototype, "toSorted", { value: toSorted });
  for (const name of REFLECTED)
    supply(Element.prototype, name, reflecting(name.replace("aria", "aria-").toLowerCase()));

  const activation = { hasBeenActive: false };
  supply(navigator, "userActivation", { value: activation });
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => (activation.hasBeenActive = true), { capture: true, once: true });
  }
}
