// The props of Don't Break the Line: a blueprint, cards, hazards, walls, the wire and the bomb.
import { box, disc, inset, label, middle, placed, shape } from "../drawing.js";

/** @import { Point, Rect } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const ORIGIN = { x: 0, y: 0 };
export const INK = { paper: "#12407a", shade: "#0b2750", chalk: "#dcebff", wire: "#ffd23f", alarm: "#ff6b57" };
const NUMBERS = { face: "#fff8ea", ink: "#a3330b", back: "#e9742f", corner: 0.2 };
const LETTERS = { face: "#e2fff7", ink: "#075b50", back: "#1fa892", corner: 0.03 };

/** Numbers are round-cornered and Letters square, so that colour is not all that tells them apart.
 * @type {(cardOrSeat: string) => typeof NUMBERS} */
export const suitOf = (cardOrSeat) => (/^(\d|numbers)/.test(cardOrSeat) ? NUMBERS : LETTERS);

/** Draw in a cell as if it were 100 units wide. @type {(context: Context, cell: Rect, paint: () => void) => void} */
const within = (context, cell, paint) => placed(context, { ...middle(cell), scale: cell.width / 100 }, paint);

/** @type {(context: Context, area: Rect) => void} */
export const blueprint = (context, area) => {
  box(context, area, 0, { fill: INK.paper });
  let rules = "";
  for (let at = 0; at < Math.max(area.width, area.height); at += 26) {
    rules += `M${at} 0v${area.height}M0 ${at}h${area.width}`;
  }
  shape(context, rules, { stroke: "#ffffff10", width: 1.5 });
};

/** @type {(context: Context, rect: Rect, card: string) => void} */
export const cardFace = (context, rect, card) => {
  const { face, ink, back, corner } = suitOf(card);
  box(context, { ...rect, y: rect.y + rect.width * 0.04 }, rect.width * corner, { fill: "#0005" });
  box(context, rect, rect.width * corner, { fill: face, stroke: back, width: rect.width * 0.06 });
  label(context, card, middle(rect), rect.width * (card.length > 1 ? 0.56 : 0.68), ink);
};

/** @type {(context: Context, rect: Rect, seat: string) => void} */
export const cardBack = (context, rect, seat) => {
  const { face, back, corner } = suitOf(seat);
  box(context, rect, rect.width * corner, { fill: back, stroke: INK.shade, width: rect.width * 0.03 });
  box(context, inset(rect, rect.width * 0.1), rect.width * corner * 0.6, { stroke: face, width: rect.width * 0.03 });
};

/** @type {(context: Context, cell: Rect) => void} */
export const hazardCard = (context, cell) =>
  within(context, cell, () => {
    box(context, { x: -33, y: -33, width: 66, height: 66 }, 8, {
      fill: "#1c1b17",
      stroke: INK.wire,
      width: 4,
      dash: [9, 9],
    });
    label(context, "?", ORIGIN, 48, INK.wire);
  });

/** @type {(context: Context, cell: Rect) => void} */
export const wall = (context, cell) =>
  within(context, cell, () => {
    box(context, { x: -45, y: -45, width: 90, height: 90 }, 4, { fill: "#a8503c" });
    const mortar = "M-45-22h90M-45 0h90M-45 22h90M0-45v23M-22-22v22M22-22v22M0 0v22M-22 22v23M22 22v23";
    shape(context, mortar, { stroke: "#ecd5c3", width: 3 });
  });

/** @type {(context: Context, cell: Rect) => void} */
export const start = (context, cell) =>
  within(context, cell, () => {
    disc(context, ORIGIN, 38, { fill: INK.wire, stroke: INK.shade, width: 4 });
    label(context, "START", ORIGIN, 18, "#241c00");
  });

/** @type {(context: Context, cell: Rect, defused: boolean) => void} */
export const bomb = (context, cell, defused) =>
  within(context, cell, () => {
    shape(context, "M14-18Q22-38 34-32", { stroke: INK.chalk, width: 5 });
    shape(context, "M9-11L16-21", { stroke: INK.chalk, width: 15 });
    disc(context, { x: -4, y: 9 }, 30, { fill: defused ? "#17915a" : "#11151c", stroke: INK.chalk, width: 4 });
    if (defused) shape(context, "M-18 9l10 11l19-21", { stroke: "#fff", width: 7 });
    else {
      shape(context, "M-22 5a19 19 0 0 1 13-14", { stroke: "#ffffff88", width: 4 });
      spark(context, { x: 35, y: -33, scale: 0.8 });
    }
  });

/** @type {(context: Context, at: Point & { scale: number }) => void} */
export const spark = (context, at) =>
  placed(context, at, () => {
    shape(context, "M0-16L4-5L15-9L7 1L14 11L3 7L-2 17L-5 6L-16 5L-7-2L-11-13Z", {
      fill: "#fff3b0",
      stroke: "#ff8f1f",
      width: 3,
    });
  });

/** A hazard, turned face up. `turned` runs from 0 (edge on) to 1.
 * @type {(context: Context, at: Point, hazard: { name: string, effect: string }, turned: number) => void} */
export const hazardFace = (context, at, { name, effect }, turned) =>
  placed(context, at, () => {
    context.scale(turned, 1);
    const card = { x: -245, y: -105, width: 490, height: 210 };
    box(context, card, 18, { fill: "#1c1b17", stroke: "#1c1b17", width: 18 });
    box(context, card, 18, { stroke: INK.wire, width: 7, dash: [20, 20] });
    label(context, name, { x: 0, y: -58 }, name.length > 16 ? 33 : 42, INK.wire);
    const lines = effect.match(/\S.{0,27}(?=\s|$)/g) ?? [];
    for (const [index, text] of lines.entries()) {
      label(context, text, { x: 0, y: 30 + (index - (lines.length - 1) / 2) * 34 }, 26, "#fff");
    }
  });
