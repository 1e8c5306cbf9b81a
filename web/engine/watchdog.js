/**
 * Calls `onSilence` when it is not fed for a while. It counts its own ticks rather than reading the clock, so that a
 * sleeping device or a suspended tab is not mistaken for a hang.
 */
export class Watchdog {
  #onSilence;
  #timer = 0;
  #secondsLeft = 0;

  /** @param {() => void} onSilence */
  constructor(onSilence) {
    this.#onSilence = onSilence;
  }

  /** Allow this many seconds of silence from now. @param {number} seconds */
  feed(seconds) {
    this.#secondsLeft = seconds;
    this.#timer ||= window.setInterval(() => {
      if (--this.#secondsLeft > 0) return;
      this.stop();
      this.#onSilence();
    }, 1000);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }
}
