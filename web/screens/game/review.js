// Opening and closing a game's review: on the analysis board, or for a game with hidden cards on its own screen.
// It has an entry of its own in the browser's history, so Back leads to the game, which stays open and connected.
import { fetched } from "../../engine/error.js";
import { closeDialogs } from "../../ui/dialog.js";
import { placeKeeper } from "../common/place-keeper.js";
import { reviewInPlace } from "./review-in-place.js";

/** @import { GameScreen } from "./screen.js" */
/**
 * @typedef {object} ReviewVisit
 * @property {URLSearchParams} query the place that it is to open at, if it was open before
 * @property {AbortSignal} signal closes it
 * @property {(query: URLSearchParams) => void} keep notes its place
 * @property {() => void} leave
 */

/** @type {WeakMap<GameScreen, Review>} */
const reviews = new WeakMap();

class Review {
  /** While it is open. @type {AbortController | null} */ #closing = null;
  #gameAddress = location.hash.split("?")[0];
  #screen;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    addEventListener("leaving", (event) => this.#followAddress(event), { signal: screen.session.signal });
  }

  /** @param {URLSearchParams} [query] */
  async open(query) {
    if (this.#closing) return;
    const screen = this.#screen;
    const closing = new AbortController();
    this.#closing = closing;
    if (!query) history.pushState({ isAfterGame: true }, "", `${this.#gameAddress}?review`);
    const signal = AbortSignal.any([closing.signal, screen.session.signal]);
    const keepAddress = placeKeeper(signal);
    let hasLeft = false;
    /** @type {ReviewVisit} */
    const visit = {
      query: query ?? new URLSearchParams(),
      signal,
      keep: (place) => keepAddress(`${this.#gameAddress}?${place}`),
      leave: () => {
        if (!hasLeft && !signal.aborted) this.#leave();
        hasLeft = true;
      },
    };
    try {
      if (screen.listing.hasSecrets) await reviewInPlace(screen, visit);
      else await (await fetched(screen.session.app.analysis())).analyseGame(screen, visit);
    } catch (error) {
      if (signal.aborted) return;
      visit.leave();
      throw error;
    }
  }

  #leave() {
    if (history.state?.isAfterGame) return history.back();
    history.replaceState(null, "", this.#gameAddress);
    this.#close();
  }

  #close() {
    this.#closing?.abort();
    this.#closing = null;
  }

  /** @param {Event} leaving */
  #followAddress(leaving) {
    const [address, rest] = location.hash.split("?");
    const query = new URLSearchParams(rest);
    if (address !== this.#gameAddress || !(query.has("review") || (this.#closing && !rest))) return;
    leaving.preventDefault();
    closeDialogs();
    this.#close();
    if (query.has("review")) this.#screen.attempt(() => this.open(query));
  }
}

/** @type {(screen: GameScreen) => Review} */
const reviewOf = (screen) => {
  const review = reviews.get(screen) ?? new Review(screen);
  reviews.set(screen, review);
  return review;
};

/** @type {(screen: GameScreen) => Promise<unknown>} */
export const openReview = async (screen) => (screen.extras.review ? screen.extras.review() : reviewOf(screen).open());

/** Open the review of a screen that has just been shown, if its address was in one.
 * @type {(screen: GameScreen, query: URLSearchParams) => void} */
export const resumeReview = (screen, query) => {
  if (query.has("review")) screen.attempt(() => reviewOf(screen).open(query));
};
