// The running score: of a series of rematches on this device, or of all games with a friend on another.
import { standingOf } from "./progress.js";

/** The wins of each of the snapshot's players, this game's included once it is over.
 * @type {(session: import("../../session/session.js").Session) => number[]} */
export const winsOf = (session) => {
  const withFriend = standingOf(session)?.wins;
  return session.snapshot.players.map(({ seat, wins }) => withFriend?.[seat] ?? wins);
};
