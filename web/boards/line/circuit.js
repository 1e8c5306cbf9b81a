// One board of Don't Break the Line, at any size: its cells, its pieces and the wire through them.
import { between, box, eased, faded, inset, line, middle } from "../drawing.js";
import { bomb, cardFace, hazardCard, INK, spark, start, wall } from "./art.js";

/** @import { Rect } from "../types.js" */
/** @import { LineBoard, LineEvent } from "../../engine/protocol.js" */
/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {Map<string, Rect>} Cells */

export const LAND_END = 220;

/** @type {(cells: Cells, name: string | null) => Rect} */
export const rectOf = (cells, name) => cells.get(name ?? "") ?? { x: 0, y: 0, width: 0, height: 0 };

/** @type {(cell: Rect) => Rect} */
export const pieceIn = (cell) => inset(cell, cell.width * 0.15);

/** @type {(context: Context, cells: Cells, board: LineBoard, names: string[]) => void} */
const paintWire = (context, cells, board, names) => {
  const size = rectOf(cells, names[0]).width;
  for (const link of Object.entries(board.wire)) {
    const ends = link.map((name) => middle(rectOf(cells, name)));
    line(context, ends, { stroke: "#3a2c00", width: size * 0.2 });
    line(context, ends, { stroke: INK.wire, width: size * 0.13 });
  }
  if (names[names.length - 1] in board.wire) return;
  // The wire sparks at each loose end, on the side towards the bomb.
  const feeding = new Set(Object.values(board.wire));
  for (const name of Object.keys(board.wire).filter((cell) => !feeding.has(cell))) {
    const from = middle(rectOf(cells, name));
    const tip = { x: from.x + size * 0.4, y: from.y + size * 0.4 };
    line(context, [from, tip], { stroke: INK.wire, width: size * 0.08 });
    spark(context, { ...tip, scale: size / 130 });
  }
};

/** Return where a piece is drawn while it lands or moves.
 * @type {(cells: Cells, name: string, events: LineEvent[], age: number) => Rect} */
const pieceNow = (cells, name, events, age) => {
  const home = pieceIn(rectOf(cells, name));
  const share = eased(age, 0, LAND_END);
  const move = events.find(({ kind, cell, otherCell }) => kind === "moved" && [cell, otherCell].includes(name));
  if (move) {
    const from = pieceIn(rectOf(cells, move.cell === name ? move.otherCell : move.cell));
    return { ...home, ...between(from, home, share) };
  }
  const lands = events.some(({ kind, cell }) => ["placed", "replaced"].includes(kind) && cell === name);
  return lands ? inset(home, -home.width * 0.35 * (1 - share)) : home;
};

/**
 * @param {Context} context
 * @param {Cells} cells
 * @param {LineBoard} board
 * @param {{ rows: string[][], events: LineEvent[], age: number }} moment `events` are those of this board
 */
export const paintCircuit = (context, cells, board, { rows, events, age }) => {
  const names = rows.flat();
  const last = names[names.length - 1];
  for (const name of names) {
    const cell = rectOf(cells, name);
    box(context, cell, 0, { fill: "#ffffff0d", stroke: "#bcd8ff77", width: 2 });
  }
  for (const name of board.faceDown) hazardCard(context, rectOf(cells, name));
  for (const name of board.walls) wall(context, rectOf(cells, name));
  paintWire(context, cells, board, names);
  start(context, rectOf(cells, names[0]));
  bomb(context, rectOf(cells, last), last in board.wire);
  for (const [name, card] of Object.entries(board.pieces)) {
    faded(context, name in board.wire ? 1 : 0.85, () => cardFace(context, pieceNow(cells, name, events, age), card));
  }
};
