// Small drawing habits that the painters share.

/** @import { Layout, Point, Rect } from "./types.js" */
/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {{ fill?: string | CanvasGradient, stroke?: string, width?: number, dash?: number[] }} Ink */

export const SUGGESTION = "#2fbf71";

/** A review marks a mistake as it would a suggestion, but in red. @type {(gesture: { kind: string }) => string} */
export const tintOf = ({ kind }) => (kind === "mistake" ? "#f0432c" : SUGGESTION);

/** How far a motion from `start` to `end` milliseconds has come, from 0 to 1, slowing as it arrives.
 * @type {(age: number, start: number, end: number) => number} */
export const eased = (age, start, end) => 1 - (1 - Math.min(1, Math.max(0, (age - start) / (end - start)))) ** 3;

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** @type {(rect: Rect) => Point} */
export const middle = (rect) => ({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });

/** @type {(rect: Rect, by: number) => Rect} */
export const inset = ({ x, y, width, height }, by) => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

/** @type {(layout: Layout, name: string) => Rect} */
export const cellOf = (layout, name) => {
  const rect = layout.cells.get(name);
  if (!rect) throw new Error(`The board has no cell ${name}.`);
  return rect;
};

/** @type {(context: Context, path: Path2D, ink: Ink) => void} */
export const draw = (context, path, { fill, stroke, width = 2, dash = [] }) => {
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.lineCap = context.lineJoin = "round";
    context.setLineDash(dash);
    context.stroke(path);
  }
};

/** @type {(context: Context, outline: string, ink: Ink) => void} */
export const shape = (context, outline, ink) => draw(context, new Path2D(outline), ink);

/** @type {(context: Context, rect: Rect, radius: number, ink: Ink) => void} */
export const box = (context, { x, y, width, height }, radius, ink) => {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  draw(context, path, ink);
};

/** @type {(context: Context, at: Point, radius: number, ink: Ink) => void} */
export const disc = (context, { x, y }, radius, ink) => {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  draw(context, path, ink);
};

/** @type {(context: Context, points: Point[], ink: Ink) => void} */
export const line = (context, points, ink) =>
  shape(context, `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`, ink);

/** @type {(context: Context, text: string, at: Point, size: number, colour: string, align?: CanvasTextAlign) => void} */
export const label = (context, text, { x, y }, size, colour, align = "center") => {
  context.font = `600 ${size}px Fredoka, system-ui, sans-serif`;
  context.textAlign = align;
  context.textBaseline = "middle";
  context.fillStyle = colour;
  context.fillText(text, x, y + size * 0.05);
};

/** Draw about a new origin.
 * @type {(context: Context, at: Point & { scale?: number, turn?: number, alpha?: number }, paint: () => void) => void} */
export const placed = (context, { x, y, scale = 1, turn = 0, alpha = 1 }, paint) => {
  context.save();
  context.translate(x, y);
  context.rotate(turn);
  context.scale(scale, scale);
  context.globalAlpha *= alpha;
  paint();
  context.restore();
};

/** @type {(context: Context, alpha: number, paint: () => void) => void} */
export const faded = (context, alpha, paint) => placed(context, { x: 0, y: 0, alpha }, paint);

/** @type {(context: Context, top: number, bottom: number, colours: string[]) => CanvasGradient} */
export const gradient = (context, top, bottom, colours) => {
  const fill = context.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries()) fill.addColorStop(index / (colours.length - 1), colour);
  return fill;
};

/** A number from 0 to 1 that looks random but is the same on every repaint. @type {(seed: number) => number} */
export const grain = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** Frame a cell that a hint or a review points to. @type {(context: Context, rect: Rect, tint?: string) => void} */
export const suggest = (context, rect, tint = SUGGESTION) => {
  box(context, inset(rect, 4), 14, { stroke: "#08301c", width: 13 });
  box(context, inset(rect, 4), 14, { stroke: tint, width: 8 });
};
