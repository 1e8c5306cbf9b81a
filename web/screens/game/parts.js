// The parts of the game screen. A new feature is a file beside these, and a line in the list.
import { showButtons } from "./buttons.js";
import { runClocks } from "./clocks.js";
import { showCover } from "./cover.js";
import { offerFleets } from "./fleets.js";
import { seatOpponent } from "./opponent.js";
import { showPlayers } from "./players.js";
import { followProgress } from "./progress.js";
import { offerReading } from "./read-aloud.js";
import { showResult } from "./result.js";
import { watchStorage } from "./share.js";
import { listenForShortcuts } from "./shortcuts.js";
import { showStatus, soundEnding, speakTurns } from "./status.js";
import { tellStory } from "./story.js";
import { sitFaceToFace } from "./tabletop.js";
import { showTools } from "./tools.js";
import { showWarnings } from "./warnings.js";

/** A part is called once, and follows the game through `screen.onSnapshot` and `screen.onDisplay`.
 * @typedef {(screen: import("./screen.js").GameScreen) => void} Part */

/** They hear of each change in this order. @type {Part[]} */
export const PARTS = [
  showPlayers,
  showStatus,
  showResult,
  sitFaceToFace,
  tellStory,
  showButtons,
  showCover, // Before anything is spoken, since it wipes what the last player heard.
  showTools,
  offerFleets,
  speakTurns,
  offerReading,
  soundEnding,
  followProgress,
  showWarnings,
  listenForShortcuts,
  seatOpponent,
  ({ session }) => watchStorage(session),
  runClocks,
];
