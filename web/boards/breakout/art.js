// The props of Break Out: the prison at dusk, prisoners, pods and locks.
import { box, disc, gradient, grain, placed, shape } from "../drawing.js";
import { stamp } from "../stamps.js";
import { CELL, GROUND, HEIGHT, podAt, SIDE, WALL, WIDTH } from "./geometry.js";
import { ROPE } from "./rope.js";

/** @import { Point } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const POD = { x: -48, y: -22, width: 96, height: 72 };
const ARROW = { x: -34, y: -34, width: 68, height: 68 };
const PRISONER = { x: -40, y: -98, width: 80, height: 104 };
const WHOLE = { x: 0, y: 0, width: WIDTH, height: HEIGHT };

/** @type {(context: Context) => void} */
export const scenery = (context) => stamp(context, "prison", WHOLE, prison);

/** @type {(context: Context) => void} */
const prison = (context) => {
  const sky = gradient(context, 0, GROUND, ["#1b1b47", "#43306b", "#9b4f78", "#f0996a"]);
  box(context, WHOLE, 0, { fill: sky });
  for (let star = 1; star < 46; star++) {
    const at = { x: grain(star) * WIDTH, y: grain(star + 99) ** 2 * 300 };
    disc(context, at, 1 + grain(star + 7) * 1.4, { fill: "#fff9" });
  }
  shape(context, "M628 28a30 30 0 1 0 18 48a26 26 0 0 1-18-48", { fill: "#ffeec2" });
  shape(context, `M0 ${GROUND}v-60q60-50 130 0t440-10q70-60 130-20V${GROUND}z`, { fill: "#3a2850" });
  const earth = gradient(context, GROUND, HEIGHT, ["#2f4a3a", "#182422"]);
  box(context, { x: 0, y: GROUND, width: WIDTH, height: HEIGHT - GROUND }, 0, { fill: earth });
  masonry(context);
  let grass = "";
  for (let x = 4; x < WIDTH; x += 9) grass += `M${x} ${GROUND + 8}l${8 * grain(x) - 4} ${-7 - 9 * grain(x + 1)}`;
  shape(context, grass, { stroke: "#3f7a4c", width: 4 });
};

/** @type {(context: Context) => void} */
const masonry = (context) => {
  const top = WALL.y - 32;
  for (let merlon = 0; merlon <= SIDE; merlon++) {
    const x = WALL.x + merlon * CELL - 15 + (merlon === 0 ? 7 : merlon === SIDE ? -7 : 0);
    box(context, { x, y: top - 26, width: 30, height: 34 }, 4, { fill: "#6a6584", stroke: "#282536", width: 3 });
  }
  box(context, { x: WALL.x - 8, y: top, width: WALL.width + 16, height: GROUND - top + 4 }, 4, { fill: "#282536" });
  box(context, { x: WALL.x - 8, y: top, width: WALL.width + 16, height: 30 }, 4, { fill: "#4d4866" });
  for (let stone = 0; stone < SIDE * SIDE; stone++) {
    const [x, y] = [WALL.x + (stone % SIDE) * CELL, WALL.y + Math.floor(stone / SIDE) * CELL];
    const fill = `hsl(${245 + grain(stone + 3) * 25} 12% ${31 + grain(stone + 40) * 7}%)`;
    box(context, { x: x + 3, y: y + 3, width: CELL - 6, height: CELL - 6 }, 9, { fill });
    shape(context, `M${x + 12} ${y + 7}h76`, { stroke: "#ffffff1c", width: 4 });
    const crack = `M${x + 15 + grain(stone + 5) * 50} ${y + 25 + grain(stone + 9) * 45}l9 5l7-3l8 6`;
    if (grain(stone + 20) > 0.55) shape(context, crack, { stroke: "#0003", width: 2 });
  }
};

