// An open lane is a strip of chevrons. A ship that can be taken wears a warning sign, and a dart points at it.
import { between, box, cellOf, inset, middle, placed, shape } from "../drawing.js";

/** @import { Scene } from "../types.js" */
/** @typedef {(context: CanvasRenderingContext2D, scene: Scene<unknown>) => void} Paint */

const INK = "#2a1400";
const ALARM = "#d81e05";

/** @type {Paint} */
export const paintLanes = (context, { layout, dangers = [] }) => {
  for (const { cells } of dangers.filter(({ kind }) => kind === "lane")) {
    const [flagship, ...lane] = cells.map((cell) => cellOf(layout, cell));
    const turn = Math.atan2(lane[0].y - flagship.y, lane[0].x - flagship.x);
    for (const square of lane) {
      box(context, inset(square, 5), 12, { fill: "#ffb300d9" });
      placed(context, { ...middle(square), turn }, () =>
        shape(context, "M-12-26L16 0L-12 26", { stroke: INK, width: 12 }),
      );
    }
  }
};

/** @type {Paint} */
export const paintPrizes = (context, { layout, dangers = [] }) => {
  for (const { kind, cells } of dangers.filter(({ kind }) => kind !== "lane")) {
    const [prize, ...takers] = cells.map((cell) => middle(cellOf(layout, cell)));
    if (kind === "flagship") box(context, cellOf(layout, cells[0]), 16, { stroke: ALARM, width: 12 });
    for (const taker of takers) {
      const turn = Math.atan2(prize.y - taker.y, prize.x - taker.x);
      placed(context, { ...between(taker, prize, 0.5), turn }, () =>
        shape(context, "M0-17L27 0L0 17Z", { fill: ALARM, stroke: "#fff", width: 5 }),
      );
    }
    placed(context, { x: prize.x, y: prize.y - 30, scale: kind === "flagship" ? 1.3 : 1 }, () => {
      shape(context, "M0-24L24 17H-24Z", { fill: ALARM, stroke: "#fff", width: 5 });
      shape(context, "M0-9V1M0 10v.1", { stroke: "#fff", width: 6 });
    });
  }
};
