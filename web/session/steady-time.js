// The time for a game's clock, which goes on evenly when somebody or something sets the device's clock.
//
// A browser has two clocks. `performance.now()` cannot be set, but on most devices it stops while they sleep.
// `Date.now()` runs through sleep, but can be set. A sleeping device shows no page, so the first is used while the page
// is in view, and otherwise whichever has gone further.

const read = () => ({ ofDay: Date.now(), steady: performance.now(), wasHidden: document.hidden });

export class SteadyTime {
  #last = read();
  #time = this.#last.ofDay;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    // The news that the page was hidden may arrive only after the sleep, so either change may end one.
    document.addEventListener("visibilitychange", () => this.#advance(true), { signal, capture: true });
  }

  /** Whole milliseconds since 1970, by the device's clock as it stood at the last reset. */
  now() {
    this.#advance(this.#last.wasHidden || document.hidden);
    return Math.round(this.#time);
  }

  reset() {
    this.#last = read();
    this.#time = this.#last.ofDay;
  }

  /** @param {boolean} mayHaveSlept */
  #advance(mayHaveSlept) {
    const [last, next] = [this.#last, read()];
    this.#time += Math.max(next.steady - last.steady, mayHaveSlept ? next.ofDay - last.ofDay : 0);
    this.#last = next;
  }
}
