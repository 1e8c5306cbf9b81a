// The story as a comic strip: a picture, a title and a few words for each step.
import { box, eased, faded, middle, placed, shape } from "../drawing.js";
import { around, cardBack, cardFace, facing, fitted, INK, ORIGIN, spark, suitOf } from "./art.js";
import { hazardPicture } from "./hazards.js";

/** @import { Rect } from "../types.js" */
/** @import { LineStep as Step, LineView as View } from "../../engine/protocol.js" */
/** @import { Moment } from "./circuit.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const GAP = 8;
const LEAST = { width: 140, height: 100 };
const MOST = { width: 400, height: 230 };

/** Draw a step about the origin, 100 units high. A clash is twice as wide. @type {(context: Context, view: View, step: Step) => void} */
const picture = (context, { twins }, { kind, seat, pieces, hazard, count }) => {
  /** @type {(card: string, x: number, turn: number) => void} */
  const face = (card, x, turn) =>
    placed(context, { x, y: 0, turn }, () => cardFace(context, around(ORIGIN, 72, 90), card, twins[card]));
  if (hazard) hazardPicture(context, around(ORIGIN, 100), hazard.id);
  else if (kind === "placed") face(pieces[0].card, 0, 0);
  else if (kind === "clash") {
    face(pieces[0].card, -50, -0.12);
    face(pieces[1].card, 50, 0.12);
    spark(context, { ...ORIGIN, scale: 1.5 });
  } else if (kind === "drew") {
    for (let at = 0; at < count; at++) {
      const fan = at - (count - 1) / 2;
      placed(context, { x: fan * 14, y: 0, turn: fan * 0.18 }, () => cardBack(context, around(ORIGIN, 60, 78), seat));
    }
  } else if (kind === "skipped") hazardPicture(context, around(ORIGIN, 88), "lose-turn");
  else shape(context, "M-30-26L-2 0L-30 26M4-26L32 0L4 26", { stroke: suitOf(seat).light, width: 12 });
};

/** @type {(context: Context, view: View, step: Step, tile: Rect) => void} */
const paintTile = (context, view, step, tile) => {
  const { x, y, width, height } = tile;
  const colour = step.kind === "clash" ? "#ff9d8f" : step.hazard ? INK.wire : suitOf(step.seat).light;
  const isLoud = step.weight > 0 && !step.isEarlier;
  box(context, tile, 14, { fill: isLoud ? `${colour}24` : "#ffffff12", stroke: isLoud ? colour : undefined, width: 3 });
  const spread = step.kind === "clash" ? 1.85 : 1;
  const isStacked = height > 0.6 * width;
  const scale = isStacked
    ? Math.min((height - 84) / 100, (width - 16) / (100 * spread))
    : Math.min((height - 18) / 100, (width * (spread > 1 ? 0.42 : 0.25)) / (100 * spread));
  const side = 100 * scale * spread;
  const centre = isStacked
    ? { x: x + width / 2, y: y + (height - 66) / 2 }
    : { x: x + 8 + side / 2, y: middle(tile).y };
  placed(context, { ...centre, scale }, () => picture(context, view, step));
  const words = isStacked
    ? { x: centre.x, y: y + height - 53, width: width - 12 }
    : { x: x + side + 16, y: centre.y - 16, width: width - side - 22 };
  const align = isStacked ? "center" : "left";
  fitted(context, step.title, words, 31, colour, align);
  fitted(context, step.caption, { ...words, y: words.y + 32 }, 27, "#fff", align);
};

/** The steps that matter most and fit, in the order in which they happened. @type {(story: Step[], room: number) => Step[]} */
const chosen = (story, room) => {
  const worthy = story.filter(({ isEarlier, weight }) => !isEarlier || weight).reverse();
  worthy.sort((one, other) => Number(one.isEarlier) - Number(other.isEarlier) || other.weight - one.weight);
  return story.filter((step) => worthy.slice(0, room).includes(step));
};

/** @type {(context: Context, moment: Moment, area: Rect & { turned?: boolean }) => void} */
export const paintStrip = (context, { view, progress }, area) => {
  const isRow = area.width > 1.6 * area.height;
  const [along, length] = /** @type {["x", "width"] | ["y", "height"]} */ (isRow ? ["x", "width"] : ["y", "height"]);
  const steps = chosen(view.story, Math.floor((area[length] + GAP) / (LEAST[length] + GAP)));
  const size = Math.min(MOST[length], (area[length] + GAP) / steps.length - GAP);
  facing(context, area, Boolean(area.turned), () => {
    for (const [index, step] of steps.entries()) {
      const tile = { ...area, [along]: area[along] + index * (size + GAP), [length]: size };
      const shown = eased(progress.ofStart(step), 0, 0.3) * (step.isEarlier ? 0.65 : 1);
      if (shown) faded(context, shown, () => paintTile(context, view, step, tile));
    }
  });
};
