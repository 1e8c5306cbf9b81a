// Breakthru on the canvas, and what a tap on it means.
import {
  between,
  box,
  cellOf,
  disc,
  eased,
  faded,
  inset,
  label,
  middle,
  placed,
  shape,
  suggest,
  tintOf,
} from "../drawing.js";
import { meaningOf } from "../tapping.js";
import { coloursOf, layoutFor, paintChart } from "./chart.js";
import { paintLanes, paintPrizes } from "./danger.js";
import { lifebelt, MOORED, ship } from "./ships.js";
import { sound } from "./sounds.js";

/** @import { BreakthruWake as Wake, Gesture, BreakthruView as View } from "../../engine/protocol.js" */
/** @import { Layout, Painter, Point, Scene } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const SLIDE_END = 240;
const SINK_END = 800;
const FINALE_END = 1700;
const WAKE_EDGE = { stroke: "#0b3350", width: 6 };

/** @type {(layout: Layout, square: string) => Point} */
const centreOf = (layout, square) => middle(cellOf(layout, square));

/** How far a ship's bow is turned from straight up. @type {(from: Point, to: Point) => number} */
const bearing = (from, to) => Math.atan2(to.x - from.x, from.y - to.y);

/** A wake spreads out behind the ship, from a buoy that is numbered if the turn had two slides.
 * @type {(context: Context, scene: Scene<View>) => void} */
const paintWakes = (context, { view, layout, age }) => {
  for (const wake of view.wakes) {
    const [from, to] = [centreOf(layout, wake.from), centreOf(layout, wake.to)];
    const length =
      Math.hypot(to.x - from.x, to.y - from.y) * (wake === view.wakes.at(-1) ? eased(age, 0, SLIDE_END) : 1);
    box(context, inset(cellOf(layout, wake.to), 3), 14, { fill: wake.captured ? "#ff8a6b" : "#fff3a8", ...WAKE_EDGE });
    placed(context, { ...from, turn: bearing(from, to) }, () =>
      shape(context, `M-24 0L-8 ${-length}H8L24 0`, { fill: "#fff", ...WAKE_EDGE }),
    );
  }
  for (const [index, wake] of view.wakes.entries()) {
    const buoy = centreOf(layout, wake.from);
    disc(context, buoy, 29, { fill: WAKE_EDGE.stroke, stroke: "#fff", width: 6 });
    if (view.wakes.length > 1) label(context, String(index + 1), buoy, 44, "#fff");
  }
};

/** The ship goes down in widening rings, and a lifebelt stays. @type {(context: Context, scene: Scene<View>, wake: Wake, kind: string) => void} */
const paintSinking = (context, { view, layout, age }, wake, kind) => {
  const at = centreOf(layout, wake.to);
  const sunk = eased(age, SLIDE_END / 2, view.winner ? FINALE_END : SINK_END);
  const aside = between(at, centreOf(layout, wake.from), (view.winner ? -0.42 : -0.34) * sunk);
  for (const radius of view.winner ? [70, 105, 140] : [62]) {
    faded(context, 1 - 0.4 * sunk, () => disc(context, aside, radius * sunk, { stroke: "#fff", width: 7 }));
  }
  // The flagship's bow stays above the water, so that a still picture shows what ended the game.
  const left = view.winner ? 1 - 0.3 * sunk : 1 - sunk;
  if (left > 0) ship(context, kind, { ...aside, turn: MOORED + 2.6 * sunk, scale: 0.3 + 0.7 * left, alpha: left });
  if (!view.winner) lifebelt(context, { ...aside, alpha: sunk });
};

/** The flagship sails on over the chart's edge, into a sunrise. @type {(context: Context, scene: Scene<View>, wake: Wake) => void} */
const paintEscape = (context, { layout, age }, wake) => {
  const [from, to] = [centreOf(layout, wake.from), centreOf(layout, wake.to)];
  const gone = eased(age, SLIDE_END, FINALE_END);
  const at = between(to, from, (-42 * gone) / Math.hypot(to.x - from.x, to.y - from.y));
  for (let ray = 0; ray < 14; ray++) {
    placed(context, { ...at, turn: (Math.PI * ray) / 7 + gone, scale: gone, alpha: 0.6 }, () =>
      shape(context, "M0 0L-30-290H30Z", { fill: "#ffd84d" }),
    );
  }
  disc(context, at, 85 * gone, { fill: "#fff6c9", stroke: "#ffb300", width: 8 });
  ship(context, wake.ship, { ...at, turn: bearing(from, to), scale: 1 + 0.15 * gone });
};

