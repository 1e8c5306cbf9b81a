// What the story leaves on a board: the other board's cards, clashes, flipped hazards and a change of boards.
// Each of them ends as a still picture that says as much as its motion did.
import { say } from "../../ui/words.js";
import { between, box, disc, eased, faded, inset, line, middle } from "../drawing.js";
import { around, burntCard, cardFace, facing, fitted, INK, spark, suitOf, tape, widthOf } from "./art.js";
import { pieceIn, rectOf, tween } from "./circuit.js";
import { hazardPicture } from "./hazards.js";

/** @import { Point, Rect } from "../types.js" */
/** @import { LinePiece, LineStep as Step } from "../../engine/protocol.js" */
/** @import { Moment, Seat } from "./circuit.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const MEETING = 0.42; // The share of a clash at which the two pieces meet.

/** @type {(cell: Rect) => Rect} */
const tagIn = ({ x, y, width }) => ({ x: x + width - 68, y: y + 2, width: 66, height: 30 });

/** Tag each cell with the card that is known to stand there on the other board. The newest arrives, and is lit.
 * @type {(context: Context, moment: Moment, near: Seat, far: Seat) => void} */
export const paintTags = (context, { view, progress }, near, far) => {
  const known = { ...(far.board?.pieces ?? view.heard) };
  const recent = view.story.filter(({ isEarlier }) => !isEarlier);
  for (const step of recent.filter((each) => each.kind === "clash" && progress.ofEnd(each) < 0)) {
    for (const { board, cell, card } of step.pieces) if (board === far.seat) known[cell] = card;
  }
  for (const [name, card] of Object.entries(known)) {
    const cell = rectOf(near.cells, name);
    const step = recent.findLast(({ pieces }) =>
      pieces.some((piece) => piece.board === far.seat && piece.cell === name),
    );
    const share = step?.kind === "placed" ? progress.ofEnd(step) : 1;
    const tag = step ? inset(tagIn(cell), -4) : tagIn(cell);
    if (share < 0.9) {
      const arriving = tween(far.place.slots[0], inset(pieceIn(cell), -8), eased(share, 0, 0.35));
      cardFace(context, tween(arriving, around(middle(tag), 34, 40), eased(share, 0.75, 0.9)), card, view.twins[card]);
      continue;
    }
    const { ink, light, corner } = suitOf(card);
    box(context, tag, tag.height * corner * 2.4, { fill: ink, stroke: step ? "#fff" : light, width: step ? 5 : 2 });
    const text = view.twins[card] ? `${card}=${view.twins[card]}` : card;
    fitted(context, text, { ...middle(tag), width: tag.width - 8 }, tag.height * 0.78, "#fff");
  }
};

/** Light the row or column of each clash, under the pieces' marks. @type {(context: Context, moment: Moment, seat: Seat) => void} */
const paintBeams = (context, { view, progress }, { cells, place: { board, small } }) => {
  for (const step of view.story.filter(({ kind, isEarlier }) => kind === "clash" && !isEarlier)) {
    const [from, to] = step.pieces.map(({ cell }) => rectOf(cells, cell));
    const header = small ? 0 : 40;
    const column = { ...from, y: board.y - header, height: board.height + header };
    const row = { ...from, x: board.x - header, width: board.width + header };
    const beam = from === to ? from : from.x === to.x ? column : row;
    faded(context, eased(progress.ofEnd(step), 0, 0.15), () =>
      box(context, inset(beam, 2), 12, { fill: "#ff3b2438", stroke: INK.alarm, width: small ? 2 : 4 }),
    );
  }
};

/** @type {(context: Context, at: Point, width: number, seat: { name: string, seat: string }) => void} */
const nameTag = (context, at, width, { name, seat }) => {
  const tag = around(at, Math.min(width, widthOf(context, name, 23) + 18), 27);
  box(context, tag, 13, { fill: suitOf(seat).light, stroke: INK.soot, width: 2 });
  fitted(context, name, { ...at, width: tag.width - 10 }, 23, INK.soot);
};

/** Where a lost piece's mark lies. It moves aside for whatever else is in its cell.
 * @type {(moment: Moment, seat: Seat, step: Step, piece: LinePiece) => Rect} */
const markOf = ({ view }, { seat, board, cells }, step, piece) => {
  const cell = rectOf(cells, piece.cell);
  const { x, y, width } = cell;
  const lost = view.story.flatMap(({ kind, isEarlier, pieces }) => (kind === "clash" && !isEarlier ? pieces : []));
  const isShared = !step.isEarlier && lost.some((each) => each.cell === piece.cell && each.board !== piece.board);
  const isTaken = board && (piece.cell in board.pieces || [...board.walls, ...board.faceDown].includes(piece.cell));
  if (!isShared && !isTaken) return pieceIn(cell);
  const [right, down] = isShared && piece.board === seat ? [0.26, 0.68] : [0.78, 0.26];
  return around({ x: x + width * right, y: y + width * down }, width * 0.5, width * 0.56);
};

