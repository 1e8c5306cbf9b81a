// Where everything lies in the picture of Don't Break the Line.

/** @import { Layout, Rect } from "../types.js" */
/** @import { LineView as View } from "../../engine/protocol.js" */

const BOARD_WIDTH = 520;
const HEADERS = 42;
const EDGE = 16;
const DIVIDER = 250;
const OPEN_DIVIDER = 420; // Once both boards are revealed, the far one gets more room.
const CARD = { width: 116, height: 150 };

/** Lay a board's cells out in a rectangle. @type {(view: View, area: Rect) => Map<string, Rect>} */
const cellsIn = ({ rows }, area) => {
  const size = area.width / rows[0].length;
  /** @type {(name: string, row: number, column: number) => [string, Rect]} */
  const cell = (name, row, column) => [
    name,
    { x: area.x + column * size, y: area.y + row * size, width: size, height: size },
  ];
  return new Map(rows.flatMap((names, row) => names.map((name, column) => cell(name, row, column))));
};

/** The divider, with the opponent's side on it, stands above the board in a tall space and beside it otherwise.
 * @type {(view: View, tall: boolean) => Record<"board" | "divider" | "farBoard" | "farHand" | "hand" | "all", Rect>} */
export const areas = ({ rows, revealed }, tall) => {
  const depth = revealed && !tall ? OPEN_DIVIDER : DIVIDER;
  const shape = rows.length / rows[0].length;
  const farSize = depth - 2 * EDGE;
  const board = { x: HEADERS, y: HEADERS + (tall ? depth : 0), width: BOARD_WIDTH, height: BOARD_WIDTH * shape };
  const hand = { x: board.x, y: board.y + board.height + EDGE + 6, width: BOARD_WIDTH, height: CARD.height };
  const nearWidth = board.x + board.width + EDGE;
  const all = { x: 0, y: 0, width: nearWidth + (tall ? 0 : depth), height: hand.y + hand.height + EDGE };
  const divider = tall ? { ...all, height: depth } : { ...all, x: nearWidth, width: depth };
  const farBoard = { x: all.width - depth + EDGE, y: tall ? EDGE : 220, width: farSize, height: farSize * shape };
  const farHand = { x: tall ? HEADERS : farBoard.x, y: 24, width: farSize, height: 170 };
  return { board, divider, farBoard, farHand, hand, all };
};

/** The opponent's cells, hand and deck, under the same names as the near ones. They cannot be tapped.
 * @type {(view: View, where: ReturnType<typeof areas>) => Map<string, Rect>} */
export const farCells = (view, { farBoard, farHand: { x, y } }) => {
  const cells = cellsIn(view, farBoard);
  for (const index of view.far.hand.keys()) {
    cells.set(`hand-${index}`, { x: x + index * 74, y: y + 42, width: 66, height: 84 });
  }
  return cells.set("deck", { x: x - 14, y: y + 130, width: 190, height: 54 });
};

/** @type {(layout: Layout) => boolean} */
export const isTall = (layout) => layout.width < HEADERS + BOARD_WIDTH + DIVIDER;

/** @type {(view: View, aspect: number) => Layout} */
export const layout = (view, aspect) => {
  /** @type {(tall: boolean) => number} */
  const scale = (tall) => Math.min(aspect / areas(view, tall).all.width, 1 / areas(view, tall).all.height);
  const { board, hand, all } = areas(view, scale(true) > scale(false));
  const cells = cellsIn(view, board);
  for (const index of view.near.hand.keys()) {
    cells.set(`hand-${index}`, { x: hand.x + index * (CARD.width + 10), y: hand.y, ...CARD });
  }
  cells.set("deck", { x: hand.x + hand.width - CARD.width, y: hand.y, ...CARD });
  return { width: all.width, height: all.height, cells };
};
