// The bomb's timer. The engine subtracts timestamps; the timeouts here only say when to look again.

/** @type {(left: number) => string} */
const minutesAndSeconds = (left) => {
  const seconds = Math.ceil(left / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
};

const URGENT_MS = 60_000;

/** @type {(session: import("../../session/session.js").Session, face: HTMLElement) => void} */
export const runTimer = (session, face) => {
  const { signal } = session;
  let timeout = 0;
  /** @param {number} left */
  const show = (left) => {
    face.textContent = minutesAndSeconds(left);
    face.classList.toggle("urgent", left <= URGENT_MS);
    clearTimeout(timeout);
    if (session.snapshot.clock?.running && !signal.aborted) timeout = setTimeout(read, (left % 1000 || 1000) + 5);
  };
  const read = () => {
    // A reading fails only while the engine restarts, and the snapshot that follows starts the timer again.
    if (session.snapshot.clock?.running) session.tick().then(show, () => {});
  };
  const follow = () => {
    const { clock } = session.snapshot;
    face.hidden = !clock;
    if (clock) show(clock.left);
  };
  session.addEventListener("snapshot", follow);
  document.addEventListener("visibilitychange", read, { signal });
  signal.addEventListener("abort", () => clearTimeout(timeout));
  follow();
};
