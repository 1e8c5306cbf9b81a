// Keeps a screen's place in the address, so that a reload or Back returns to it.

// Safari refuses a page that changes its address 100 times in 30 seconds, so after a burst the changes are spaced out.
const SPACING_MS = 500;
const BURST_MS = 20 * SPACING_MS;
let busyUntil = 0;

/** Returns a function that puts an address in place of the present one.
 * @type {(signal: AbortSignal) => (address: string) => void} */
export const placeKeeper = (signal) => {
  let timer = 0;
  let written = location.hash;
  return (address) => {
    const write = () => {
      if (signal.aborted || location.hash !== written || address === written) return; // The player may be leaving.
      busyUntil = Math.max(busyUntil, performance.now()) + SPACING_MS;
      history.replaceState(history.state, "", address);
      written = location.hash;
    };
    clearTimeout(timer);
    const wait = busyUntil - performance.now() - BURST_MS;
    if (wait > 0) timer = setTimeout(write, wait);
    else write();
  };
};

/** A whole number from an address. @type {(query: URLSearchParams, key: string) => number | undefined} */
export const numberIn = (query, key) =>
  query.get(key) ? Math.max(0, Number.parseInt(query.get(key) ?? "", 10) || 0) : undefined;
