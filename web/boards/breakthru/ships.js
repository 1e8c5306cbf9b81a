// The ships, seen from above with the bow up: Gold's hulls are round and broad, and Silver's are lean and sharp.
import { box, disc, placed, shape } from "../drawing.js";
import { stamp } from "../stamps.js";

/** @typedef {CanvasRenderingContext2D} Context */

const BOUNDS = { x: -66, y: -66, width: 132, height: 132 };
const GOLD = { stroke: "#4a2f00", width: 4 };
const SILVER = { stroke: "#18212c", width: 4 };
/** At rest a ship lies along the diagonal of its square, where it has the most room. */
export const MOORED = Math.PI / 4;

/** @type {(context: Context, hull: string, ink: import("../drawing.js").Ink) => void} */
const afloat = (context, hull, ink) => {
  shape(context, hull, { stroke: "#ffffff70", width: 13 });
  placed(context, { x: 4, y: 3 }, () => shape(context, hull, { fill: "#06263a55" }));
  shape(context, hull, ink);
};

/** @type {Record<string, (context: Context) => void>} */
const SHIPS = {
  G(context) {
    afloat(context, "M0-55Q28-32 26 10L21 40Q20 46 13 46H-13Q-20 46-21 40L-26 10Q-28-32 0-55Z", {
      ...GOLD,
      fill: "#f2a50c",
    });
    shape(context, "M0-44Q19-26 17 10L13 37H-13L-17 10Q-19-26 0-44Z", { fill: "#ffdb66" });
    shape(context, "M-4-20V-33M4-20V-33", { ...GOLD, width: 3.5 });
    disc(context, { x: 0, y: -17 }, 8, { ...GOLD, width: 3, fill: "#f2a50c" });
    box(context, { x: -12, y: -3, width: 24, height: 35 }, 7, { ...GOLD, width: 3, fill: "#fff6d6" });
    shape(context, "M-6 5h12", { stroke: "#2a6f97", width: 5 });
    disc(context, { x: 0, y: 20 }, 5, { fill: "#4a2f00" });
  },
  S(context) {
    afloat(context, "M0-60L22-18V36L15 48H-15L-22 36V-18Z", { ...SILVER, fill: "#c3cfdc" });
    shape(context, "M0-46L15-16V34L11 41H-11L-15 34V-16Z", { fill: "#f6f9fc" });
    shape(context, "M-3-20V-35M3-20V-35", { ...SILVER, width: 3.5 });
    shape(context, "M-5-23H5L8-12H-8Z", { ...SILVER, width: 3, fill: "#8fa0b3" });
    shape(context, "M-6-5H6L9 1V30H-9V1Z", { ...SILVER, width: 3, fill: "#8393a8" });
    shape(context, "M-3 9h6M-3 20h6", { stroke: "#e9eff5", width: 5 });
  },
  F(context) {
    afloat(context, "M0-72Q40-44 38 10L32 50Q30 58 21 58H-21Q-30 58-32 50L-38 10Q-40-44 0-72Z", {
      ...GOLD,
      fill: "#ffc42e",
    });
    shape(context, "M0-58Q30-36 28 10L23 48H-23L-28 10Q-30-36 0-58Z", { fill: "#c62a20" });
    placed(context, { x: 0, y: 3, turn: -MOORED }, () => {
      shape(context, "M-19 14L-23-15L-10-3L0-21L10-3L23-15L19 14Z", { ...GOLD, width: 3, fill: "#fff0ad" });
    });
  },
};

/** @type {(context: Context, kind: string, at: Parameters<typeof placed>[1]) => void} */
export const ship = (context, kind, { turn = MOORED, ...at }) => {
  // The stamp is made already moored, so that a ship at rest is copied pixel for pixel.
  const moored = (/** @type {Context} */ own) => placed(own, { x: 0, y: 0, turn: MOORED }, () => SHIPS[kind](own));
  placed(context, { ...at, turn: turn - MOORED }, () => stamp(context, `ship ${kind}`, BOUNDS, moored));
};

/** What is left afloat where a ship went down. @type {(context: Context, at: Parameters<typeof placed>[1]) => void} */
export const lifebelt = (context, at) =>
  placed(context, at, () => {
    disc(context, { x: 0, y: 0 }, 13, { stroke: "#4a120c", width: 14 });
    disc(context, { x: 0, y: 0 }, 13, { stroke: "#fff", width: 9 });
    shape(context, "M-13 0h.1M13 0h.1M0-13v.1M0 13v.1", { stroke: "#e8321c", width: 9 });
  });
