// The props of Don't Break the Line: a blueprint, cards, face-down hazards, walls, the battery and the bomb.
import { say } from "../../ui/words.js";
import { box, disc, inset, label, middle, placed, shape } from "../drawing.js";
import { stamp } from "../stamps.js";

/** @import { Point, Rect } from "../types.js" */
/** @import { LineSide } from "../../engine/protocol.js" */
/** @typedef {CanvasRenderingContext2D} Context */

export const ORIGIN = { x: 0, y: 0 };
export const INK = {
  paper: "#12407a",
  shade: "#0b2750",
  chalk: "#dcebff",
  wire: "#ffd23f",
  alarm: "#ff6b57",
  safe: "#4fe39a",
  soot: "#17161a",
};
const NUMBERS = { face: "#fff8ea", ink: "#a3330b", back: "#e9742f", light: "#ffc79e", corner: 0.2 };
const LETTERS = { face: "#e9fff9", ink: "#075b50", back: "#1fa892", light: "#8ff0dd", corner: 0.04 };
const CELL = { x: -50, y: -50, width: 100, height: 100 };

/** Numbers are round-cornered and Letters square, so that colour is not all that tells them apart.
 * @type {(cardOrSeat: string) => typeof NUMBERS} */
export const suitOf = (cardOrSeat) => (/^(\d|numbers)/.test(cardOrSeat) ? NUMBERS : LETTERS);

/** @type {(at: Point, width: number, height?: number) => Rect} */
export const around = ({ x, y }, width, height = width) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** Draw in a cell as if it were 100 units wide. @type {(context: Context, cell: Rect, paint: () => void) => void} */
export const within = (context, cell, paint) => placed(context, { ...middle(cell), scale: cell.width / 100 }, paint);

/** Draw upside down, if it is for the player across the table.
 * @type {(context: Context, rect: Rect, turned: boolean, paint: () => void) => void} */
export const facing = (context, rect, turned, paint) =>
  turned ? placed(context, { x: 2 * rect.x + rect.width, y: 2 * rect.y + rect.height, turn: Math.PI }, paint) : paint();

/** How wide `label` would draw a text. @type {(context: Context, text: string, size: number) => number} */
export const widthOf = (context, text, size) => {
  label(context, "", ORIGIN, size, INK.chalk);
  return context.measureText(text).width;
};

/** Write a text that may hold a name: a little smaller if that makes it fit, and otherwise cut short.
 * @type {(context: Context, text: string, at: Point & { width: number }, size: number, colour: string, align?: CanvasTextAlign) => void} */
export const fitted = (context, text, at, size, colour, align) => {
  const small = size * Math.max(0.68, Math.min(1, at.width / widthOf(context, text, size)));
  const letters = [...text];
  let shown = text;
  while (letters.pop() && widthOf(context, shown, small) > at.width + 1) shown = `${letters.join("")}…`;
  label(context, shown, at, small, colour, align);
};

/** @type {(context: Context, area: Rect) => void} */
export const blueprint = (context, area) => {
  const { x, y } = middle(area);
  const light = context.createRadialGradient(x * 0.7, y * 0.8, 60, x, y, Math.max(area.width, area.height) * 0.75);
  light.addColorStop(0, "#1a5399");
  light.addColorStop(1, "#0f3669");
  box(context, area, 0, { fill: light });
  let rules = "";
  for (let at = 0; at < Math.max(area.width, area.height); at += 26) {
    rules += `M${at} 0v${area.height}M0 ${at}h${area.width}`;
  }
  shape(context, rules, { stroke: "#ffffff0e", width: 1.5 });
};

/** Yellow and black tape. @type {(context: Context, rect: Rect, radius: number, stripe: number) => void} */
export const tape = (context, { x, y, width, height }, radius, stripe) => {
  const outline = new Path2D();
  outline.roundRect(x, y, width, height, radius);
  let stripes = "";
  for (let at = 0; at < width + height; at += 2 * stripe) {
    stripes += `M${x + at} ${y}h${stripe}l${-height} ${height}h${-stripe}z`;
  }
  context.save();
  context.clip(outline);
  box(context, { x, y, width, height }, 0, { fill: INK.soot });
  shape(context, stripes, { fill: INK.wire });
  context.restore();
};

/** A card, with the other deck's card that matches it along its foot.
 * @type {(context: Context, rect: Rect, card: string, twin: string | undefined) => void} */
export const cardFace = (context, rect, card, twin) => {
  const { face, ink, back, corner } = suitOf(card);
  const { width, height } = rect;
  const { x } = middle(rect);
  box(context, { ...rect, y: rect.y + width * 0.05 }, width * corner, { fill: "#0006" });
  box(context, rect, width * corner, { fill: face, stroke: back, width: width * 0.06 });
  const size = Math.min(width * (card.length > 1 ? 0.62 : 0.74), height * 0.62);
  label(context, card, { x, y: rect.y + height * (twin ? 0.35 : 0.5) }, size, ink);
  if (!twin) return;
  const foot = around({ x, y: rect.y + height * 0.79 }, width * 0.76, height * 0.29);
  box(context, foot, foot.height * suitOf(twin).corner * 2.4, { fill: suitOf(twin).ink });
  label(context, twin.length > 1 ? `=${twin}` : `= ${twin}`, middle(foot), foot.height * 0.96, "#fff");
};

