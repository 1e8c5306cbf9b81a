// A clash on a board: its row or column lights up, the two pieces run at each other, and each leaves a mark.
// The marks stay, so a still picture says as much as the motion did.
import { say } from "../../ui/words.js";
import { between, box, eased, faded, inset, line, middle } from "../drawing.js";
import { around, burntCard, cardFace, cross, facing, fitted, INK, spark, suitOf, widthOf } from "./art.js";
import { pieceIn, rectOf } from "./circuit.js";

/** @import { Point, Rect } from "../types.js" */
/** @import { LinePiece, LineSide, LineStep as Step, LineView as View } from "../../engine/protocol.js" */
/** @import { Moment, Seat } from "./circuit.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const MEETING = 0.42; // The share of a clash at which the two pieces meet.

/** @type {(view: View) => Step[]} */
const recentClashes = ({ story }) => story.filter(({ kind, isEarlier }) => kind === "clash" && !isEarlier);

/** @type {(context: Context, moment: Moment, seat: Seat) => void} */
export const paintBeams = (context, { view, progress }, { cells, place: { board, small } }) => {
  for (const step of recentClashes(view)) {
    const [from, to] = step.pieces.map(({ cell }) => rectOf(cells, cell));
    const header = small ? 0 : 40;
    const column = { ...from, y: board.y - header, height: board.height + header };
    const row = { ...from, x: board.x - header, width: board.width + header };
    const beam = from === to ? from : from.x === to.x ? column : row;
    faded(context, eased(progress.ofEnd(step), 0, 0.15), () =>
      box(context, inset(beam, 2), 12, { fill: "#e5301c80", stroke: INK.alarm, width: small ? 2 : 4 }),
    );
  }
};

/** @type {(context: Context, at: Point, width: number, side: LineSide) => void} */
const nameTag = (context, at, width, { name, seat }) => {
  const tag = around(at, Math.min(width, widthOf(context, name, 24) + 18), 28);
  box(context, tag, 14, { fill: suitOf(seat).light, stroke: INK.soot, width: 2 });
  fitted(context, name, { ...at, width: tag.width - 10 }, 24, INK.soot);
};

/** The mark of a piece whose cell holds something else. It keeps to the edge, so that it seems to cross out nothing.
 * @type {(context: Context, at: Point, card: string, side: LineSide) => void} */
const lostTag = (context, at, card, { name }) => {
  const text = say("{card} · {name}", { card, name });
  const tag = around(at, Math.min(150, widthOf(context, text, 25) + 46), 34);
  box(context, tag, 17, { fill: "#2a1718", stroke: suitOf(card).light, width: 3 });
  cross(context, { x: tag.x + 17, y: at.y, scale: 0.85 });
  fitted(context, text, { x: tag.x + 35, y: at.y, width: tag.width - 44 }, 25, suitOf(card).light, "left");
};

/** @type {(view: View, seat: Seat, piece: LinePiece) => boolean} */
const isCrowded = (view, { seat, board }, { cell, board: sitter }) => {
  if (board && (cell in board.pieces || [...board.walls, ...board.faceDown].includes(cell))) return true;
  const lost = recentClashes(view).flatMap(({ pieces }) => pieces);
  return sitter !== seat && lost.some((piece) => piece.cell === cell && piece.board === seat);
};

/** Two pieces that met on one cell lie there side by side, with no room for names.
 * @type {(context: Context, cell: Rect, pieces: LinePiece[], settled: number) => void} */
const paintSharedCell = (context, cell, pieces, settled) => {
  const { x, y } = middle(cell);
  for (const [index, { card }] of pieces.entries()) {
    const apart = (index - 0.5) * cell.width * settled;
    burntCard(context, around({ x: x + apart * 0.46, y: y + apart * 0.3 }, cell.width * 0.44), card);
  }
  if (settled < 1) spark(context, { x, y, scale: ((1 - settled) * cell.width) / 33 });
};

/** @type {(context: Context, moment: Moment, seat: Seat, step: Step) => void} */
const paintClash = (context, { view, progress }, seat, step) => {
  const share = progress.ofEnd(step);
  const { small, turned = false } = seat.place;
  const size = rectOf(seat.cells, step.pieces[0].cell).width;
  const marks = step.pieces.map((piece) => {
    const cell = rectOf(seat.cells, piece.cell);
    const isTag = isCrowded(view, seat, piece);
    return { ...piece, isTag, at: isTag ? { x: middle(cell).x, y: cell.y + 13 } : middle(cell), rect: pieceIn(cell) };
  });
  // Where each board has room of its own, it shows only its own losses.
  const shown = marks.filter(({ board }) => board === seat.seat || !(small || view.openTable));
  const meeting = between(middle(marks[0].rect), middle(marks[1].rect), 0.5);
  if (share < 0 || !shown.length) return;
  if (share < MEETING) {
    for (const { card, rect } of shown) {
      const running = around(between(middle(rect), meeting, (share / MEETING) ** 4), rect.width, rect.height);
      facing(context, running, turned, () => cardFace(context, running, card, view.twins[card]));
    }
    return;
  }
  const settled = eased(share, MEETING + 0.2, 1);
  if (shown.length > 1 && marks[0].cell === marks[1].cell && marks.some(({ isTag }) => !isTag)) {
    return paintSharedCell(context, rectOf(seat.cells, marks[0].cell), marks, settled);
  }
  faded(context, settled, () => {
    for (const [stroke, width] of /** @type {const} */ ([
      [INK.soot, 0.11],
      ["#ffd9a0", 0.05],
    ])) {
      if (shown.length > 1 && !shown.some(({ isTag }) => isTag)) {
        line(context, [marks[0].at, marks[1].at], { stroke, width: size * width });
      }
    }
    for (const mark of shown.toSorted((one, other) => Number(one.isTag) - Number(other.isTag))) {
      const { card, at, rect, isTag, player } = mark;
      const owner = player === view.near.seat ? view.near : view.far;
      if (isTag && !small) facing(context, around(at, 0), turned, () => lostTag(context, at, card, owner));
      if (isTag) continue;
      facing(context, rect, turned, () => burntCard(context, rect, card));
      // The name stands on the side away from the other piece.
      const isUpper = marks.some((other) => other.at.y > at.y);
      const foot = { x: at.x, y: at.y + (isUpper ? -1 : 1) * (rect.height / 2 + 6) };
      if (!small) facing(context, around(foot, 0), turned, () => nameTag(context, foot, size * 1.15, owner));
    }
  });
  const lasting = shown.length > 1 && !shown.some(({ isTag }) => isTag) ? 1 : 1 - settled;
  const burst = eased(share, MEETING, MEETING + 0.12) * (1 - settled) * 3 + lasting;
  if (burst) spark(context, { ...meeting, scale: (burst * size) / 100, turn: share * 2 });
};

/** The story's clashes, and fainter marks of this board's earlier losses. @type {(context: Context, moment: Moment, seat: Seat) => void} */
export const paintClashes = (context, moment, seat) => {
  const { view } = moment;
  const earlier = view.story.filter(({ kind, isEarlier }) => kind === "clash" && isEarlier);
  for (const piece of earlier.flatMap(({ pieces }) => pieces)) {
    if (piece.board !== seat.seat || isCrowded(view, seat, piece)) continue;
    const cell = rectOf(seat.cells, piece.cell);
    const mark = inset(pieceIn(cell), cell.width * 0.08);
    faded(context, 0.55, () => facing(context, mark, !!seat.place.turned, () => burntCard(context, mark, piece.card)));
  }
  for (const step of recentClashes(view)) paintClash(context, moment, seat, step);
};
