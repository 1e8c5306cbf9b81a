// Break Out on the canvas, and what a tap on it means.
import { between, box, cellOf, eased, faded, inset, label, line, middle, suggest, tintOf } from "../drawing.js";
import { meaningOf } from "../tapping.js";
import { arrow, goal, padlock, pod, prisoner, scenery } from "./art.js";
import { paintDangers } from "./danger.js";
import {
  ARROWS,
  CELL,
  COLUMNS,
  centreOf,
  GROUND,
  layout,
  perchOf,
  podAt,
  SIDE,
  topAbove,
  WALL,
  WIDTH,
} from "./geometry.js";
import { join, knot, ROPE } from "./rope.js";
import { sound } from "./sounds.js";
import { CLIMB_STEP, DROP_END, SLIDE_END } from "./timing.js";

/** @import { BreakOutPush, BreakOutView as View } from "../../engine/protocol.js" */
/** @import { Painter, Scene } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** @type {Record<string, string>} */
const SEAT = { r: "red", b: "blue" };

/** @type {(push: BreakOutPush) => number} 1 for a push towards the right */
const heading = ({ moved }) => (moved[0] % SIDE === 0 ? 1 : -1);

/** @type {(touch: import("../types.js").Touch, cell: string | null) => boolean} */
const isOpen = ({ legal }, cell) => legal.some(({ target }) => target === cell);

/** @type {(push: BreakOutPush) => import("../types.js").Point} */
const brink = (push) => {
  const { x, y } = centreOf(push.moved[push.moved.length - 1]);
  return { x: x + heading(push) * CELL, y };
};

/** The winning rope along the strands that are drawn, which may go round a corner that it cuts. @type {(view: View) => number[]} */
const wayDown = ({ rope, joins }) => {
  /** @type {(one: number, other: number) => boolean} */
  const areJoined = (one, other) => joins.some((pair) => pair.includes(one) && pair.includes(other));
  return rope.flatMap((cell, at) => {
    const next = rope[at + 1];
    if (next === undefined || areJoined(cell, next)) return [cell];
    const corner = joins.flat().find((each) => areJoined(cell, each) && areJoined(each, next));
    return corner === undefined ? [cell] : [cell, corner];
  });
};

/** With no prisoners, any cell of the top row will do. @type {(context: Context, view: View) => void} */
const paintGoals = (context, { prisoners, placing }) => {
  const standing = Object.entries(prisoners).filter(([, column]) => column !== null);
  for (const [seat, column] of standing) goal(context, ROPE[seat].body, centreOf(Number(column)));
  if (!standing.length && !placing) for (let cell = 0; cell < SIDE; cell++) goal(context, "#b9a878", centreOf(cell));
};

/** @type {(context: Context, scene: Scene<View>) => void} */
const paintRowEnds = (context, { view, layout, touch }) => {
  for (const [name, turn] of ARROWS) {
    const [at, open] = [middle(cellOf(layout, name)), isOpen(touch, name)];
    if (name === view.closed) padlock(context, at);
    else arrow(context, open ? view.mover : null, { ...at, turn, scale: open && touch.hover === name ? 1.25 : 1 });
  }
};

/** @type {(context: Context, scene: Scene<View>) => void} */
const paintKnots = (context, { view, touch, age }) => {
  const { last } = view;
  const pointedAt = isOpen(touch, touch.hover) && touch.hover;
  const preview = pointedAt && age > SLIDE_END ? view.previews[pointedAt] : undefined;
  const slid = eased(age, 0, SLIDE_END);
  const shifted = preview ? preview.moved : slid < 1 && last ? last.moved : [];
  for (const cell of last?.moved ?? []) {
    const { x, y } = centreOf(cell);
    box(context, inset({ x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL }, 3), 9, { fill: "#ffd98a3d" });
  }
  for (const width of view.winner ? [108, 88, 68] : []) {
    const glow = { stroke: "#ffe58a", width };
    faded(context, 0.42 * eased(age, SLIDE_END, DROP_END), () => line(context, wayDown(view).map(centreOf), glow));
  }
  for (const [from, to] of view.joins) {
    if (!shifted.includes(from) && !shifted.includes(to))
      join(context, SEAT[view.wall[from]], centreOf(from), centreOf(to));
  }
  for (const [cell, mark] of [...(preview ? preview.wall : view.wall)].entries()) {
    if (!SEAT[mark]) continue;
    const { x, y } = centreOf(cell);
    const lag = !preview && last && shifted.includes(cell) ? heading(last) * CELL * (1 - slid) : 0;
    knot(context, SEAT[mark], { x: x - lag, y, alpha: preview && shifted.includes(cell) ? 0.62 : 1 });
  }
  if (preview?.dropped) knot(context, preview.dropped, { ...brink(preview), alpha: 0.62, turn: 0.5 });
};

