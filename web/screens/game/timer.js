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
  const show = () => {
    const { clock } = session;
    face.hidden = !clock;
    clearTimeout(timeout);
    if (!clock) return;
    face.textContent = minutesAndSeconds(clock.left);
    face.classList.toggle("urgent", clock.left <= URGENT_MS);
    if (clock.running) timeout = setTimeout(read, (clock.left % 1000 || 1000) + 5);
  };
  const read = () => {
    // A reading fails only while the engine restarts, and the snapshot that follows starts the timer again.
    if (session.clock?.running) session.report("tick", {}).catch(() => {});
  };
  session.addEventListener("clock", show, { signal });
  session.addEventListener("reopened", read, { signal });
  document.addEventListener("visibilitychange", read, { signal });
  signal.addEventListener("abort", () => clearTimeout(timeout));
  show();
  read(); // The first reading starts the clock, so the time spent loading is not counted.
};
