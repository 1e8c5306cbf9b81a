// Opening and closing a game's review. A finished game begins with its moments to learn from. The graph is on the
// analysis board, or for a game with hidden cards on its own screen. Each has an entry of its own in the browser's
// history, so Back leads to the game, which stays open and connected.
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
 * @property {() => Promise<void>} analyse goes on to the graph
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

  /** Open a review under a new entry of the history. @param {string} place */
  enter(place) {
    if (this.#closing) return;
    const stepsFromGame = (history.state?.stepsFromGame ?? 0) + 1;
    const hasGameBehind = stepsFromGame > 1 || !location.hash.includes("?review");
    history.pushState(hasGameBehind ? { stepsFromGame } : null, "", `${this.#gameAddress}?${place}`);
    return this.open(new URLSearchParams(place));
  }

  /** @param {URLSearchParams} query */
  async open(query) {
    if (this.#closing) return;
    const screen = this.#screen;
    const closing = new AbortController();
    this.#closing = closing;
    const signal = AbortSignal.any([closing.signal, screen.session.signal]);
    const keepAddress = placeKeeper(signal);
    let hasLeft = false;
    /** @type {ReviewVisit} */
    const visit = {
      query,
      signal,
      keep: (place) => keepAddress(`${this.#gameAddress}?${place}`),
      leave: () => {
        if (!hasLeft && !signal.aborted) this.#leave();
        hasLeft = true;
      },
      analyse: async () => {
        if (signal.aborted) return;
        this.#close();
        await this.enter("review");
      },
    };
    try {
      const load = () => fetched(screen.session.app.analysis());
      if (query.has("step")) await (await load()).coachGame(screen, visit);
      else if (screen.listing.hasSecrets) await reviewInPlace(screen, visit);
      else await (await load()).analyseGame(screen, visit);
    } catch (error) {
      if (signal.aborted) return;
      visit.leave();
      throw error;
    }
  }

  #leave() {
    if (history.state?.stepsFromGame) return history.go(-history.state.stepsFromGame);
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
export const openReview = async (screen) => {
  if (screen.extras.review) return screen.extras.review();
  const { status, puzzle } = screen.session.snapshot;
  return reviewOf(screen).enter(status.winner && !puzzle ? "review&step=0" : "review");
};

/** Open the review of a screen that has just been shown, if its address was in one.
 * @type {(screen: GameScreen, query: URLSearchParams) => void} */
export const resumeReview = (screen, query) => {
  if (query.has("review")) screen.attempt(() => reviewOf(screen).open(query));
};
