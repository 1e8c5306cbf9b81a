// The eight hazards, face up: a picture for each, and the card that is shown when one is flipped.
import { box, disc, label, placed, shape } from "../drawing.js";
import { around, bricks, fitted, INK, ORIGIN, suitOf, tape, widthOf, within } from "./art.js";

/** @import { Point, Rect } from "../types.js" */
/** @import { LineHazard } from "../../engine/protocol.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const ARROW = { stroke: INK.wire, width: 6 };
const [ORANGE, TEAL] = ["numbers", "letters"].map((seat) => suitOf(seat).back);

/** @type {(context: Context, at: Point, fill: string, width?: number, height?: number) => void} */
const card = (context, at, fill, width = 26, height = 32) =>
  box(context, around(at, width, height), 4, { fill, stroke: "#fff", width: 3 });

/** @type {(context: Context) => void} */
const swapPaths = (context) => {
  card(context, { x: 0, y: -19 }, "#fff", 26, 28);
  card(context, { x: 0, y: 19 }, "#5b7fb5", 26, 28);
  shape(context, "M-29 22V-24m-9 10l9-10l9 10M29-22V24m-9-10l9 10l9-10", ARROW);
};

/** Each is drawn about the origin, within 84 units. @type {Record<string, (context: Context) => void>} */
const PICTURES = {
  "lose-turn": (context) => {
    disc(context, ORIGIN, 35, { fill: "#e0301e", stroke: "#fff", width: 4 });
    const hand = "M-12 6V-14M-4 4V-21M4 4V-20M12 6V-12M-11 14L-21 3";
    shape(context, hand, { stroke: "#fff", width: 6.5 });
    shape(context, "M-15 2h30v10q0 12-14 12q-16 0-16-14z", { fill: "#fff" });
  },
  wall: (context) => placed(context, { ...ORIGIN, scale: 0.76 }, () => bricks(context)),
  "swap-v": swapPaths,
  "swap-h": (context) => placed(context, { ...ORIGIN, turn: -Math.PI / 2 }, () => swapPaths(context)),
  "swap-boards": (context) => {
    for (const [at, fill] of /** @type {const} */ ([
      [-19, ORANGE],
      [19, TEAL],
    ])) {
      card(context, { x: at, y: at }, fill, 34, 34);
      const grid = `M${at - 6} ${at - 16}v32m12 0v-32M${at - 16} ${at - 6}h32m0 12h-32`;
      shape(context, grid, { stroke: "#fff", width: 2 });
    }
    shape(context, "M7-29q21 0 21 22m-8-8l8 8l8-8M-7 29q-21 0-21-22m-8 8l8-8l8 8", ARROW);
  },
  replace: (context) => {
    box(context, around({ x: 19, y: 15 }, 30, 38), 4, { stroke: "#fff", width: 3, dash: [5, 6] });
    card(context, { x: -20, y: 15 }, "#fff", 30, 38);
    shape(context, "M-21-15C-19-42 19-42 20-14m-9-8l9 8l8-9", ARROW);
  },
  bottom: (context) => {
    for (const y of [-28, -15, -2]) card(context, { x: -10, y }, "#5b7fb5", 50, 9);
    box(context, around({ x: 10, y: 13 }, 52, 12), 4, { fill: INK.wire });
    shape(context, "M-22 31H26m-8-7l8 7l-8 7", { ...ARROW, stroke: "#fff", width: 5 });
  },
  reshuffle: (context) => {
    shape(context, "M-35 19h10C-2 19 0-19 22-19h12m-10-10l10 10l-10 10", { ...ARROW, stroke: "#fff", width: 7 });
    shape(context, "M-35-19h10C-2-19 0 19 22 19h12m-10-10l10 10l-10 10", { ...ARROW, width: 7 });
  },
};

/** @type {(context: Context, rect: Rect, id: string) => void} */
export const hazardPicture = (context, rect, id) =>
  within(context, rect, () => {
    box(context, around(ORIGIN, 96), 16, { fill: INK.soot, stroke: INK.wire, width: 4 });
    PICTURES[id](context);
  });

/** @type {(context: Context, text: string, size: number, width: number) => string[]} */
const wrapped = (context, text, size, width) => {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (widthOf(context, longer, size) > width && lines.at(-1)) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
};

export const FACE = { width: 500, height: 196 };

/** A hazard as it is turned over. `turned` runs from 0 (edge on) to 1.
 * @type {(context: Context, at: Point, hazard: LineHazard, turned: number) => void} */
export const hazardFace = (context, at, { id, name, effect }, turned) =>
  placed(context, at, () => {
    context.scale(1, turned);
    box(context, around({ x: 0, y: 8 }, FACE.width + 8, FACE.height), 22, { fill: "#0007" });
    tape(context, around(ORIGIN, FACE.width, FACE.height), 20, 18);
    box(context, around(ORIGIN, FACE.width - 22, FACE.height - 22), 12, { fill: INK.soot });
    placed(context, { x: -168, y: 0, scale: 1.5 }, () => PICTURES[id](context));
    fitted(context, name, { x: -94, y: -58, width: 324 }, 38, INK.wire, "left");
    const lines = wrapped(context, effect, 24, 324).slice(0, 4);
    for (const [index, text] of lines.entries()) {
      label(context, text, { x: -94, y: 24 + (index - (lines.length - 1) / 2) * 28 }, 24, "#fff", "left");
    }
  });
