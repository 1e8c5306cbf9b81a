// A phone that locks its screen suspends the page, and the connection with it.

/** Keep the screen on, where the browser allows it, until the signal aborts. @param {AbortSignal} signal */
export function stayAwake(signal) {
  if (signal.aborted) return;
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let held = Promise.resolve(undefined);
  const request = () => {
    held = held.then((lock) => {
      if (signal.aborted || (lock && !lock.released)) return lock;
      return navigator.wakeLock?.request("screen").catch(() => undefined);
    });
  };
  // A hidden tab loses its lock. Safari grants the first one only after a gesture, and a guest arrives without any.
  for (const type of ["visibilitychange", "pointerup", "keydown"]) {
    document.addEventListener(type, request, { signal, capture: true });
  }
  signal.addEventListener("abort", () => held.then((lock) => lock?.release()));
  request();
}
