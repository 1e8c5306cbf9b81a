// The three kinds of ship, seen from the side so that their outlines differ: sails for Gold, funnels for Silver.
import { disc, placed, shape } from "../drawing.js";

/** @typedef {CanvasRenderingContext2D} Context */

const GOLD = { stroke: "#4a2f00", width: 4 };
const SILVER = { stroke: "#18212c", width: 4 };

/** @type {Record<string, (context: Context) => void>} */
const SHIPS = {
  G(context) {
    shape(context, "M3-40V10H35Q28-20 3-40", { ...GOLD, fill: "#ffe289" });
    shape(context, "M-4-28V10H-30Q-21-14-4-28", { ...GOLD, fill: "#ffd04d" });
    shape(context, "M-39 15H39Q33 37 17 37H-17Q-33 37-39 15", { ...GOLD, fill: "#eda511" });
  },
  S(context) {
    shape(context, "M-18-10L-21-32H-9L-7-10M1-10L-1-27H10L12-10", { ...SILVER, fill: "#6c7a8b" });
    shape(context, "M24-2L39-11", { ...SILVER, width: 6 });
    shape(context, "M-27 8V-11H17V-4H27V8", { ...SILVER, fill: "#f1f5f9" });
    shape(context, "M-42 8H44L29 33H-34Z", { ...SILVER, fill: "#b4c0cd" });
    shape(context, "M-20 20h.1M-3 20h.1M14 20h.1", { ...SILVER, width: 6 });
  },
  F(context) {
    disc(context, { x: 0, y: 0 }, 50, { fill: "#b3261e", stroke: "#ffd04d", width: 6 });
    shape(context, "M-2-28V-46L20-39L-2-33", { ...GOLD, width: 3, fill: "#fff" });
    shape(context, "M-37-14H-21Q-17-1-21 12H-37Q-33-1-37-14", { ...GOLD, width: 3, fill: "#ffe289" });
    shape(context, "M19-16H34Q39-2 34 12H19Q23-2 19-16", { ...GOLD, width: 3, fill: "#ffe289" });
    shape(context, "M-17-29H13Q21-9 13 12H-17Q-10-9-17-29", { ...GOLD, width: 3, fill: "#fff3c4" });
    shape(context, "M-41 10H-25V17H27L43 11Q36 38 18 38H-20Q-37 36-41 10", { ...GOLD, width: 3, fill: "#ffc42e" });
  },
};

/** @type {(context: Context, kind: string, at: Parameters<typeof placed>[1]) => void} */
export const ship = (context, kind, at) => placed(context, at, () => SHIPS[kind](context));
