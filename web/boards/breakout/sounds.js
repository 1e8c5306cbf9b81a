// Rope on stone.
import { DROP_END, SLIDE_END } from "./timing.js";

/** @import { Note } from "../../ui/sound.js" */

/** @type {Note[]} */
const PUSH = [
  { wave: "noise", pitch: 700, to: 1100, length: SLIDE_END / 1000 },
  { at: 0.17, pitch: 190, to: 120, length: 0.09 },
];
/** @type {Note[]} */
const DROP = [0, 0.13].map((late) => ({
  at: DROP_END / 1000 + late,
  pitch: 150,
  to: 70,
  length: 0.11,
  loud: 1 - 4 * late,
}));
/** @type {Note[]} */
const CLIMB = [784, 659, 587, 523, 440, 392].map((pitch, at) => ({ at: 0.55 + 0.2 * at, pitch, length: 0.14 }));

/** @type {(view: import("../../engine/protocol.js").BreakOutView) => Note[]} */
export const sound = ({ last, winner }) =>
  last ? [...PUSH, ...(last.dropped ? DROP : []), ...(winner ? CLIMB : [])] : [{ pitch: 330, to: 440, length: 0.1 }];
