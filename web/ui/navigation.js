// Putting a screen on the page, and moving between addresses.
import { render } from "./dom.js";
import { say } from "./words.js";

/** @import { App, Listing } from "../app.js" */

const SCROLL_REST_MS = 400; // Safari refuses a page that changes its history more than three times a second.

/** @type {(title: string) => void} */
export const setTitle = (title) => {
  document.title = title ? say("{title} · Breakroom", { title }) : "Breakroom";
};

/** @type {(element: HTMLElement, title: string) => void} */
export const showScreen = (element, title) => {
  const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
  screen.replaceChildren(element);
  screen.scrollTop = 0;
  screen.focus({ preventScroll: true });
  setTitle(title);
};

/** Note something in this entry of the history, for when the player comes back to it. @type {(facts: object) => void} */
export const remember = (facts) => history.replaceState({ ...history.state, ...facts }, "");

/** Scroll the screen to where it was before a reload or Back, and keep track of that. @type {(signal: AbortSignal) => void} */
export const keepScroll = (signal) => {
  if (signal.aborted) return;
  const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
  const address = location.hash;
  screen.scrollTop = history.state?.scroll ?? screen.scrollTop;
  let timer = 0;
  const note = () => signal.aborted || location.hash !== address || remember({ scroll: screen.scrollTop });
  const noteSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(note, SCROLL_REST_MS);
  };
  screen.addEventListener("scroll", noteSoon, { signal });
  screen.addEventListener("click", note, { signal, capture: true });
};

export const showLoading = () => showScreen(render("loading"), "");

/** Open an address, even if it is the one on show. @type {(address: string, options?: { replace?: boolean }) => void} */
export const go = (address, { replace = false } = {}) => {
  if (address !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
};

/** @typedef {{ address: string, matters: (destination: string) => boolean, confirm: () => Promise<boolean> }} Guard */
/** @type {Guard | null} */
let guard = null;

/** Until the signal aborts, ask before the player leaves this address, by whatever way.
 * @type {(question: Omit<Guard, "address">, signal: AbortSignal) => void} */
export const guardLeaving = (question, signal) => {
  const own = { ...question, address: location.hash };
  guard = own;
  signal.addEventListener("abort", () => {
    if (guard === own) guard = null;
  });
  // A reload or a closed tab can only be questioned in the browser's own words.
  addEventListener("beforeunload", (event) => own.matters("#/") && event.preventDefault(), { signal });
};

/** The guard that stands in the way to an address, if any. @type {(destination: string) => Guard | null} */
export const guardAgainst = (destination) => (guard?.matters(destination) ? guard : null);

/** Run a task that ends by going to another game. The guard asks first, so that a refusal leaves nothing half made.
 * @type {(task: () => Promise<unknown>) => Promise<void>} */
export const leave = async (task) => {
  const standing = guardAgainst("#/game");
  if (standing && !(await standing.confirm())) return;
  if (standing) guard = null;
  await task().catch((error) => {
    guard ??= standing;
    throw error;
  });
};

/** Change the address and leave the screen as it is. @type {(address: string) => void} */
export const renameAddress = (address) => history.replaceState(null, "", address);

/** @type {(address: string) => string} */
export const fullAddress = (address) => `${location.origin}${location.pathname}${address}`;

/** @type {(app: App, name: string) => Listing} */
export const listingOf = (app, name) => {
  const listing = app.catalogue.find((game) => game.name === name);
  if (!listing) throw new Error(say("There is no such game. The link may have been cut short."));
  return listing;
};

/** The options that an address chooses for a game. @type {(listing: Listing, query: URLSearchParams) => Record<string, string>} */
export const optionsIn = ({ tags }, query) => Object.fromEntries([...query].filter(([tag]) => tags.includes(tag)));