/** @type {(context: Context, seat: string, feet: Point & { alpha?: number }, cheering?: boolean) => void} */
export const prisoner = (context, seat, feet, cheering = false) =>
  placed(context, feet, () =>
    stamp(context, `${seat} prisoner ${cheering}`, PRISONER, (own) => figure(own, seat, cheering)),
  );

/** @type {(context: Context, seat: string, cheering: boolean) => void} */
const figure = (context, seat, cheering) => {
  const { body, dark } = ROPE[seat];
  const limbs = `M-8-24V-3M8-24V-3${cheering ? "M-15-52L-30-76M15-52L30-76" : "M-15-52L-25-31M15-52L25-31"}`;
  shape(context, limbs, { stroke: dark, width: 14 });
  shape(context, limbs, { stroke: body, width: 9 });
  box(context, { x: -17, y: -60, width: 34, height: 39 }, 9, { fill: "#fff7ea", stroke: dark, width: 3 });
  shape(context, "M-13-50h26M-13-40h26M-13-30h26", { stroke: body, width: 5 });
  disc(context, { x: 0, y: -73 }, 15, { fill: "#e9b98f", stroke: dark, width: 3 });
  const cap = seat === "red" ? "M-16-79a16 16 0 0 1 32 0z" : "M-15-79v-15h30v15z";
  shape(context, cap, { fill: body, stroke: dark, width: 3 });
  shape(context, `M-5-73v.1M5-73v.1${cheering ? "M-5-67q5 5 10 0" : "M-3-65h6"}`, { stroke: "#2a1a12", width: 3 });
};

/** @type {(context: Context, side: number) => void} */
export const pod = (context, side) => placed(context, podAt(side), () => stamp(context, "pod", POD, basket));

/** @type {(context: Context) => void} */
const basket = (context) => {
  shape(context, "M-40-10h80q-2 56-40 56t-40-56", { fill: "#8a623a", stroke: "#33200f", width: 4 });
  shape(context, "M-36 10h72M-28 28h56M-18-8l4 50M18-8l-4 50M0-8v52", { stroke: "#33200f77", width: 3 });
  box(context, { x: -44, y: -18, width: 88, height: 13 }, 6, { fill: "#b38650", stroke: "#33200f", width: 4 });
};

/** @type {(context: Context, at: Point) => void} */
export const padlock = (context, at) =>
  placed(context, at, () => {
    shape(context, "M-13-4v-12a13 13 0 0 1 26 0v12", { stroke: "#2a2110", width: 12 });
    shape(context, "M-13-4v-12a13 13 0 0 1 26 0v12", { stroke: "#dfe2ea", width: 6 });
    box(context, { x: -23, y: -6, width: 46, height: 37 }, 7, { fill: "#f6c445", stroke: "#2a2110", width: 4 });
    shape(context, "M0 8v11", { stroke: "#2a2110", width: 7 });
  });

/** An arrow that points right, or is turned.
 * @type {(context: Context, seat: string | null, at: Point & { turn: number, scale?: number }) => void} */
export const arrow = (context, seat, at) =>
  placed(context, at, () => {
    const ink = seat ? { fill: ROPE[seat].body, stroke: "#fff7ea", width: 4 } : { fill: "#ffffff2b" };
    stamp(context, `${seat} arrow`, ARROW, (own) => shape(own, "M-28-15h28v-14l30 29l-30 29v-14h-28z", ink));
  });

/** Mark a cell that a rope has to reach, with a ring to tie it to. @type {(context: Context, colour: string, at: Point) => void} */
export const goal = (context, colour, at) =>
  placed(context, at, () => {
    box(context, { x: -45, y: -45, width: 90, height: 90 }, 10, {
      fill: `${colour}38`,
      stroke: colour,
      width: 4,
      dash: [9, 9],
    });
    shape(context, "M0-52V-30", { stroke: colour, width: 7 });
    disc(context, { x: 0, y: -17 }, 12, { stroke: colour, width: 6 });
  });
