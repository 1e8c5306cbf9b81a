// Reports a table to the engine whenever it may mean something for the player's progress. The engine says what it means.

/** @import { Seen, Standing } from "../../engine/protocol.js" */
/** @import { Session } from "../../session/session.js" */

const DAY_MS = 24 * 60 * 60 * 1000;

/** The number of the day, which turns at midnight here. */
export const today = () => Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);

/** @type {WeakMap<Session, { id: string | null, ending: string | null, standing: Standing }>} */
const latest = new WeakMap();
/** @type {WeakSet<Session>} */
const followed = new WeakSet();

/** The session fires `standing` when this has changed. @type {(session: Session) => Standing | null} */
export const standingOf = (session) => {
  const known = latest.get(session);
  if (known?.id !== session.id) return null;
  return known.ending === session.snapshot.status.winner
    ? known.standing
    : { ...known.standing, nextLevel: null, remarks: [] };
};

/** It is not aborted on leaving, because a result must be stored. @type {(session: Session, seen?: Partial<Seen>) => Promise<void>} */
export const reportTable = async (session, seen) => {
  const { id, snapshot } = session;
  const all = { day: today(), endedHere: false, help: null, undone: [], ...seen };
  const { standing } = await session.app.progress.changeBy((copies) =>
    session.ask("progress_report", { copies, seen: all }, { signal: undefined }),
  );
  latest.set(session, { id, ending: snapshot.status.winner, standing });
  session.tell("standing");
};

/** An ordinary move changes none of this, and so costs nothing. @type {(session: Session) => string} */
const milestone = ({ id, panel, snapshot: { status, puzzle, lesson, position } }) =>
  status.winner || puzzle || lesson?.done || panel?.friend
    ? JSON.stringify([
        id,
        status.winner,
        puzzle && position,
        lesson?.step,
        panel?.friend,
        panel?.over,
        panel?.hasMet,
        panel?.byLink?.isInvited,
      ])
    : "";

/** It outlasts the screen, since a move may be answered after the player has left.
 * @type {(session: Session, onError: (error: unknown) => void) => void} */
const follow = (session, onError) => {
  const day = today();
  let before = { snapshot: session.snapshot, milestone: "" };
  /** @param {Partial<Seen>} seen */
  const report = (seen) => reportTable(session, { day, ...seen }).catch(onError);
  const look = () => {
    const now = { snapshot: session.snapshot, milestone: milestone(session) };
    const { count, spoken } = now.snapshot;
    const wentBack = now.snapshot.level && count < before.snapshot.count;
    const undone = wentBack ? before.snapshot.moves.filter(({ end }) => end > count) : [];
    const endedHere = spoken.length > 0 || !before.snapshot.status.winner;
    if (undone.length || (now.milestone && now.milestone !== before.milestone)) report({ endedHere, undone });
    before = now;
  };
  for (const type of ["snapshot", "panel"]) session.addEventListener(type, look);
  session.addEventListener("help", (event) => report({ help: /** @type {CustomEvent} */ (event).detail }));
  look();
};

/** @type {import("./parts.js").Part} */
export const followProgress = (screen) => {
  const { session } = screen;
  const remark = () => {
    const { status, puzzle } = session.snapshot;
    const remarks = standingOf(session)?.remarks ?? [];
    if (remarks.length && (status.winner || puzzle?.result)) screen.remark(remarks.join(" "));
  };
  session.addEventListener("standing", remark, { signal: session.signal });
  if (followed.has(session)) return;
  followed.add(session);
  follow(session, (error) => screen.remarks.explain(error));
};
