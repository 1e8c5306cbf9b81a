// Painting a view on a canvas at the screen's own resolution.

/** @import { Gesture } from "../engine/protocol.js" */
/** @import { Appearance, Layout, Painter, Point, Scene, Touch } from "./types.js" */

const PIXEL_RATIO_POLL_MS = 200;
export const ROOMY = matchMedia("(min-width: 600px) and (min-height: 600px)");

/** @type {() => Touch} */
export const untouched = () => ({
  legal: [],
  retractable: [],
  cautions: {},
  selected: null,
  warned: null,
  hover: null,
  drag: null,
  suggestion: [],
});

/** @type {() => Appearance} */
export const currentAppearance = () => {
  const { theme, coordinates, tabletop, flipped } = document.documentElement.dataset;
  return {
    dark: theme === "dark",
    coordinates: coordinates !== "off",
    tabletop: tabletop === "on",
    flipped: flipped === "on",
    cramped: !ROOMY.matches,
  };
};

/** @type {<View>(canvas: HTMLCanvasElement, painter: Painter<View>, scene: Scene<View>, cssWidth: number) => void} */
export const paintScene = (canvas, painter, scene, cssWidth) => {
  const { layout } = scene;
  const width = Math.max(1, Math.round(cssWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(((cssWidth * layout.height) / layout.width) * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.save();
  context.scale(width / layout.width, height / layout.height);
  painter.paint(context, scene);
  context.restore();
};

/** Paint a still picture, such as a card's or a rule's.
 * @type {(canvas: HTMLCanvasElement, painter: Painter<unknown>, view: unknown, width: number, marks?: Gesture[]) => void} */
export const paintPicture = (canvas, painter, view, width, marks = []) => {
  const touch = { ...untouched(), suggestion: marks };
  const appearance = { ...currentAppearance(), tabletop: false, flipped: false, cramped: false };
  const scene = { view, layout: painter.layout(view, 1, appearance), touch, appearance, age: Infinity };
  paintScene(canvas, painter, scene, width);
};

/** @type {(canvas: HTMLCanvasElement, event: PointerEvent, layout: Layout) => Point} */
export const pointAt = (canvas, event, layout) => {
  const bounds = canvas.getBoundingClientRect(); // Measured each time: a banner can move the board.
  const [across, down] = [(event.clientX - bounds.left) / bounds.width, (event.clientY - bounds.top) / bounds.height];
  const isTurned = canvas.closest("[data-turned]"); // To face the player across the table.
  return { x: (isTurned ? 1 - across : across) * layout.width, y: (isTurned ? 1 - down : down) * layout.height };
};

/** @type {(layout: Layout, point: Point) => string | null} */
export const cellAt = (layout, { x, y }) => {
  for (const [name, cell] of layout.cells) {
    if (x >= cell.x && x < cell.x + cell.width && y >= cell.y && y < cell.y + cell.height) return name;
  }
  return null;
};

/** Call back whenever a canvas may have lost its picture or its sharpness.
 * @type {(repaint: () => void, signal: AbortSignal) => void} */
export const whenStale = (repaint, signal) => {
  // Polled, because a `resolution` media query stays silent about some changes, such as an emulated screen's.
  let ratio = devicePixelRatio;
  const watch = setInterval(() => {
    if (ratio !== devicePixelRatio) repaint();
    ratio = devicePixelRatio;
  }, PIXEL_RATIO_POLL_MS);
  signal.addEventListener("abort", () => clearInterval(watch));
  for (const type of ["pageshow", "focus", "resize"]) addEventListener(type, repaint, { signal });
  for (const type of ["visibilitychange", "lookchange"]) document.addEventListener(type, repaint, { signal });
  document.fonts.addEventListener("loadingdone", repaint, { signal });
  document.addEventListener("contextrestored", repaint, { signal, capture: true });
};
