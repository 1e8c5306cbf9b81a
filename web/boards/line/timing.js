// The order in which the last action is shown, one thing at a time, and how long each thing takes.

/** @import { LineStep as Step, LineView as View } from "../../engine/protocol.js" */
/** @typedef {"turn" | "flip" | "effect" | "swap" | "clash" | "finale"} Beat */

const OWN_TURN_MS = 220;
const OTHERS_TURN_MS = 850; // Nobody here chose it, so it has to be noticed first.
const LENGTHS_MS = { flip: 1900, effect: 500, swap: 1100, clash: 1300, finale: 1700 };

/** The beat in which a step is shown, if the last action ended it. @type {(step: Step) => Beat} */
const lastBeat = ({ kind, hazard }) => {
  if (!hazard) return kind === "clash" ? "clash" : "turn";
  if (hazard.result === "swapped") return "swap";
  return ["walled", "moved", "replaced"].includes(hazard.result ?? "") ? "effect" : "flip";
};

/** When each beat of the last action starts and ends, in milliseconds. @type {(view: View) => Map<Beat, [number, number]>} */
const beatsOf = ({ story, near, far, openTable }) => {
  const due = new Set(story.filter(({ endsNow }) => endsNow).map(lastBeat));
  if (story.some(({ hazard, beginsNow }) => hazard && beginsNow)) due.add("flip");
  if ([near, far].some(({ bomb }) => bomb === "defused" || bomb === "exploded")) due.add("finale");
  const turn = story.find((step) => step.endsNow && lastBeat(step) === "turn");
  const isOwn = turn && (openTable || turn.seat === near.seat) && (turn.kind === "placed" || turn.count === 1);
  const beats = new Map();
  let at = 0;
  for (const [beat, length] of Object.entries({ turn: isOwn ? OWN_TURN_MS : OTHERS_TURN_MS, ...LENGTHS_MS })) {
    if (!due.has(/** @type {Beat} */ (beat))) continue;
    beats.set(beat, [at, at + length]);
    at += length;
  }
  return beats;
};

/** @type {(view: View) => number} */
export const duration = (view) => [...beatsOf(view).values()].at(-1)?.[1] ?? 0;

/** How far each thing has come at one moment, from below 0 (not begun) to 1 (done). */
export class Progress {
  #beats;
  #age;

  /** @param {View} view @param {number} age */
  constructor(view, age) {
    this.#beats = beatsOf(view);
    this.#age = age;
  }

  /** @param {Beat} beat */
  of(beat) {
    const span = this.#beats.get(beat);
    return span ? Math.min(1, (this.#age - span[0]) / (span[1] - span[0])) : 1;
  }

  /** @param {Step} step */
  ofEnd(step) {
    return step.endsNow ? this.of(lastBeat(step)) : 1;
  }

  /** @param {Step} step */
  ofStart(step) {
    return step.hazard ? (step.beginsNow ? this.of("flip") : 1) : this.ofEnd(step);
  }
}

/** What can be heard of the last action, and when. @type {(view: View) => { name: string, at: number }[]} */
export const moments = (view) => {
  /** @type {(beat: Beat) => Step | undefined} */
  const stepIn = (beat) => view.story.find((step) => step.endsNow && lastBeat(step) === beat);
  /** @type {Record<string, string>} */
  const turns = { placed: "place", drew: "draw", first: "draw", skipped: "skip", passed: "skip" };
  const isDefused = view.near.bomb === "defused" || (view.openTable && view.far.bomb === "defused");
  const names = {
    turn: turns[stepIn("turn")?.kind ?? ""],
    flip: "hazard",
    effect: stepIn("effect")?.hazard?.result === "walled" ? "wall" : "place",
    swap: "swap",
    clash: "clash",
    finale: isDefused || view.near.bomb === "ticking" ? "defused" : "boom",
  };
  // Two pieces take a part of the beat to meet.
  return [...beatsOf(view)].map(([beat, [start]]) => ({ name: names[beat], at: start + (beat === "clash" ? 550 : 0) }));
};
