// Where everything lies in the picture of Don't Break the Line.

/** @import { Appearance, Layout, Rect } from "../types.js" */
/** @import { LineView as View } from "../../engine/protocol.js" */
/**
 * @typedef {object} Place one player's side of the picture
 * @property {Rect} board
 * @property {Rect[]} slots three for the hand, and one for the deck
 * @property {Rect} [name]
 * @property {boolean} [turned] whether it faces the top edge
 * @property {boolean} [small] whether it is only there to be glanced at
 */
/**
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} height
 * @property {Place} near
 * @property {Place} far
 * @property {Rect[]} panels the darker parts
 * @property {(Rect & { turned?: boolean })[]} strips where the story is told
 */

const HEADERS = 44;
const EDGE = 14;
const CARD = { width: 114, height: 142 };
const HAND = CARD.height + 22 + EDGE;
const COLUMN = 276;
const BAND = 276;
const NAME = 44;
const STRIP = 170;

/** @type {(x: number, y: number, width: number, height: number) => Rect} */
const rect = (x, y, width, height) => ({ x, y, width, height });

/** @type {(view: View) => { width: number, height: number }} */
const boardSize = ({ rows }) => {
  const width = rows[0].length > rows.length ? 588 : 520;
  return { width, height: (width * rows.length) / rows[0].length };
};

/** The hand from one end of a row, and the deck at the other. @type {(row: Rect, width: number, gap: number) => Rect[]} */
const slotsIn = ({ x, y, width: length, height }, width, gap) =>
  [0, width + gap, 2 * (width + gap), length - width].map((along) => rect(x + along, y, width, height));

/** A board with its headers, and the hand under it. @type {(view: View, x: number, y: number) => Place} */
const seatAt = (view, x, y) => {
  const board = { x: x + HEADERS, y: y + HEADERS, ...boardSize(view) };
  return { board, slots: slotsIn(rect(board.x, board.y + board.height + 22, board.width, CARD.height), CARD.width, 8) };
};

/** The viewer's side is large. The other side and the story stand beside it, or above it. @type {(view: View) => Plan[]} */
const privatePlans = (view) => {
  const size = boardSize(view);
  const [width, height] = [HEADERS + size.width + EDGE, HEADERS + size.height + HAND];
  const shape = size.height / size.width;
  const isShown = Boolean(view.far.board);

  const [left, inner] = [width + EDGE, COLUMN - 2 * EDGE];
  const under = 126 + (isShown ? inner * shape + EDGE : 0);
  const wide = {
    width: width + COLUMN,
    height,
    near: seatAt(view, 0, 0),
    far: {
      board: rect(left, 126, inner, inner * shape),
      slots: slotsIn(rect(left, 50, inner, 64), 52, 5),
      name: rect(left, 6, inner, NAME),
      small: true,
    },
    panels: [rect(width, 0, COLUMN, height)],
    strips: [rect(left, under, inner, height - EDGE - under)],
  };

  const side = BAND - 2 * EDGE;
  const room = width - 2 * EDGE - (isShown ? side + EDGE : 0);
  const top = isShown ? 106 : 82;
  const tall = {
    width,
    height: height + BAND,
    near: seatAt(view, 0, BAND),
    far: {
      board: rect(width - EDGE - side, EDGE, side, side * shape),
      slots: slotsIn(isShown ? rect(EDGE, 46, 220, 52) : rect(width - EDGE - 236, 12, 236, 60), isShown ? 44 : 50, 5),
      name: isShown ? rect(EDGE, 3, room, NAME) : rect(EDGE, 20, room - 250, NAME),
      small: true,
    },
    panels: [rect(0, 0, width, BAND)],
    strips: [rect(EDGE, top, room, BAND - EDGE - top)],
  };
  return [wide, tall];
};

/** Two equal sides. With the device flat between the players, each has a hand and a story at their own edge.
 * @type {(view: View, tabletop: boolean) => Plan[]} */
