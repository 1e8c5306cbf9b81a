// The sea chart: where its squares lie, and all of it that never moves.
import { box, cellOf, disc, faded, grain, inset, label, middle, placed, shape } from "../drawing.js";
import { stamp } from "../stamps.js";

/** @import { Appearance, Layout } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const FILES = "abcdefghijk";
const CELL = 100;
const MARGIN = 50;
const SEA = { x: MARGIN, y: MARGIN, width: FILES.length * CELL, height: FILES.length * CELL };
const SIZE = SEA.width + 2 * MARGIN;
const WHOLE = { x: 0, y: 0, width: SIZE, height: SIZE };

const CHARTS = {
  light: { paper: "#f6ecd2", ink: "#17425c", edge: "#5fb4d8", sea: "#97d3e8", centre: "#c9eef0", mark: "#0d4f6e" },
  dark: { paper: "#101d2c", ink: "#b9d6e4", edge: "#143e5e", sea: "#1f587c", centre: "#2c7190", mark: "#e6f6ff" },
};

/** @type {(appearance: Appearance) => typeof CHARTS.light} */
export const coloursOf = ({ dark }) => (dark ? CHARTS.dark : CHARTS.light);

/** @type {(flipped: boolean) => Layout} */
const laidOut = (flipped) => {
  const cells = new Map();
  /** @type {(index: number) => number} */
  const along = (index) => MARGIN + (flipped ? FILES.length - 1 - index : index) * CELL;
  for (const [file, letter] of [...FILES].entries()) {
    for (let rank = 1; rank <= FILES.length; rank++) {
      cells.set(`${letter}${rank}`, { x: along(file), y: along(FILES.length - rank), width: CELL, height: CELL });
    }
  }
  return { width: SIZE, height: SIZE, cells, flipped };
};

/** @type {Layout[]} */
const layouts = [];

/** @type {(appearance: Appearance) => Layout} */
export const layoutFor = ({ flipped }) => (layouts[Number(flipped)] ??= laidOut(flipped));

/** @type {(context: Context) => void} */
const paintSwell = (context) => {
  let swell = "";
  for (let row = 0; row * 25 < SEA.height - 20; row++) {
    for (let x = SEA.x + grain(row) * 160; x < SEA.x + SEA.width - 110; x += 190 + 130 * grain(row + x)) {
      swell += `M${x} ${SEA.y + 14 + row * 25}q11-7 22 0t22 0t22 0${grain(x) > 0.5 ? "t22 0" : ""}`;
    }
  }
  shape(context, swell, { stroke: "#fff", width: 3 });
};

/** @type {(context: Context, layout: Layout, appearance: Appearance) => void} */
const paintAll = (context, layout, appearance) => {
  const { paper, ink, edge, sea, centre } = coloursOf(appearance);
  box(context, WHOLE, 0, { fill: paper });
  box(context, SEA, 0, { fill: edge });
  box(context, inset(SEA, CELL), 0, { fill: sea });
  box(context, inset(SEA, 3 * CELL), 0, { fill: centre });
  faded(context, appearance.dark ? 0.07 : 0.22, () => paintSwell(context));
  placed(context, { ...middle(SEA), alpha: 0.16 }, () => {
    shape(context, "M0-190L26-26L190 0L26 26L0 190L-26 26L-190 0L-26-26Z", { stroke: ink, width: 4 });
    disc(context, { x: 0, y: 0 }, 118, { stroke: ink, width: 4 });
  });
  const rules = [...FILES].map(
    (_, at) => `M${SEA.x + at * CELL} ${SEA.y}v${SEA.height}M${SEA.x} ${SEA.y + at * CELL}h${SEA.width}`,
  );
  faded(context, 0.3, () => shape(context, rules.join(""), { stroke: ink, width: 2 }));
  box(context, inset(SEA, 3 * CELL), 0, { stroke: ink, width: 8 });
  box(context, SEA, 0, { stroke: ink, width: 4 });
  if (!appearance.coordinates) return;
  for (const [index, letter] of [...FILES].entries()) {
    const { x, y } = middle(cellOf(layout, `${letter}${index + 1}`));
    label(context, letter, { x, y: SIZE - MARGIN / 2 - 2 }, 33, ink);
    label(context, String(index + 1), { x: MARGIN / 2 - 1, y }, 29, ink);
  }
};

/** @type {(context: Context, layout: Layout, appearance: Appearance) => void} */
export const paintChart = (context, layout, appearance) => {
  const { dark, coordinates, flipped } = appearance;
  stamp(context, `chart ${dark} ${coordinates} ${flipped}`, WHOLE, (own) => paintAll(own, layout, appearance));
};
