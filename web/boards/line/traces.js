// What the story leaves on a board besides its clashes: the last card, a flipped hazard, and a change of boards.
import { say } from "../../ui/words.js";
import { box, disc, faded, inset, middle } from "../drawing.js";
import { around, facing, fitted, INK, tape } from "./art.js";
import { pieceIn, rectOf } from "./circuit.js";
import { hazardPicture } from "./hazards.js";

/** @import { Rect } from "../types.js" */
/** @import { Moment, Seat } from "./circuit.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** @type {(context: Context, moment: Moment, seat: Seat) => void} */
export const paintTraces = (context, { view, progress }, { seat, board, cells, place }) => {
  for (const step of view.story.filter((each) => progress.ofStart(each) >= 1)) {
    const { hazard, kind, isEarlier, pieces } = step;
    if (hazard?.board === seat && hazard.id !== "wall") {
      const { x, y, width } = rectOf(cells, hazard.cell);
      const badge = around({ x: x + width * 0.1, y: y + width * 0.86 }, width * 0.36);
      facing(context, badge, Boolean(place.turned), () => hazardPicture(context, badge, hazard.id));
    } else if (kind === "placed" && !isEarlier && (view.openTable || place.small)) {
      const [piece] = pieces;
      if (piece.board !== seat || board?.pieces[piece.cell] !== piece.card) continue;
      const rect = pieceIn(rectOf(cells, piece.cell));
      box(context, inset(rect, -rect.width * 0.1), rect.width * 0.2, { stroke: "#fff", width: rect.width * 0.07 });
    }
  }
};

/** Frame a board that has changed hands, and say so across its foot. @type {(context: Context, seat: Seat) => void} */
export const paintSwapNotice = (context, { place: { board, turned = false } }) =>
  facing(context, board, turned, () => {
    const at = { x: middle(board).x, y: board.y + board.height + 10 };
    box(context, inset(board, -3), 8, { stroke: INK.wire, width: 9 });
    tape(context, around(at, board.width + 14, 28), 8, 14);
    box(context, around(at, 372, 38), 12, { fill: INK.wire, stroke: INK.soot, width: 3 });
    fitted(context, say("Boards swapped!"), { x: at.x + 24, y: at.y, width: 300 }, 32, INK.soot);
    hazardPicture(context, around({ x: at.x - 160, y: at.y }, 50), "swap-boards");
  });

/** A board that is going out of sight, face down. @type {(context: Context, board: Rect) => void} */
export const paintBoardBack = (context, board) => {
  tape(context, board, 12, board.width / 24);
  box(context, inset(board, board.width * 0.03), 8, { fill: INK.shade });
  hazardPicture(context, around(middle(board), board.width * 0.24), "swap-boards");
};

/** Ring the cell on which a hazard is being flipped. @type {(context: Context, cell: Rect, share: number) => void} */
export const paintAlarm = (context, cell, share) => {
  const swell = (share * 4) % 1;
  faded(context, 1 - swell ** 2, () =>
    disc(context, middle(cell), cell.width * (0.45 + swell * 0.3), { stroke: INK.wire, width: 8 }),
  );
};