/** @type {(context: Context, scene: Scene<View>) => void} */
const paintShips = (context, scene) => {
  const { view, layout, touch, age } = scene;
  const last = view.wakes.at(-1);
  if (last?.captured && !view.winner) paintSinking(context, scene, last, last.captured);
  for (const [square, kind] of Object.entries(view.ships)) {
    const carried = touch.drag && square === touch.selected;
    if (square !== last?.to) ship(context, kind, { ...centreOf(layout, square), alpha: carried ? 0.3 : 1 });
  }
  if (!last) return;
  if (view.winner && last.ship === "F" && age >= SLIDE_END) return paintEscape(context, scene, last);
  if (last.captured && view.winner) paintSinking(context, scene, last, last.captured);
  const [from, to] = [centreOf(layout, last.from), centreOf(layout, last.to)];
  const turn = age < SLIDE_END ? bearing(from, to) : MOORED;
  const alpha = touch.drag && last.to === touch.selected ? 0.3 : 1;
  ship(context, last.ship, { ...between(from, to, eased(age, 0, SLIDE_END)), turn, alpha });
};

/** Dots for slides and placings, rings for captures. @type {(context: Context, scene: Scene<View>, mark: string) => void} */
const paintTargets = (context, { layout, touch }, mark) => {
  for (const { origin, target, kind } of touch.legal) {
    if (origin !== touch.selected) continue;
    const at = centreOf(layout, target);
    if (kind === "capture") disc(context, at, 46, { stroke: "#e8321c", width: 10 });
    else faded(context, 0.55, () => disc(context, at, target === touch.hover ? 28 : 15, { fill: mark }));
  }
};

/** @type {(context: Context, layout: Layout, gesture: Gesture) => void} */
const paintSuggestion = (context, layout, gesture) => {
  const { origin, target } = gesture;
  if (!origin) return suggest(context, cellOf(layout, target), tintOf(gesture));
  const [start, end] = [centreOf(layout, origin), centreOf(layout, target)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  placed(context, { ...start, turn: Math.atan2(end.y - start.y, end.x - start.x), alpha: 0.92 }, () => {
    const outline = `M22-10H${length - 32}V-30L${length + 12} 0L${length - 32} 30V10H22Z`;
    shape(context, outline, { fill: tintOf(gesture), stroke: "#08301c", width: 4 });
  });
};

/** @type {Painter<View>} */
export const breakthru = {
  canTurnRound: true,

  layout: (_view, _aspect, appearance) => layoutFor(appearance),

  paint(context, scene) {
    const { view, layout, touch, appearance } = scene;
    const { mark } = coloursOf(appearance);
    paintChart(context, layout, appearance);
    paintWakes(context, scene);
    if (touch.selected) box(context, cellOf(layout, touch.selected), 0, { fill: "#fff9", stroke: mark, width: 7 });
    paintLanes(context, scene);
    paintShips(context, scene);
    paintPrizes(context, scene);
    paintTargets(context, scene, mark);
    for (const gesture of touch.suggestion) paintSuggestion(context, layout, gesture);
    if (touch.drag && touch.selected) ship(context, view.ships[touch.selected], { ...touch.drag, scale: 1.3 });
  },

  duration: ({ wakes, winner }) =>
    winner ? FINALE_END : wakes.at(-1)?.captured ? SINK_END : wakes.length ? SLIDE_END : 0,

  sound,

  tap(square, _view, touch) {
    // A ship that has just been placed or slid goes back at a tap on it, or on the square that it left.
    const done = touch.retractable.find(
      ({ origin, target }) => target === square || (origin === square && !touch.selected),
    );
    return done ? { retract: done.action } : { select: null, ...meaningOf(square, touch) };
  },
};
