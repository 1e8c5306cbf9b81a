// Don't Break the Line on the canvas, and what a tap on it means.
import { say } from "../../ui/words.js";
import { box, cellOf, disc, eased, faded, inset, label, line, middle, suggest } from "../drawing.js";
import { stamp } from "../stamps.js";
import { meaningOf } from "../tapping.js";
import { blueprint, cardBack, cardFace, hazardFace, INK, suitOf } from "./art.js";
import { LAND_END, paintCircuit, pieceIn, rectOf } from "./circuit.js";
import { areas, farCells, isTall, layout } from "./geometry.js";

/** @import { Painter, Rect, Scene, Touch } from "../types.js" */
/** @import { Gesture, LineBoard, LineEvent, LineView as View } from "../../engine/protocol.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const HAZARD_END = 1700; // Long enough to read.
const CLASH_TIME = 800;

/** @type {(view: View, kind: string) => LineEvent[]} */
const announced = (view, kind) => view.events.filter((event) => event.kind === kind);

/** @type {(view: View) => number} */
const clashStart = (view) => (announced(view, "flipped").length ? HAZARD_END : LAND_END);

/** @type {(view: View, touch: Touch) => string | null} */
const chosenCard = (view, { selected }) => view.held ?? (selected && view.near.hand[Number(selected.slice(-1))]);

/** @type {(known: Partial<LineBoard>) => LineBoard} */
const boardWith = (known) => ({ pieces: {}, walls: [], faceDown: [], wire: {}, distance: 0, ...known });

/** @type {(view: View) => string[]} */
const captions = ({ near, far, heard, revealed }) => {
  if (revealed) {
    return [far, near].map(({ label = "", board }) =>
      say("{label}: {count} to go", { label, count: board?.distance ?? 0 }),
    );
  }
  if (far.board) return [say("{count} to go", { count: far.board.distance })];
  return [say(Object.keys(heard).length ? "Just announced" : "Out of sight")];
};

/** @type {(context: Context, scene: Scene<View>, where: ReturnType<typeof areas>, far: Map<string, Rect>) => void} */
const paintFarSide = (context, { view, age }, { divider, farBoard, farHand }, far) => {
  const { seat, label: name = "", board, hand, deck } = view.far; // A picture that version 1 saved has no label.
  box(context, divider, 0, { fill: INK.shade });
  label(context, name, { x: farHand.x, y: farHand.y + 10 }, 32, suitOf(seat).face, "left");
  for (const [index, card] of hand.entries()) {
    const rect = rectOf(far, `hand-${index}`);
    if (card === "?") cardBack(context, rect, seat);
    else cardFace(context, rect, card);
  }
  label(context, say("{count} in deck", { count: deck }), { x: farHand.x, y: farHand.y + 156 }, 26, INK.chalk, "left");
  const moment = { rows: view.rows, events: view.events.filter((event) => event.seat === seat), age };
  paintCircuit(context, far, board ?? boardWith({ pieces: view.heard }), moment);
  const top = farHand.x === farBoard.x ? farBoard.y + farBoard.height + 28 : farHand.y + 184;
  for (const [index, caption] of captions(view).entries()) {
    label(context, caption, { x: farHand.x, y: top + index * 28 }, 24, INK.wire, "left");
  }
};

/** @type {(context: Context, scene: Scene<View>) => void} */
const paintHand = (context, { view, layout, touch }) => {
  const { seat, hand, deck } = view.near;
  for (const [index, card] of hand.entries()) {
    const slot = cellOf(layout, `hand-${index}`);
    const chosen = touch.selected === `hand-${index}`;
    const rect = inset({ ...slot, y: slot.y - (chosen ? 10 : 0) }, 5);
    const offered = chosen || touch.legal.some(({ target }) => target === `hand-${index}`);
    if (offered) box(context, inset(rect, -7), rect.width * suitOf(seat).corner + 7, { fill: INK.wire });
    if (card === "?") cardBack(context, rect, seat);
    else faded(context, chosen && touch.drag ? 0.4 : 1, () => cardFace(context, rect, card));
  }
  const pile = inset(cellOf(layout, "deck"), 5);
  if (!deck) box(context, pile, 12, { stroke: INK.chalk, width: 2, dash: [8, 8] });
  if (deck > 1) cardBack(context, { ...pile, x: pile.x + 5, y: pile.y + 5 }, seat);
  if (deck) cardBack(context, pile, seat);
  const { x, y } = middle(pile);
  const drawable = touch.legal.some(({ kind }) => kind === "draw");
  label(context, String(deck), { x, y: y - (drawable ? 20 : 0) }, 42, deck ? "#10151c" : INK.chalk);
  if (drawable) {
    box(context, { x: x - 48, y: y + 10, width: 96, height: 38 }, 19, { fill: INK.shade });
    label(context, say("Draw"), { x, y: y + 29 }, 26, "#fff");
  }
};

/** Mark the open cells, and in their corners what is known of the other board.
 * @type {(context: Context, scene: Scene<View>) => void} */
