// A phone that locks its screen suspends the page, and the connection with it.

/** Keep the screen on, where the browser allows it, until the signal aborts. @param {AbortSignal} signal */
export function stayAwake(signal) {
  const request = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null); // Refused while the tab is hidden.
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", request, { signal });
  request();
}
