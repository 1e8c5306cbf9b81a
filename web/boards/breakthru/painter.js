// Breakthru on the canvas, and what a tap on it means.
import {
  between,
  box,
  cellOf,
  disc,
  eased,
  faded,
  grain,
  inset,
  label,
  line,
  middle,
  placed,
  SUGGESTION,
  shape,
  suggest,
} from "../drawing.js";
import { stamp } from "../stamps.js";
import { meaningOf } from "../tapping.js";
import { ship } from "./ships.js";

/** @import { Gesture, BreakthruView as View } from "../../engine/protocol.js" */
/** @import { Layout, Painter, Point, Scene } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const FILES = "abcdefghijk";
const CELL = 100;
const MARGIN = 42;
const SEA = { x: MARGIN, y: MARGIN, width: FILES.length * CELL, height: FILES.length * CELL };
const SIZE = SEA.width + 2 * MARGIN;
const WHOLE = { x: 0, y: 0, width: SIZE, height: SIZE };
const SLIDE_END = 240;

const CHARTS = {
  light: { paper: "#efe2c2", ink: "#1d4257", edge: "#8fc3d6", sea: "#b5dbe4", centre: "#d3ebea", mark: "#0d4f6e" },
  dark: { paper: "#13202b", ink: "#b9d6e4", edge: "#1b4560", sea: "#245a78", centre: "#2e6d8a", mark: "#e6f6ff" },
};
/** @typedef {typeof CHARTS.light} Chart */

/** @type {() => Layout} */
const layout = () => {
  const cells = new Map();
  for (const [file, letter] of [...FILES].entries()) {
    for (let rank = 1; rank <= FILES.length; rank++) {
      const y = SEA.y + (FILES.length - rank) * CELL;
      cells.set(`${letter}${rank}`, { x: SEA.x + file * CELL, y, width: CELL, height: CELL });
    }
  }
  return { width: SIZE, height: SIZE, cells };
};

/** @type {(layout: Layout, square: string) => Point} */
const centreOf = (layout, square) => middle(cellOf(layout, square));

/** @type {(context: Context, chart: Chart, coordinates: boolean) => void} */
const paintChart = (context, chart, coordinates) => {
  box(context, WHOLE, 0, { fill: chart.paper });
  box(context, SEA, 0, { fill: chart.edge });
  box(context, inset(SEA, CELL), 0, { fill: chart.sea });
  box(context, inset(SEA, 3 * CELL), 0, { fill: chart.centre });
  let waves = "";
  for (let wave = 1; wave < 34; wave++) {
    const [x, y] = [grain(wave), grain(wave + 50)].map((share) => SEA.x + Math.floor(share * FILES.length) * CELL);
    waves += `M${x + 24} ${y + 70}q9-11 17 0q9-11 17 0q9-11 17 0`;
  }
  faded(context, 0.16, () => {
    shape(context, waves, { stroke: chart.ink, width: 3 });
    placed(context, middle(SEA), () => {
      shape(context, "M0-190L26-26L190 0L26 26L0 190L-26 26L-190 0L-26-26Z", { stroke: chart.ink, width: 4 });
      disc(context, { x: 0, y: 0 }, 118, { stroke: chart.ink, width: 4 });
    });
  });
  const rules = [...FILES].map(
    (_, at) => `M${SEA.x + at * CELL} ${SEA.y}v${SEA.height}M${SEA.x} ${SEA.y + at * CELL}h${SEA.width}`,
  );
  faded(context, 0.35, () => shape(context, rules.join(""), { stroke: chart.ink, width: 2 }));
  box(context, inset(SEA, 3 * CELL), 0, { stroke: chart.ink, width: 8 });
  box(context, SEA, 0, { stroke: chart.ink, width: 4 });
  if (!coordinates) return;
  for (const [index, letter] of [...FILES].entries()) {
    const along = SEA.x + (index + 0.5) * CELL;
    label(context, letter, { x: along, y: SIZE - MARGIN / 2 - 2 }, 31, chart.ink);
    label(context, String(FILES.length - index), { x: MARGIN / 2 - 1, y: along }, 28, chart.ink);
  }
};