const openPlans = (view, tabletop) => {
  const size = boardSize(view);
  const [width, height] = [HEADERS + size.width + EDGE, HEADERS + size.height + EDGE];

  const top = tabletop ? STRIP + NAME : STRIP;
  const foot = top + HEADERS + size.height + 22;
  /** @type {(x: number) => Place} */
  const upright = (x) => ({ ...seatAt(view, x, top), name: rect(x + HEADERS, foot + CARD.height, size.width, NAME) });
  const across = {
    board: seatAt(view, width, top).board,
    slots: slotsIn(rect(width + HEADERS, NAME + 8, size.width, CARD.height), CARD.width, 8).reverse(),
    name: rect(width + HEADERS, 6, size.width, NAME),
    turned: true,
  };
  const whole = foot + CARD.height + NAME + 6;
  const panels = tabletop
    ? [rect(0, 0, width, top), rect(width, foot, width, whole - foot)]
    : [rect(0, 0, 2 * width, top)];
  const told = panels.map(({ x, y, width, height }) => rect(x + EDGE, y + EDGE, width - 2 * EDGE, height - 2 * EDGE));
  const wide = {
    width: 2 * width,
    height: whole,
    near: upright(0),
    far: tabletop ? across : upright(width),
    panels,
    strips: told.map((area, index) => ({ ...area, turned: tabletop && index === 0 })),
  };

  const [left, inner] = [width + EDGE, COLUMN - 2 * EDGE];
  const block = 2 * CARD.height + NAME + 2 * EDGE;
  /** @type {(y: number) => Rect[]} */
  const square = (y) =>
    [0, 1, 2, 3].map((at) => ({ x: left + (at % 2) * (inner - CARD.width), y: y + (at >> 1) * 150, ...CARD }));
  const between = rect(left, block + EDGE, inner, 2 * (height - block - EDGE));
  const half = (between.height - EDGE) / 2;
  const tall = {
    width: width + COLUMN,
    height: 2 * height,
    near: {
      board: seatAt(view, 0, height).board,
      slots: square(2 * height - block + EDGE),
      name: rect(left, 2 * height - NAME - 4, inner, NAME),
    },
    far: {
      board: seatAt(view, 0, 0).board,
      slots: tabletop ? square(NAME + 6).reverse() : square(NAME + 6),
      name: rect(left, 4, inner, NAME),
      turned: tabletop,
    },
    panels: [rect(width, 0, COLUMN, 2 * height)],
    strips: tabletop
      ? [
          { ...between, height: half, turned: true },
          { ...between, y: between.y + half + EDGE, height: half },
        ]
      : [between],
  };
  return [wide, tall];
};

/** On a phone, two large boards side by side have cells too small to tap, so the large place goes to whoever is to play.
 * @type {(view: View, appearance: Appearance) => View} */
export const asSeated = (view, { cramped }) => {
  if (!(view.openTable && cramped && view.rows.length > 4)) return view;
  const [near, far] = view.active === view.near.seat ? [view.near, view.far] : [view.far, view.near];
  return { ...view, near, far, openTable: false };
};

/** @type {(view: View, appearance: Appearance) => Plan[]} */
const plans = (view, { tabletop }) => (view.openTable ? openPlans(view, tabletop) : privatePlans(view));

/** @type {(view: View, layout: Layout, appearance: Appearance) => Plan} */
export const planOf = (view, layout, appearance) => {
  const [wide, tall] = plans(view, appearance);
  return layout.width === wide.width ? wide : tall;
};

/** A side's cells, hand and deck, by the names that the engine gives them.
 * @type {(view: View, place: Place, cards: number) => Map<string, Rect>} */
export const cellsOf = ({ rows }, { board, slots }, cards) => {
  const size = board.width / rows[0].length;
  const cells = new Map();
  for (const [row, names] of rows.entries()) {
    for (const [at, name] of names.entries())
      cells.set(name, rect(board.x + at * size, board.y + row * size, size, size));
  }
  for (let at = 0; at < cards; at++) cells.set(`hand-${at}`, slots[at]);
  return cells.set("deck", slots[3]);
};

/** @type {(view: View, aspect: number, appearance: Appearance) => Layout} */
export const layout = (given, aspect, appearance) => {
  const view = asSeated(given, appearance);
  /** @type {(plan: Plan) => number} */
  const scale = ({ width, height }) => Math.min(aspect / width, 1 / height);
  const [wide, tall] = plans(view, appearance);
  // At an open table, the tall plan puts each hand beside its player's bar, which is worth a little size.
  const plan = scale(tall) * (view.openTable && !appearance.tabletop ? 1.2 : 1) > scale(wide) ? tall : wide;
  const side = view.active === view.far.seat ? "far" : "near";
  return { width: plan.width, height: plan.height, cells: cellsOf(view, plan[side], view[side].hand.length) };
};