/** Two pieces run at each other, burst, and leave their marks. @type {(context: Context, moment: Moment, seat: Seat, step: Step) => void} */
const paintClash = (context, moment, seat, step) => {
  const { view, progress } = moment;
  const share = progress.ofEnd(step);
  const turned = Boolean(seat.place.turned);
  const marks = step.pieces.map((piece) => markOf(moment, seat, step, piece));
  const ends = marks.map(middle);
  const meeting = between(ends[0], ends[1], 0.5);
  const size = rectOf(seat.cells, step.pieces[0].cell).width;
  if (share < 0) return;
  if (share < MEETING) {
    for (const [at, { card }] of step.pieces.entries()) {
      const rect = around(between(ends[at], meeting, (share / MEETING) ** 4), size * 0.7, size * 0.78);
      facing(context, rect, turned, () => cardFace(context, rect, card, view.twins[card]));
    }
    return;
  }
  const settled = eased(share, MEETING + 0.2, 1);
  faded(context, settled, () => {
    line(context, ends, { stroke: INK.soot, width: size * 0.13 });
    line(context, ends, { stroke: INK.alarm, width: size * 0.07 });
    for (const [at, { card }] of step.pieces.entries()) {
      facing(context, marks[at], turned, () => burntCard(context, marks[at], card));
    }
  });
  const isClose = Math.hypot(ends[0].x - ends[1].x, ends[0].y - ends[1].y) < size * 0.9;
  const burst = eased(share, MEETING, MEETING + 0.12) * (1 - settled) * 3 + (isClose ? 0.6 : 1);
  spark(context, { ...meeting, scale: (burst * size) / 100, turn: share * 2 });
  if (seat.place.small) return;
  for (const [at, { player }] of step.pieces.entries()) {
    const { x, y } = ends[at];
    // Each name stands on the side away from the other piece.
    const isUpper = y < ends[1 - at].y;
    const foot = { x, y: y + (isUpper ? -1 : 1) * (marks[at].height / 2 + 5) };
    const owner = player === view.near.seat ? view.near : view.far;
    faded(context, settled, () =>
      facing(context, around(foot, 0), turned, () => nameTag(context, foot, size * 1.15, owner)),
    );
  }
};

/** @type {(context: Context, moment: Moment, seat: Seat) => void} */
export const paintTraces = (context, moment, seat) => {
  const { view, progress } = moment;
  paintBeams(context, moment, seat);
  for (const step of view.story) {
    if (step.kind === "clash" && !step.isEarlier) paintClash(context, moment, seat, step);
    else if (step.kind === "clash") {
      for (const piece of step.pieces.filter(({ board }) => board === seat.seat)) {
        const mark = markOf(moment, seat, step, piece);
        if (seat.board?.pieces[piece.cell]) continue;
        faded(context, 0.5, () =>
          facing(context, mark, Boolean(seat.place.turned), () =>
            burntCard(context, inset(mark, mark.width * 0.1), piece.card),
          ),
        );
      }
    } else if (step.hazard?.board === seat.seat && progress.ofStart(step) > 0) {
      const { x, y, width } = rectOf(seat.cells, step.hazard.cell);
      const badge = around({ x: x + width * 0.13, y: y + width * 0.87 }, width * 0.38);
      const { id } = step.hazard;
      facing(context, badge, Boolean(seat.place.turned), () => hazardPicture(context, badge, id));
    } else if (step.kind === "placed" && !step.isEarlier && (view.openTable || seat.place.small)) {
      const [{ board, cell, card }] = step.pieces;
      const rect = pieceIn(rectOf(seat.cells, cell));
      if (board !== seat.seat || seat.board?.pieces[cell] !== card || progress.ofEnd(step) < 1) continue;
      box(context, inset(rect, -rect.width * 0.1), rect.width * 0.2, { stroke: "#fff", width: rect.width * 0.07 });
    }
  }
};

/** Frame a board that has changed hands, and say so across its foot. @type {(context: Context, seat: Seat) => void} */
export const paintSwapNotice = (context, { place: { board, turned = false } }) =>
  facing(context, board, turned, () => {
    const at = { x: middle(board).x, y: board.y + board.height + 8 };
    box(context, inset(board, -3), 8, { stroke: INK.wire, width: 9 });
    tape(context, around(at, board.width + 14, 40), 10, 14);
    box(context, around(at, 372, 46), 12, { fill: INK.wire, stroke: INK.soot, width: 3 });
    fitted(context, say("Boards swapped!"), { x: at.x + 24, y: at.y, width: 300 }, 34, INK.soot);
    hazardPicture(context, around({ x: at.x - 160, y: at.y }, 58), "swap-boards");
  });

/** Ring the cell on which a hazard is being flipped. @type {(context: Context, cell: Rect, share: number) => void} */
export const paintAlarm = (context, cell, share) => {
  const swell = (share * 4) % 1;
  faded(context, 1 - swell, () =>
    disc(context, middle(cell), cell.width * (0.45 + swell * 0.3), { stroke: INK.wire, width: 8 }),
  );
};