const paintMarks = (context, { view, layout, touch, appearance }) => {
  for (const name of view.rows.flat()) {
    const [cell, ways] = [cellOf(layout, name), touch.legal.filter(({ target }) => target === name)];
    const action = ways.find(({ origin }) => origin === touch.selected)?.action;
    if (action) {
      const colour = action in touch.cautions ? INK.alarm : "#fff";
      box(context, inset(cell, 5), 10, { fill: touch.hover === name ? "#fff5" : "#fff2", stroke: colour, width: 6 });
      if (action in touch.cautions) label(context, "!", { x: cell.x + 20, y: cell.y + 26 }, 34, INK.alarm);
    } else if (ways.length && !touch.selected) {
      box(context, inset(cell, 7), 10, { stroke: "#ffffffb0", width: 3, dash: [7, 9] });
    }
  }
  for (const [name, theirs] of Object.entries(view.far.board?.pieces ?? view.heard)) {
    const cell = cellOf(layout, name);
    const at = { x: cell.x + cell.width - 19, y: cell.y + 19 };
    disc(context, at, 17, { fill: INK.shade, stroke: suitOf(theirs).back, width: 3 });
    label(context, theirs, at, theirs.length > 1 ? 18 : 23, suitOf(theirs).face);
  }
  if (!appearance.coordinates) return;
  for (const name of view.rows[0])
    label(context, name[0], { x: middle(cellOf(layout, name)).x, y: cellOf(layout, name).y - 20 }, 26, INK.chalk);
  for (const [name] of view.rows)
    label(context, name.slice(1), { x: 21, y: middle(cellOf(layout, name)).y }, 24, INK.chalk);
};

/** Clashing pieces stay, flash along their row or column, and then go.
 * @type {(context: Context, scene: Scene<View>, far: Map<string, Rect>) => void} */
const paintClashes = (context, { view, layout, age }, far) => {
  const share = (age - clashStart(view)) / CLASH_TIME;
  const clashes = announced(view, "clashed");
  if (share >= 1) return;
  const swapped = announced(view, "swapped").length > 0;
  for (const clash of clashes) {
    const cell = rectOf(layout.cells, clash.cell);
    for (const other of clashes.filter(({ value }) => value === clash.value)) {
      const ends = [middle(cell), middle(rectOf(layout.cells, other.cell))];
      if (share < 0 || (ends[0].x !== ends[1].x && ends[0].y !== ends[1].y)) continue;
      faded(context, 0.4 * Math.sin(share * Math.PI), () =>
        line(context, ends, { stroke: INK.alarm, width: cell.width * 0.9 }),
      );
    }
  }
  for (const { seat, cell, card } of clashes) {
    const cells = (seat === view.near.seat) !== swapped ? layout.cells : far;
    faded(context, 1 - eased(share, 0.6, 1), () => cardFace(context, pieceIn(rectOf(cells, cell)), card));
  }
};

/** In a review the side to act may be the far one.
 * @type {(context: Context, scene: Scene<View>, gesture: Gesture, far: Map<string, Rect>) => void} */
const paintSuggestion = (context, { view, layout }, { origin, target }, far) => {
  const cells = view.mover === view.far.seat ? far : layout.cells;
  for (const name of [origin, target]) {
    if (name && cells.has(name)) suggest(context, rectOf(cells, name));
  }
};

/** @type {Painter<View>} */
const painter = {
  layout,

  paint(context, scene) {
    const { view, layout, touch, age } = scene;
    const where = areas(view, isTall(layout));
    stamp(context, `blueprint ${where.all.width}`, where.all, (own) => blueprint(own, where.all));
    const far = farCells(view, where);
    paintFarSide(context, scene, where, far);
    const events = view.events.filter((event) => event.seat === view.near.seat);
    paintCircuit(context, layout.cells, view.near.board ?? boardWith({ faceDown: view.spots }), {
      rows: view.rows,
      events,
      age,
    });
    paintMarks(context, scene);
    paintHand(context, scene);
    if (view.held) cardFace(context, inset(cellOf(layout, "deck"), 2), view.held);
    paintClashes(context, scene, far);
    for (const gesture of touch.suggestion) paintSuggestion(context, scene, gesture, far);
    const carried = touch.drag && chosenCard(view, touch);
    if (touch.drag && carried)
      cardFace(context, { x: touch.drag.x - 45, y: touch.drag.y - 55, width: 90, height: 110 }, carried);
    const hazard = announced(view, "flipped")[0]?.hazard;
    if (hazard && age < HAZARD_END) hazardFace(context, middle(where.board), hazard, eased(age, 0, LAND_END));
  },

  duration: (view) => clashStart(view) + (announced(view, "clashed").length ? CLASH_TIME : 0),

  sound: (view) =>
    announced(view, "flipped").length ? "surprise" : announced(view, "clashed").length ? "hit" : "move",

  tap: (cell, _view, touch) => meaningOf(cell, touch),
};

export { painter as line };
