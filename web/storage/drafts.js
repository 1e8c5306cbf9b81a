// What is being typed and is not yet part of anything saved. It is written at once, so that a reload cannot outrun it.

/** @template T */
export class DraftStore {
  #key;

  /** @param {string} subject */
  constructor(subject) {
    this.#key = `breakroom ${location.pathname} draft ${subject}`;
  }

  /** @returns {T | null} */
  read() {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {T | null} draft null forgets it */
  write(draft) {
    try {
      if (draft === null) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, JSON.stringify(draft));
    } catch {
      // Storage is full or blocked. What was typed is still on the screen, and saving it gives the warning.
    }
  }
}