/** @type {(context: Context, at: Point & { scale: number }) => void} */
export const cross = (context, at) =>
  placed(context, at, () => {
    disc(context, ORIGIN, 15, { fill: "#e0301e", stroke: "#fff", width: 3 });
    shape(context, "M-6-6L6 6M6-6L-6 6", { stroke: "#fff", width: 4.5 });
  });

/** A card that a clash has burnt. @type {(context: Context, rect: Rect, card: string) => void} */
export const burntCard = (context, rect, card) =>
  placed(context, { ...middle(rect), scale: rect.width / 70, turn: -0.14 }, () => {
    const { light, corner } = suitOf(card);
    box(context, around(ORIGIN, 66, 74), 66 * corner, { fill: "#2a1718", stroke: light, width: 4, dash: [9, 8] });
    label(context, card, { x: 0, y: -2 }, card.length > 1 ? 42 : 52, light);
    cross(context, { x: -29, y: -32, scale: 1 });
  });

/** @type {(context: Context, rect: Rect, seat: string) => void} */
export const cardBack = (context, rect, seat) => {
  const { face, back, ink, corner } = suitOf(seat);
  box(context, rect, rect.width * corner, { fill: back, stroke: face, width: rect.width * 0.045 });
  box(context, inset(rect, rect.width * 0.12), rect.width * corner * 0.5, { fill: ink });
  within(context, rect, () => shape(context, "M6-28L-15 5H-2L-6 28L15-6H2Z", { fill: back }));
};

/** @type {(context: Context, cell: Rect) => void} */
export const hazardCard = (context, cell) =>
  within(context, cell, () =>
    stamp(context, "face-down hazard", CELL, (own) => {
      box(own, around({ x: 0, y: 3 }, 72), 10, { fill: "#0005" });
      tape(own, around(ORIGIN, 72), 10, 10);
      box(own, around(ORIGIN, 55), 6, { fill: INK.soot });
      label(own, "?", ORIGIN, 46, INK.wire);
    }),
  );

/** Bricks, 90 units square. @type {(context: Context) => void} */
export const bricks = (context) => {
  box(context, around(ORIGIN, 90), 5, { fill: "#b5533b", stroke: "#5c2416", width: 3 });
  shape(context, "M0-45h45v23H0zM-22-22h44V0h-44zM-45 0H0v22h-45zM22 22h23v23H22z", { fill: "#cc6b4c" });
  const mortar = "M-44-22h88M-44 0h88M-44 22h88M0-44v22M-22-22v22M22-22v22M0 0v22M-22 22v22M22 22v22";
  shape(context, mortar, { stroke: "#f0dccb", width: 3 });
};

/** The start is the battery that feeds the wire. @type {(context: Context, cell: Rect) => void} */
export const start = (context, cell) =>
  within(context, cell, () => {
    shape(context, "M-24-33v-6h12v6M12-33v-6h12v6", { fill: INK.chalk, stroke: INK.chalk, width: 4 });
    box(context, { x: -39, y: -31, width: 78, height: 69 }, 10, { fill: INK.wire, stroke: INK.shade, width: 4 });
    shape(context, "M5-25L-12-4H-2L-5 11L12-10H2Z", { fill: "#241c00" });
    fitted(context, say("START"), { x: 0, y: 23, width: 68 }, 20, "#241c00");
  });

/** @type {(context: Context, at: Point & { scale: number, turn?: number }) => void} */
export const spark = (context, at) =>
  placed(context, at, () => {
    const star = "M0-17L4-6L15-11L8-1L18 6L6 7L5 18L-2 8L-12 15L-8 3L-19-2L-7-5L-10-15L-2-8Z";
    shape(context, star, { fill: "#fff3b0", stroke: "#ff8f1f", width: 3 });
  });

/** @type {(context: Context, cell: Rect, state: LineSide["bomb"]) => void} */
export const bomb = (context, cell, state) =>
  within(context, cell, () => {
    if (state === "exploded") {
      const blast =
        "M0-52L11-27L36-42L30-15L54-8L33 8L47 33L19 28L12 53L-5 31L-29 47L-27 20L-54 13L-32-4L-46-29L-17-26Z";
      shape(context, blast, { fill: "#f0512c", stroke: "#5c1608", width: 3 });
      placed(context, { ...ORIGIN, scale: 0.72, turn: 0.4 }, () => shape(context, blast, { fill: INK.wire }));
      return fitted(context, say("BOOM"), { ...ORIGIN, width: 72 }, 24, "#5c1608");
    }
    const safe = state === "defused";
    shape(context, safe ? "M15-20q3-9 8-12M32-34l7 3" : "M15-20Q22-38 34-32", { stroke: "#e8cf9f", width: 5 });
    shape(context, "M9-12L15-21", { stroke: INK.chalk, width: 17 });
    disc(context, { x: -4, y: 9 }, 32, { fill: safe ? "#14804f" : "#11151c", stroke: INK.chalk, width: 4 });
    if (safe) return shape(context, "M-22 3q6 6 12 0M2 3q6 6 12 0M-14 19q10 10 20 0", { stroke: "#fff", width: 4 });
    for (const x of [-15, 7]) {
      disc(context, { x, y: 6 }, 8, { fill: "#fff" });
      disc(context, { x: x - 2, y: 4 }, 4, { fill: "#11151c" });
    }
    shape(context, "M-12 26q8-6 16 0", { stroke: "#fff", width: 3.5 });
    spark(context, { x: 35, y: -33, scale: 0.75 });
  });
