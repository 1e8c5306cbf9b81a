// Twisted rope, and the two knots that are tied in it: a round one of three loops for Red, a square one of four for Blue.
import { line, placed, shape } from "../drawing.js";
import { stamp } from "../stamps.js";

/** @import { Point } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {Point & { over: boolean }} Bend */

/** @type {Record<string, { body: string, light: string, dark: string }>} */
export const ROPE = {
  red: { body: "#f0593a", light: "#ffb391", dark: "#5f160b" },
  blue: { body: "#4fb0f7", light: "#d3edff", dark: "#0d3159" },
};

const THICKNESS = 14;
const TWIST = 8.5; // From one strand of the rope to the next.
const KNOT = { x: -46, y: -46, width: 92, height: 92 };
const BENDS = 240;

/** @type {(points: Point[], offset: number) => string} A slanting stroke across the rope for each of its strands. */
const strands = (points, offset) => {
  let [path, next] = ["", offset];
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const [along, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const [dx, dy] = [3.4 * along - 5 * down, 3.4 * down + 5 * along];
    for (; next < length; next += TWIST) {
      path += `M${from.x + along * next - dx} ${from.y + down * next - dy}l${2 * dx} ${2 * dy}`;
    }
    next -= length;
  }
  return path;
};

/** @type {(context: Context, seat: string, points: Point[], outlined?: Point[]) => void} */
export const rope = (context, seat, points, outlined = points) => {
  const { body, light, dark } = ROPE[seat];
  line(context, outlined, { stroke: dark, width: THICKNESS + 5 });
  line(context, points, { stroke: body, width: THICKNESS });
  shape(context, strands(points, 1), { stroke: `${dark}99`, width: 1.8 });
  shape(context, strands(points, 4.5), { stroke: `${light}b0`, width: 2.2 });
};

/** @type {(bendAt: (angle: number) => Bend) => Bend[]} */
const loop = (bendAt) => Array.from({ length: BENDS + 1 }, (_, at) => bendAt((2 * Math.PI * at) / BENDS));

/** @type {(radius: number, angle: number, height: number) => Bend} */
const polar = (radius, angle, height) => ({
  x: radius * Math.sin(angle),
  y: -radius * Math.cos(angle),
  over: height > 0,
});

/** @type {Record<string, () => Bend[][]>} */
const LOOPS = {
  red: () => [loop((at) => polar(21.5 + 10.5 * Math.cos(3 * at), 2 * at, Math.sin(3 * at)))],
  blue: () =>
    [1, 3].map((eighths) =>
      loop((at) => {
        const [long, wide] = [37 * Math.cos(at), 14 * Math.sign(Math.sin(at)) * Math.abs(Math.sin(at)) ** 0.7];
        const angle = Math.atan2(wide, long) + (eighths * Math.PI) / 4;
        return polar(Math.hypot(long, wide), angle, Math.sin(2 * at));
      }),
    ),
};

/** The whole rope goes down first, and then again wherever it passes over itself. @type {(context: Context, seat: string) => void} */
const tie = (context, seat) => {
  const loops = LOOPS[seat]();
  for (const bends of loops) rope(context, seat, bends);
  for (const bends of loops) {
    for (const [start, { over }] of bends.entries()) {
      if (!over || bends[start - 1]?.over) continue;
      const end = bends.findIndex((bend, at) => at > start && !bend.over);
      const run = bends.slice(start, end < 0 ? undefined : end);
      rope(context, seat, run, run.slice(7, -7));
    }
  }
};

/** @type {(context: Context, seat: string, at: Point & { scale?: number, turn?: number, alpha?: number }) => void} */
export const knot = (context, seat, at) =>
  placed(context, at, () => stamp(context, `${seat} knot`, KNOT, (own) => tie(own, seat)));

/** The rope between two knots that are joined. @type {(context: Context, seat: string, from: Point, to: Point) => void} */
export const join = (context, seat, from, to) => {
  const length = Math.round(Math.hypot(to.x - from.x, to.y - from.y));
  const ends = [14, length - 14].map((x) => ({ x, y: 0 }));
  placed(context, { ...from, turn: Math.atan2(to.y - from.y, to.x - from.x) }, () =>
    stamp(context, `${seat} rope`, { x: 0, y: -12, width: length, height: 24 }, (own) => rope(own, seat, ends)),
  );
};
