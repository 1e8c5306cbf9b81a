// Cards, wire and a bomb.
import { moments } from "./timing.js";

/** @import { Note } from "../../ui/sound.js" */

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  place: [
    { wave: "noise", pitch: 2500, length: 0.04 },
    { pitch: 520, to: 660, length: 0.06, loud: 0.6 },
  ],
  draw: [{ wave: "noise", pitch: 1500, to: 4000, length: 0.14 }],
  skip: [{ pitch: 330, to: 196, length: 0.3 }],
  hazard: [0, 0.12, 0.24].map((at) => ({
    at,
    wave: "square",
    pitch: at === 0.12 ? 622 : 466,
    length: 0.1,
    loud: 0.35,
  })),
  wall: [{ pitch: 120, to: 55, length: 0.2, loud: 1.4 }],
  swap: [
    { pitch: 260, to: 780, length: 0.5, loud: 0.7 },
    { pitch: 780, to: 260, length: 0.5, loud: 0.7 },
  ],
  clash: [
    { wave: "noise", pitch: 5000, to: 1500, length: 0.2, loud: 1.3 },
    { wave: "sawtooth", pitch: 900, to: 90, length: 0.22, loud: 0.4 },
  ],
  defused: [
    ...[0, 0.2, 0.4].map((at) => ({ at, pitch: 1400, length: 0.03 })),
    { at: 0.6, wave: "noise", pitch: 4500, length: 0.05, loud: 1.5 },
    { at: 0.7, pitch: 880, to: 110, length: 0.7, loud: 0.7 },
  ],
  boom: [
    { wave: "noise", pitch: 500, to: 40, length: 1.2, loud: 3 },
    { pitch: 90, to: 30, length: 0.9, loud: 1.5 },
  ],
};

/** @type {(view: import("../../engine/protocol.js").LineView) => Note[]} */
export const sound = (view) =>
  moments(view).flatMap(({ name, at }) =>
    (SOUNDS[name] ?? []).map((note) => ({ ...note, at: at / 1000 + (note.at ?? 0) })),
  );