/** @type {(context: Context, scene: Scene<View>) => void} */
const paintPods = (context, { view: { last }, age }) => {
  if (last?.dropped) {
    const edge = brink(last);
    const fall = Math.min(1, Math.max(0, (age - SLIDE_END) / (DROP_END - SLIDE_END))) ** 2;
    const pushedOut = between(centreOf(last.moved[SIDE - 1]), edge, eased(age, 0, SLIDE_END));
    const landing = podAt(heading(last));
    const at = between(pushedOut, { x: landing.x, y: landing.y - 14 }, fall);
    knot(context, last.dropped, { ...at, turn: fall * 4 * heading(last), scale: 1 - 0.25 * fall });
  }
  pod(context, -1);
  pod(context, 1);
};

/** @type {(context: Context, view: View) => void} */
const paintSupplies = (context, view) => {
  for (const [index, [seat, count]] of Object.entries(view.supply).entries()) {
    const side = index ? 1 : -1;
    for (let held = 0; held < count; held++) {
      const at = { x: WIDTH / 2 + side * (222 - (held % 7) * 26), y: GROUND + 44 + Math.floor(held / 7) * 29 };
      knot(context, seat, { ...at, scale: 0.32 });
    }
    label(context, String(count), { x: WIDTH / 2 + side * 30, y: GROUND + 58 }, 30, ROPE[seat].light);
  }
};

/** @type {(context: Context, scene: Scene<View>) => void} */
const paintPrisoners = (context, { view, touch, age }) => {
  for (const [seat, column] of Object.entries(view.prisoners)) {
    if (seat !== view.winner && column !== null) prisoner(context, seat, perchOf(column));
  }
  for (const [column, name] of [...COLUMNS].entries()) {
    if (!view.mover || !isOpen(touch, `top-${name}`)) continue;
    const pointedAt = touch.hover && topAbove(touch.hover) === `top-${name}`;
    prisoner(context, view.mover, { ...perchOf(column), alpha: pointedAt ? 0.9 : 0.35 });
  }
  if (!view.winner) return;
  const top = perchOf(view.rope[0]);
  if (view.prisoners[view.winner] === null) {
    prisoner(context, view.winner, { ...top, alpha: eased(age, SLIDE_END, DROP_END) }, true);
    return;
  }
  const holds = wayDown(view)
    .map(centreOf)
    .map(({ x, y }) => ({ x, y: y + 45 }));
  const path = [top, ...holds, { x: holds[holds.length - 1].x, y: GROUND + 44 }];
  const climbed = Math.min(path.length - 1, Math.max(0, (age - DROP_END) / CLIMB_STEP));
  const step = Math.min(Math.floor(climbed), path.length - 2);
  prisoner(context, view.winner, between(path[step], path[step + 1], climbed - step), true);
};

/** @type {(context: Context) => void} */
const paintCoordinates = (context) => {
  for (const [index, name] of [...COLUMNS].entries()) {
    label(context, name, { x: centreOf(index).x, y: WALL.y - 19 }, 25, "#fff");
    label(context, String(index + 1), { x: 14, y: WALL.y + index * CELL + 15 }, 25, "#fff");
  }
};

/** @type {Painter<View>} */
export const breakout = {
  layout,

  paint(context, scene) {
    scenery(context);
    paintRowEnds(context, scene);
    paintGoals(context, scene.view);
    paintKnots(context, scene);
    if (scene.appearance.coordinates) paintCoordinates(context);
    paintPods(context, scene);
    paintSupplies(context, scene.view);
    paintPrisoners(context, scene);
    paintDangers(context, scene);
    for (const each of scene.touch.suggestion) suggest(context, cellOf(scene.layout, each.target), tintOf(each));
  },

  duration(view) {
    const { last, winner } = view;
    if (winner) return DROP_END + (wayDown(view).length + 1) * CLIMB_STEP;
    return last?.dropped ? DROP_END : last ? SLIDE_END : 0;
  },

  sound,

  // A prisoner is placed by a tap anywhere in its column.
  tap: (cell, view, touch) => meaningOf(view.placing ? topAbove(cell) : cell, touch),
};
