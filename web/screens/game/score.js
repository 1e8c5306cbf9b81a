// The running score: of a series of rematches on this device, or of all games with a friend on another.
import { scoreAgainst } from "../../storage/friends.js";

/** The wins of each of the snapshot's players, this game's included once it is over.
 * @type {(session: import("../../session/session.js").Session) => number[]} */
export const winsOf = ({ app, panel, snapshot: { players } }) => {
  if (!panel?.friend) return players.map(({ wins }) => wins);
  const { won, lost } = scoreAgainst(app.preferences, panel.friend);
  return players.map(({ sitter }) => (sitter === "person" ? won : lost));
};