/** @type {(context: Context, scene: Scene<View>) => void} */
const paintWakes = (context, { view, layout, age }) => {
  for (const wake of view.wakes) {
    const [from, to] = [centreOf(layout, wake.from), centreOf(layout, wake.to)];
    const head = between(from, to, wake === view.wakes.at(-1) ? eased(age, 0, SLIDE_END) : 1);
    box(context, cellOf(layout, wake.to), 0, { fill: wake.captured ? "#ff5a3c80" : "#ffe06680" });
    line(context, [from, head], { stroke: "#ffffff66", width: 30 });
    line(context, [from, head], { stroke: "#fff", width: 7, dash: [8, 20] });
    disc(context, from, 20, { stroke: "#fff", width: 7 });
  }
};

/** @type {(context: Context, scene: Scene<View>) => void} */
const paintShips = (context, { view, layout, touch, age }) => {
  const moving = age < SLIDE_END ? view.wakes.at(-1) : undefined;
  const slid = eased(age, 0, SLIDE_END);
  for (const [square, kind] of Object.entries(view.ships)) {
    if (square === moving?.to) continue;
    const carried = touch.drag && square === touch.selected;
    ship(context, kind, { ...centreOf(layout, square), alpha: carried ? 0.3 : 1 });
  }
  if (!moving) return;
  const to = centreOf(layout, moving.to);
  if (moving.captured) ship(context, moving.captured, { ...to, turn: slid, alpha: 1 - slid });
  ship(context, moving.ship, between(centreOf(layout, moving.from), to, slid));
};

/** Dots for slides and placings, rings for captures. @type {(context: Context, scene: Scene<View>, chart: Chart) => void} */
const paintTargets = (context, { layout, touch }, chart) => {
  for (const { origin, target, kind } of touch.legal) {
    if (origin !== touch.selected) continue;
    const at = centreOf(layout, target);
    if (kind === "capture") disc(context, at, 46, { stroke: "#e8321c", width: 10 });
    else faded(context, 0.55, () => disc(context, at, target === touch.hover ? 28 : 15, { fill: chart.mark }));
  }
};

/** @type {(context: Context, layout: Layout, gesture: Gesture) => void} */
const paintSuggestion = (context, layout, { origin, target }) => {
  if (!origin) return suggest(context, cellOf(layout, target));
  const [start, end] = [centreOf(layout, origin), centreOf(layout, target)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  placed(context, { ...start, turn: Math.atan2(end.y - start.y, end.x - start.x), alpha: 0.92 }, () => {
    const outline = `M22-10H${length - 32}V-30L${length + 12} 0L${length - 32} 30V10H22Z`;
    shape(context, outline, { fill: SUGGESTION, stroke: "#08301c", width: 4 });
  });
};

/** @type {Painter<View>} */
export const breakthru = {
  layout,

  paint(context, scene) {
    const { view, layout, touch, appearance, age } = scene;
    const chart = appearance.dark ? CHARTS.dark : CHARTS.light;
    stamp(context, `chart ${appearance.dark} ${appearance.coordinates}`, WHOLE, (own) =>
      paintChart(own, chart, appearance.coordinates),
    );
    paintWakes(context, scene);
    if (touch.selected)
      box(context, cellOf(layout, touch.selected), 0, { fill: "#fff9", stroke: chart.mark, width: 7 });
    const decisive = view.winner && view.wakes.at(-1);
    if (decisive) {
      const radius = 30 + 45 * eased(age, SLIDE_END, 2 * SLIDE_END);
      disc(context, centreOf(layout, decisive.to), radius, { fill: "#fff6c9b0", stroke: "#ffb300", width: 8 });
    }
    paintShips(context, scene);
    paintTargets(context, scene, chart);
    for (const gesture of touch.suggestion) paintSuggestion(context, layout, gesture);
    if (touch.drag && touch.selected) ship(context, view.ships[touch.selected], { ...touch.drag, scale: 1.3 });
  },

  duration: ({ wakes, winner }) => (winner ? 2 * SLIDE_END : wakes.length ? SLIDE_END : 0),

  sound: ({ wakes }) => (wakes.at(-1)?.captured ? "hit" : "move"),

  tap(square, _view, touch) {
    // A ship that has just been placed or slid goes back at a tap on it, or on the square that it left.
    const done = touch.retractable.find(
      ({ origin, target }) => target === square || (origin === square && !touch.selected),
    );
    return done ? { retract: done.action } : { select: null, ...meaningOf(square, touch) };
  },
};
