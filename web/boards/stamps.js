// Props that are drawn once and then copied, since stroking them anew would be most of a frame's cost.

/** @import { Rect } from "./types.js" */

const MOST_STAMPS = 40;

/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();

/** Draw something that looks the same whenever its name is the same, and stays within its bounds.
 * @type {(context: CanvasRenderingContext2D, name: string, bounds: Rect, draw: (context: CanvasRenderingContext2D) => void) => void} */
export const stamp = (context, name, bounds, draw) => {
  const { a, b, c, d, e, f } = context.getTransform();
  const [width, height] = [bounds.width * Math.hypot(a, b), bounds.height * Math.hypot(c, d)].map((size) =>
    Math.max(1, Math.round(size)),
  );
  const key = `${name} ${width} ${height} ${document.fonts.status}`;
  let canvas = stamps.get(key);
  if (!canvas) {
    canvas = Object.assign(document.createElement("canvas"), { width, height });
    const own = canvas.getContext("2d", { willReadFrequently: true }); // Off the GPU, which can lose its pictures.
    if (!own) return draw(context);
    own.scale(width / bounds.width, height / bounds.height);
    own.translate(-bounds.x, -bounds.y);
    draw(own);
  }
  stamps.delete(key); // The map is in order of last use.
  stamps.set(key, canvas);
  if (stamps.size > MOST_STAMPS) stamps.delete([...stamps.keys()][0]);
  if (b || c || a < 0 || d < 0) return context.drawImage(canvas, bounds.x, bounds.y, bounds.width, bounds.height);
  // On whole pixels it is a plain copy, which is quicker and sharper.
  context.resetTransform();
  context.drawImage(canvas, Math.round(a * bounds.x + e), Math.round(d * bounds.y + f));
  context.setTransform(a, b, c, d, e, f);
};
