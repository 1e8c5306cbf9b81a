// Water, guns and a ship's horn.

/** @import { Note } from "../../ui/sound.js" */

/** @type {Note[]} */
const SAIL = [
  { wave: "noise", pitch: 500, to: 1500, length: 0.3 },
  { pitch: 240, to: 300, length: 0.08, loud: 0.5 },
];
/** @type {Note[]} */
const SINK = [
  { at: 0.2, wave: "noise", pitch: 300, to: 60, length: 0.5, loud: 2.5 },
  { at: 0.2, pitch: 110, to: 40, length: 0.35, loud: 1.3 },
  ...[0.55, 0.68, 0.78].map((at) => ({ at, pitch: 500 * at, to: 1100 * at, length: 0.06, loud: 0.6 })),
];
/** @type {Note[]} */
const HORN = [147, 185].flatMap((pitch) => [
  { at: 0.3, wave: "sawtooth", pitch, length: 0.3, loud: 0.4 },
  { at: 0.62, wave: "sawtooth", pitch, length: 0.9, loud: 0.4 },
]);

/** @type {(view: import("../../engine/protocol.js").BreakthruView) => Note[]} */
export const sound = ({ wakes, winner }) => {
  const last = wakes.at(-1);
  return [...SAIL, ...(last?.captured ? SINK : []), ...(winner && last?.ship === "F" ? HORN : [])];
};
