// One board of Don't Break the Line, at any size: its cells, its pieces and the wire through them.
import { between, box, eased, faded, inset, label, line, middle, shape } from "../drawing.js";
import { around, bomb, bricks, cardFace, facing, hazardCard, INK, spark, start, within } from "./art.js";

/** @import { Rect } from "../types.js" */
/** @import { LineBoard, LineSide, LineView as View } from "../../engine/protocol.js" */
/** @import { Place } from "./geometry.js" */
/** @import { Progress } from "./timing.js" */
/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {Map<string, Rect>} Cells */
/** A player's side, with its place in the picture. @typedef {LineSide & { place: Place, cells: Cells }} Seat */
/** What all the parts of one picture share. @typedef {{ view: View, progress: Progress }} Moment */

export const FUSE = 0.3; // The share of the finale that passes before the bomb's fate is seen.

/** @type {(cells: Cells, name: string) => Rect} */
export const rectOf = (cells, name) => cells.get(name) ?? { x: 0, y: 0, width: 0, height: 0 };

/** @type {(cell: Rect) => Rect} */
export const pieceIn = (cell) => around(middle(cell), cell.width * 0.7, cell.width * 0.78);

/** @type {(from: Rect, to: Rect, share: number) => Rect} */
export const tween = (from, to, share) => ({
  ...between(from, to, share),
  width: from.width + (to.width - from.width) * share,
  height: from.height + (to.height - from.height) * share,
});

/** @type {(context: Context, seat: Seat, rows: string[][]) => void} */
export const paintCells = (context, { place: { board } }, rows) => {
  const size = board.width / rows[0].length;
  const across = rows.slice(1).map((_, at) => `M${board.x} ${board.y + (at + 1) * size}h${board.width}`);
  const down = rows[0].slice(1).map((_, at) => `M${board.x + (at + 1) * size} ${board.y}v${board.height}`);
  box(context, board, size * 0.06, { fill: "#164a8ae6", stroke: INK.chalk, width: size * 0.035 });
  shape(context, [...across, ...down].join(""), { stroke: "#bcd8ff70", width: Math.max(1.5, size * 0.018) });
};

/** @type {(context: Context, seat: Seat, rows: string[][]) => void} */
export const paintHeaders = (context, { cells, place: { board, turned = false } }, rows) => {
  /** @type {(text: string, x: number, y: number) => void} */
  const write = (text, x, y) =>
    facing(context, around({ x, y }, 0), turned, () => label(context, text, { x, y }, 27, INK.chalk));
  for (const name of rows[0]) write(name[0], middle(rectOf(cells, name)).x, board.y - 22);
  for (const [name] of rows) write(name.slice(1), board.x - 23, middle(rectOf(cells, name)).y);
};

/** @type {(context: Context, cells: Cells, wire: LineBoard["wire"], names: string[], colour: string) => void} */
const paintWire = (context, cells, wire, names, colour) => {
  const size = rectOf(cells, names[0]).width;
  const links = Object.entries(wire).map((link) => link.map((name) => middle(rectOf(cells, name))));
  const path = links.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("");
  shape(context, path, { stroke: `${colour}30`, width: size * 0.4 });
  shape(context, path, { stroke: "#2b2100", width: size * 0.22 });
  shape(context, path, { stroke: colour, width: size * 0.15 });
  if (names[names.length - 1] in wire) return;
  // The wire sparks at each loose end, on the side towards the bomb.
  const feeding = new Set(Object.values(wire));
  for (const name of [names[0], ...Object.keys(wire)].filter((cell) => !feeding.has(cell))) {
    const from = middle(rectOf(cells, name));
    const tip = { x: from.x + size * 0.46, y: from.y + size * 0.46 };
    line(context, [from, tip], { stroke: colour, width: size * 0.09 });
    spark(context, { ...tip, scale: size / 125 });
  }
};

/** Wind a board back to this moment of its last action: each piece with where it is, and the wall that has yet to fall.
 * @type {(moment: Moment, seat: Seat, board: LineBoard) => { pieces: Map<string, [string, Rect]>, falling: string }} */
const inMotion = ({ view, progress }, { seat, cells, place }, board) => {
  /** @type {(cell: string) => Rect} */
  const home = (cell) => pieceIn(rectOf(cells, cell));
  /** @type {Map<string, [string, Rect]>} */
  const pieces = new Map(Object.entries(board.pieces).map(([cell, card]) => [cell, [card, home(cell)]]));
  let falling = "";
  for (const step of [...view.story].reverse()) {
    const share = progress.ofEnd(step);
    const own = step.pieces.filter((piece) => piece.board === seat);
    if (share >= 1 || !own.length) continue;
    const [{ card, cell }, second] = own;
    const { result, cell: spot = "" } = step.hazard ?? {};
    const gone = eased(share, 0, 1);
    if (step.kind === "clash" && share < 0) {
      for (const piece of own) pieces.set(piece.cell, [piece.card, home(piece.cell)]);
    } else if (step.kind === "placed") {
      const from = place.small ? place.slots[0] : inset(home(cell), -home(cell).width * 0.3);
      pieces.set(cell, [card, tween(from, home(cell), gone)]);
    } else if (result === "moved") {
      pieces.set(cell, [card, tween(home(spot), home(cell), gone)]);
      if (second) pieces.set(spot, [second.card, tween(home(cell), home(spot), gone)]);
    } else if (result === "replaced") {
      pieces.set(cell, share < 0 ? [second.card, home(cell)] : [card, tween(place.slots[1], home(cell), gone)]);
    } else if (result === "walled") {
      pieces.set(cell, [card, home(cell)]);
      falling = cell;
    }
  }
  return { pieces, falling };
};

/** All that stands on a board. @type {(context: Context, moment: Moment, seat: Seat, board: LineBoard) => void} */
export const paintCircuit = (context, moment, seat, board) => {
  const { view, progress } = moment;
  const { cells, place } = seat;
  const names = view.rows.flat();
  const { pieces, falling } = inMotion(moment, seat, board);
  const fate = progress.of("finale") > FUSE ? seat.bomb : "ticking";
  /** @type {(name: string, paint: (cell: Rect) => void) => void} */
  const prop = (name, paint) => facing(context, rectOf(cells, name), !!place.turned, () => paint(rectOf(cells, name)));
  /** @type {(cell: Rect) => void} */
  const wall = (cell) => within(context, cell, () => bricks(context));

  for (const name of board.faceDown) prop(name, (cell) => hazardCard(context, cell));
  for (const name of board.walls) if (name !== falling) prop(name, wall);
  const wire = progress.of("clash") < 0 ? board.wireBefore : board.wire;
  paintWire(context, cells, wire, names, fate === "defused" ? INK.safe : INK.wire);
  prop(names[0], (cell) => start(context, cell));
  // While its fate is being shown, the finale draws the bomb.
  if (fate === "ticking" || progress.of("finale") === 1)
    prop(names[names.length - 1], (cell) => bomb(context, cell, fate));
  for (const [card, rect] of pieces.values()) {
    facing(context, rect, !!place.turned, () => cardFace(context, rect, card, place.small ? "" : view.twins[card]));
  }
  const fallen = progress.of("effect");
  if (falling && fallen > 0) {
    const cell = rectOf(cells, falling);
    faded(context, Math.min(1, fallen * 3), () => wall(inset(cell, -cell.width * 0.6 * (1 - fallen) ** 2)));
  }
};
