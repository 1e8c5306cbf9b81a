// What the card in hand would do on each open cell, and the cells that would finish a line. Shape tells each mark from
// the others, as well as colour.
import { box, disc, inset, line, middle, placed, shape } from "../drawing.js";
import { around, cross, facing, INK, ORIGIN, spark } from "./art.js";
import { pieceIn, rectOf } from "./circuit.js";

/** @import { Point, Rect, Touch } from "../types.js" */
/** @import { Danger, LineMark as Mark, LineView as View } from "../../engine/protocol.js" */
/** @import { Seat } from "./circuit.js" */
/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {"helps" | "strikes" | "backfires" | "plain"} Kind */

/** @type {Record<Kind, string>} */
const COLOURS = { helps: INK.safe, strikes: "#ffa733", backfires: INK.alarm, plain: "#ffffff" };

/** @type {(mark: Mark) => Kind} */
const kindOf = ({ helps, own, theirs }) => {
  if (own.length) return "backfires";
  if (theirs.length) return "strikes";
  return helps ? "helps" : "plain";
};

/** A tick, a spark or a cross, 30 units wide. @type {(context: Context, mark: Mark, at: Point & { scale: number }) => void} */
export const paintBadge = (context, mark, at) => {
  const kind = kindOf(mark);
  if (kind === "backfires") cross(context, at);
  if (kind === "strikes") spark(context, { ...at, scale: at.scale * 1.1 });
  if (kind !== "helps") return;
  placed(context, at, () => {
    disc(context, ORIGIN, 15, { fill: "#0f8a4c", stroke: "#fff", width: 3 });
    shape(context, "M-7 0L-2 6L7-6", { stroke: "#fff", width: 4.5 });
  });
};

/** The card that a tap on the board would play: the one picked up, the bottom card, or the only kind in the hand.
 * @type {(view: View, seat: Seat, touch: Touch) => string | undefined} */
export const cardInHand = ({ held }, { hand }, { legal, selected }) => {
  if (selected) return hand[Number(selected.slice(-1))];
  return legal.some(({ origin, kind }) => !origin && kind === "play") ? (held ?? hand[0]) : undefined;
};

/** Join a cell to each piece that its card would clash with. @type {(context: Context, seat: Seat, cell: Rect, mark: Mark) => void} */
const paintSights = (context, { cells }, cell, mark) => {
  const stroke = COLOURS[kindOf(mark)];
  for (const name of [...mark.own, ...mark.theirs]) {
    const other = rectOf(cells, name);
    const isOwn = mark.own.includes(name);
    // The other board's piece is the tag at the top of its cell.
    const to = isOwn ? middle(other) : { x: other.x + other.width - 34, y: other.y + 12 };
    const from = other.y === cell.y ? { x: middle(cell).x, y: to.y } : { x: to.x, y: middle(cell).y };
    if (other !== cell) line(context, [from, to], { stroke, width: 6, dash: [1, 13] });
  }
};

/** @type {(context: Context, cell: Rect, stroke: string) => void} */
const ring = (context, cell, stroke) =>
  box(context, inset(pieceIn(cell), -cell.width * 0.07), cell.width * 0.16, { stroke, width: cell.width * 0.07 });

/** Mark the open cells of the side that is to play, and on both boards the pieces that its card could clash with.
 * @type {(context: Context, view: View, seat: Seat, other: Seat, touch: Touch) => void} */
export const paintMarks = (context, view, seat, other, touch) => {
  const card = cardInHand(view, seat, touch);
  const marks = (card && view.marks[card]) || {};
  // Until the player begins to move, what a clash or a hazard left on the board stays in sight.
  const isDiscreet = !view.isRoutine && !touch.selected;
  for (const name of view.rows.flat()) {
    const [cell, mark] = [rectOf(seat.cells, name), marks[name]];
    const ways = touch.legal.filter(({ target }) => target === name);
    if (!ways.length) continue;
    if (!mark) {
      const isChoice = ways.some(({ origin }) => !origin);
      const ink = isChoice ? { fill: "#fff2", stroke: "#fff", width: 6 } : { stroke: "#fffb", width: 3, dash: [7, 9] };
      box(context, inset(cell, 7), 12, ink);
      continue;
    }
    const kind = kindOf(mark);
    const fill = `${COLOURS[kind]}${touch.hover === name ? "70" : kind === "plain" || isDiscreet ? "14" : "48"}`;
    box(context, inset(cell, 6), 12, { fill, stroke: COLOURS[kind], width: kind === "plain" ? 3 : 6 });
    if (!view.openTable) paintSights(context, seat, cell, mark);
    for (const own of mark.own) ring(context, rectOf(seat.cells, own), COLOURS.backfires);
    for (const theirs of other.board ? mark.theirs : []) ring(context, rectOf(other.cells, theirs), COLOURS.strikes);
  }
  for (const [name, mark] of Object.entries(marks)) {
    const cell = rectOf(seat.cells, name);
    // A face-down hazard may change everything, so it stays in sight, and gets no tick that would call it safe.
    const isHazard = seat.board?.faceDown.includes(name);
    if (isHazard && mark.helps) continue;
    const aside = isDiscreet || isHazard ? cell.width * 0.3 : 0;
    const at = { x: middle(cell).x - aside, y: middle(cell).y + aside, scale: cell.width / (aside ? 90 : 60) };
    facing(context, around(at, 0), Boolean(seat.place.turned), () => paintBadge(context, mark, at));
  }
};

/** Put a target on each cell that would finish a line.
 * @type {(context: Context, seat: Seat, dangers: Danger[], isOwn: boolean) => void} */
export const paintDangers = (context, { seat, cells }, dangers, isOwn) => {
  const stroke = isOwn ? INK.safe : INK.alarm;
  for (const name of dangers.filter((danger) => danger.seat === seat).flatMap((danger) => danger.cells)) {
    const cell = rectOf(cells, name);
    placed(context, { ...middle(cell), scale: cell.width / 100 }, () => {
      const sights = "M-52 0h20M52 0h-20M0-52v20M0 52v-20";
      for (const ink of [
        { stroke: INK.soot, width: 16 },
        { stroke, width: 9 },
      ]) {
        disc(context, ORIGIN, 41, ink);
        shape(context, sights, ink);
      }
    });
  }
};
