// Don't Break the Line on the canvas, and what a tap on it means.
import { untouched } from "../canvas.js";
import { box, eased, faded, middle, suggest, tintOf } from "../drawing.js";
import { stamp } from "../stamps.js";
import { meaningOf } from "../tapping.js";
import { around, blueprint, cardFace, facing, INK } from "./art.js";
import { paintCells, paintCircuit, paintHeaders, rectOf, tween } from "./circuit.js";
import { paintBeams, paintClashes } from "./clashes.js";
import { paintFinale } from "./finale.js";
import { asSeated, cellsOf, layout, planOf } from "./geometry.js";
import { paintHand } from "./hand.js";
import { FACE, hazardFace, hazardPicture } from "./hazards.js";
import { paintDangers, paintMarks } from "./marks.js";
import { sound } from "./sounds.js";
import { paintStrip } from "./strip.js";
import { paintTags } from "./tags.js";
import { duration, Progress } from "./timing.js";
import { paintAlarm, paintBoardBack, paintSwapNotice, paintTraces } from "./traces.js";

/** @import { Painter, Scene, Touch } from "../types.js" */
/** @import { LineBoard, LineView as View } from "../../engine/protocol.js" */
/** @import { Moment, Seat } from "./circuit.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** @type {LineBoard} */
const UNSEEN = { pieces: {}, walls: [], faceDown: [], wire: {}, wireBefore: {}, distance: 0 };

/** The home screen paints the pictures that version 1 saved, which have no story and no names. @type {(view: View) => View} */
const completed = (view) =>
  view.story
    ? view
    : { ...view, story: [], twins: {}, near: { ...view.near, name: "" }, far: { ...view.far, name: "" } };

/** The two boards on their way to each other's places. One that is now out of sight travels face down.
 * @type {(context: Context, moment: Moment, seats: Seat[]) => void} */
const paintSwapping = (context, moment, seats) => {
  const share = (1 - Math.cos(Math.PI * Math.max(0, moment.progress.of("swap")))) / 2;
  const isHidden = !seats[1].board;
  for (const [at, seat] of [...seats.entries()].reverse()) {
    const board = tween(seats[1 - at].place.board, seat.place.board, share);
    const place = { ...seat.place, board, small: board.width < 400 };
    const moving = { ...seat, place, cells: cellsOf(moment.view, place, 0) };
    faded(context, isHidden ? Math.min(1, 5 * (at ? 1 - share : share)) : 1, () => {
      if (!seat.board) return paintBoardBack(context, board);
      paintCells(context, moving, moment.view.rows);
      paintCircuit(context, moment, moving, seat.board);
    });
  }
};

/** Turn a hazard over, on the half of the board that it does not act on. @type {(context: Context, moment: Moment, seats: Seat[]) => void} */
const paintFlip = (context, { view, progress }, seats) => {
  const share = progress.of("flip");
  const step = view.story.find(({ hazard, beginsNow }) => hazard && beginsNow);
  if (!step?.hazard || share >= 1) return;
  const { hazard } = step;
  const { cells, place } = (view.openTable && seats.find(({ seat }) => seat === step.seat)) || seats[0];
  const cell = rectOf(cells, hazard.cell);
  const { board } = place;
  const isLow = middle(cell).y > middle(board).y;
  const at = { x: middle(board).x, y: board.y + (isLow ? FACE.height / 2 : board.height - FACE.height / 2) };
  if (hazard.result !== "swapped" || view.far.board) paintAlarm(context, cell, share);
  const turned = Math.min(eased(share, 0, 0.12), 1 - eased(share, 0.94, 1));
  facing(context, around(at, 0), Boolean(place.turned), () => hazardFace(context, at, hazard, turned));
};

/** @type {(context: Context, moment: Moment, seats: Seat[], scene: Scene<View>) => void} */
const paintBoards = (context, moment, seats, { touch, age, dangers = [], isExercise }) => {
  const { view, progress } = moment;
  if (progress.of("swap") < 1) return paintSwapping(context, moment, seats);
  const hasSwapped = view.story.some(({ hazard }) => hazard?.result === "swapped");
  const [active, other] = seats[0].seat === view.active ? seats : seats.toReversed();
  for (const seat of seats.filter(({ board, place }) => board || !place.small)) {
    // The story makes way for a player who has begun to move, and for a question.
    const isAsked = isExercise && touch.legal.length > 0 && age === Infinity;
    const strength = isAsked || (seat === active && touch.selected) ? 0.15 : 1;
    paintCells(context, seat, view.rows);
    faded(context, strength, () => paintBeams(context, moment, seat));
    paintCircuit(context, moment, seat, seat.board ?? { ...UNSEEN, faceDown: view.spots });
    faded(context, strength, () => {
      paintTraces(context, moment, seat);
      paintClashes(context, moment, seat);
    });
    if (hasSwapped && !seat.place.small) paintSwapNotice(context, seat);
    paintDangers(context, seat, dangers, view.openTable || seat === active);
  }
  const marked = isExercise && !touch.selected ? { ...view, marks: {} } : view;
  if (progress.of("clash") === 1) paintMarks(context, marked, active, other, touch);
  if (!view.openTable && !view.revealed) paintTags(context, moment, seats[0], seats[1]);
};

/** @type {(context: Context, view: View, seat: Seat, touch: Touch) => void} */
const paintCarried = (context, { twins }, { hand, place }, { drag, selected }) => {
  const card = selected && hand[Number(selected.slice(-1))];
  if (!drag || !card) return;
  const rect = around(drag, 90, 110);
  facing(context, rect, Boolean(place.turned), () => cardFace(context, rect, card, twins[card]));
};

/** @type {Painter<View>} */
const painter = {
  layout,

  paint(context, scene) {
    const { layout, touch, appearance, age } = scene;
    const view = asSeated(completed(scene.view), appearance);
    const plan = planOf(view, layout, appearance);
    const moment = { view, progress: new Progress(completed(scene.view), age) };
    const seats = /** @type {const} */ (["near", "far"]).map((side) => ({
      ...view[side],
      place: plan[side],
      cells: cellsOf(view, plan[side], view[side].hand.length),
    }));
    /** @type {(seat: string | null) => Seat} */
    const seatOf = (seat) => seats[Number(seat === view.far.seat)];

    const all = { x: 0, y: 0, width: plan.width, height: plan.height };
    stamp(context, `blueprint ${plan.width}`, all, (own) => blueprint(own, all));
    for (const panel of plan.panels) box(context, panel, 0, { fill: INK.shade });
    for (const strip of plan.strips) paintStrip(context, moment, strip);
    for (const seat of seats) paintHand(context, moment, seat, seat.seat === view.active ? touch : untouched());
    paintBoards(context, moment, seats, scene);
    for (const seat of seats) if (appearance.coordinates && !seat.place.small) paintHeaders(context, seat, view.rows);
    for (const seat of seats) paintFinale(context, moment, seat);
    // In a review the side to act may be the far one.
    const { cells } = seatOf(view.mover);
    for (const gesture of touch.suggestion) {
      for (const name of [gesture.origin, gesture.target]) {
        if (name && cells.has(name)) suggest(context, rectOf(cells, name), tintOf(gesture));
      }
    }
    paintCarried(context, view, seatOf(view.active), touch);
    paintFlip(context, moment, seats);
  },

  duration,

  nearSeat: (view, appearance) => asSeated(view, appearance).near.seat,

  isRoutine: ({ isRoutine }) => isRoutine,

  emblem: hazardPicture,

  sound,

  tap: (cell, _view, touch) => meaningOf(cell, touch),
};

export { painter as line };
