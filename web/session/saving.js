// Keeping one session's game in the store, and knowing which revision of it the session has.
import { Conflict } from "../storage/games.js";

/** @import { SavedGame } from "../app.js" */
/** @import { Update } from "../engine/protocol.js" */
/** @import { GameStore } from "../storage/games.js" */

export class Saving {
  failed = false;
  #games;
  /** What is stored, or would be if storage worked. */
  #saved;
  #onChange;

  /** @param {GameStore} games @param {SavedGame | undefined} saved @param {(failed: boolean) => void} onChange */
  constructor(games, saved, onChange) {
    this.#games = games;
    this.#saved = saved;
    this.#onChange = onChange;
  }

  /** @param {Update} update @returns {Promise<boolean>} false if another tab has saved the game in the meantime */
  async store({ id, save, clock }) {
    try {
      for (const entry of save) {
        const { game, failure } = await this.#games.save(
          entry,
          entry.id === this.#saved?.id ? this.#saved.revision : 0,
        );
        const failedBefore = this.failed;
        this.#saved = game;
        this.failed = Boolean(failure);
        if (this.failed !== failedBefore) this.#onChange(this.failed);
      }
    } catch (error) {
      if (error instanceof Conflict) return false;
      throw error;
    }
    // A failure to store the clock alone goes unmentioned, since the next move will warn of it.
    if (id && clock && !save.length) await this.#games.amend(id, { elapsed: clock.elapsed }).catch(() => {});
    return true;
  }

  /** @param {string | null} id @returns {Promise<SavedGame | undefined>} */
  async latest(id) {
    return (id && (await this.#games.get(id))) || this.#saved;
  }

  /** @param {SavedGame | undefined} saved */
  isBehind(saved) {
    return saved?.revision !== this.#saved?.revision;
  }

  /** @param {SavedGame | undefined} saved */
  resumeFrom(saved) {
    this.#saved = saved;
  }
}
