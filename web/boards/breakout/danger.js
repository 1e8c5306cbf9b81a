// A rope that is one push from the top is traced with a dashed line. The arrow that would finish it wears a star if
// the player can win by it now, and otherwise a warning sign.
import { cellOf, line, middle, placed, shape } from "../drawing.js";
import { ROPE } from "./rope.js";

const INK = "#1b1230";
const STAR = "M0-25L7-9L24-8L11 4L15 21L0 12L-15 21L-11 4L-24-8L-7-9Z";
const SIGN = "M0-24L24 18H-24Z";
const CROSS = "M-20-20L20 20M20-20L-20 20";

/** @type {(context: CanvasRenderingContext2D, scene: import("../types.js").Scene<import("../../engine/protocol.js").BreakOutView>) => void} */
export const paintDangers = (context, { view, touch, layout, dangers = [] }) => {
  for (const { kind, seat, cells } of dangers) {
    const [arrow, ...rope] = cells.map((cell) => middle(cellOf(layout, cell)));
    if (kind === "gift") {
      placed(context, arrow, () => {
        shape(context, CROSS, { stroke: INK, width: 16 });
        shape(context, CROSS, { stroke: "#fff", width: 8 });
      });
      continue;
    }
    // Several pushes may finish one rope, and tracing each of them would hide the wall.
    if (cells === dangers.find((each) => each.seat === seat)?.cells) {
      line(context, rope, { stroke: INK, width: 19, dash: [8, 24] });
      line(context, rope, { stroke: "#fff", width: 11, dash: [8, 24] });
    }
    // Each side has its own corner of the arrow, since one push may win for either.
    const badge = seat === view.mover && touch.legal.length ? STAR : SIGN;
    placed(context, { x: arrow.x + 4, y: arrow.y + (seat === "red" ? -30 : 30), scale: 1.15 }, () => {
      shape(context, badge, { stroke: INK, width: 11 });
      shape(context, badge, { fill: ROPE[seat].body, stroke: "#fff", width: 5 });
      if (badge === SIGN) shape(context, "M0-8V2M0 11v.1", { stroke: INK, width: 6 });
    });
  }
};
