// Reports a table to the engine whenever it may mean something for the player's progress. The engine says what it means.
import { isolated, say } from "../../ui/words.js";

/** @import { Seen, Standing } from "../../engine/protocol.js" */
/** @import { Session } from "../../session/session.js" */

const DAY_MS = 24 * 60 * 60 * 1000;

/** The number of the day, which turns at midnight here. */
export const today = () => Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);

/** @type {WeakMap<Session, { id: string | null, ending: string | null, standing: Standing }>} */
const latest = new WeakMap();
/** Who was playing when each table was set. @type {WeakMap<Session, string | null>} */
const openers = new WeakMap();

/** The session fires `standing` when this has changed. @type {(session: Session) => Standing | null} */
export const standingOf = (session) => {
  const known = latest.get(session);
  if (known?.id !== session.id) return null;
  return known.ending === session.snapshot.status.winner
    ? known.standing
    : { ...known.standing, nextLevel: null, remarks: [], outgrewGuides: false };
};

/** It is not aborted on leaving, because a result must be stored. @type {(session: Session, seen?: Partial<Seen>) => Promise<void>} */
export const reportTable = async (session, seen) => {
  const { id, snapshot } = session;
  const all = { day: today(), endedHere: false, help: null, undone: [], ...seen };
  const { progress } = session.app;
  const { standing, player } = await progress.changeBy((copies) => {
    const pinned = { ...copies, player: openers.get(session) ?? copies.player };
    return session.ask("progress_report", { copies: pinned, seen: all }, { signal: undefined });
  });
  // The game is another player's, and so are its guides and its rematch.
  if (!session.visit.aborted && player !== progress.player.key && progress.players.some(({ key }) => key === player)) {
    openers.set(session, player);
    progress.choose(player);
    const name = isolated(progress.name);
    session.tell("notice", name ? say("{name} is playing now.", { name }) : say("This is another player's game."));
  }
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
    : (id ?? "");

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
    const wentBack = now.snapshot.level !== null && count < before.snapshot.count;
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
  if (openers.has(session)) return;
  openers.set(session, session.app.progress.player.key || null);
  follow(session, (error) => screen.remarks.explain(error));
};
