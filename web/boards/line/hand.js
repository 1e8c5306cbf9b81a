// A player's name, hand and deck.
import { say, sayCount } from "../../ui/words.js";
import { box, eased, faded, inset, label, middle, placed } from "../drawing.js";
import { around, cardBack, cardFace, facing, fitted, INK, ORIGIN, suitOf, widthOf } from "./art.js";
import { tween } from "./circuit.js";
import { hasVerdict } from "./finale.js";
import { paintBadge } from "./marks.js";

/** @import { Touch } from "../types.js" */
/** @import { Moment, Seat } from "./circuit.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** @type {(context: Context, moment: Moment, seat: Seat) => void} */
const paintName = (context, { view }, { seat, name, board, place }) => {
  const area = place.name;
  if (!area || (place.small && hasVerdict(view))) return; // The verdict takes its place.
  const { y } = middle(area);
  const left = board?.distance && !view.revealed ? sayCount(board.distance, "1 to go", "{count} to go") : "";
  const isDue = view.openTable && view.mover === seat;
  facing(context, area, Boolean(place.turned), () => {
    if (isDue) box(context, around(middle(area), area.width + 16, 38), 19, { fill: suitOf(seat).light });
    const width = area.width - widthOf(context, left, 25) - 16;
    fitted(context, name, { x: area.x + 3, y, width }, 31, isDue ? INK.soot : suitOf(seat).light, "left");
    label(context, left, { x: area.x + area.width - 3, y }, 25, isDue ? INK.soot : INK.chalk, "right");
  });
};

/** @type {(context: Context, moment: Moment, seat: Seat, touch: Touch) => void} */
const paintDeck = (context, { view }, { seat, deck, place }, touch) => {
  const pile = inset(place.slots[3], place.slots[3].width * 0.05);
  const { x, y } = middle(pile);
  const unit = pile.width / 100;
  const drawable = touch.legal.some(({ kind }) => kind === "draw");
  if (view.held && view.mover === seat) {
    box(context, inset(pile, -8 * unit), 20 * unit, { fill: INK.wire });
    return cardFace(context, pile, view.held, view.twins[view.held]);
  }
  if (!deck) box(context, pile, 12 * unit, { stroke: INK.chalk, width: 2, dash: [8, 8] });
  for (const depth of [8, 4, 0].slice(Math.max(0, 3 - deck))) {
    cardBack(context, { ...pile, x: pile.x + depth * unit, y: pile.y + depth * unit }, seat);
  }
  if (deck) box(context, inset(pile, 12 * unit), 8 * unit, { fill: suitOf(seat).ink });
  label(context, String(deck), { x, y: y - (drawable ? 20 : 0) }, place.small ? 25 : 42, "#fff");
  if (!drawable) return;
  box(context, around({ x, y: y + 29 }, 96, 38), 19, { fill: "#fff" });
  fitted(context, say("Draw"), { x, y: y + 29, width: 84 }, 28, INK.shade);
};

/** `touch` is what the player is doing on this side. @type {(context: Context, moment: Moment, seat: Seat, touch: Touch) => void} */
export const paintHand = (context, moment, seat, touch) => {
  const { view, progress } = moment;
  const { hand, place } = seat;
  const turned = Boolean(place.turned);
  const draw = view.story.find(({ kind, endsNow, seat: by }) => kind === "drew" && endsNow && by === seat.seat);
  paintName(context, moment, seat);
  facing(context, place.slots[3], turned, () => paintDeck(context, moment, seat, touch));
  for (const slot of place.slots.slice(hand.length, 3)) {
    box(context, inset(slot, slot.width * 0.07), slot.width * suitOf(seat.seat).corner, { fill: "#ffffff0f" });
  }
  for (const [index, card] of hand.entries()) {
    const name = `hand-${index}`;
    const isChosen = touch.selected === name;
    const isReady = !touch.selected && !view.held && touch.legal.some(({ origin, kind }) => !origin && kind === "play");
    const isLit = isChosen || (isReady && !index) || touch.legal.some(({ target }) => target === name);
    const isNew = draw && index >= hand.length - draw.count;
    const arrived = isNew ? eased(progress.ofEnd(draw), index * 0.12, 0.6 + index * 0.12) : 1;
    const slot = tween(place.slots[3], place.slots[index], arrived);
    const rect = around({ x: 0, y: isChosen ? -10 : 0 }, slot.width * 0.91, slot.height * 0.93);
    const fan = place.small ? 0 : (index - (hand.length - 1) / 2) * 0.035;
    placed(context, { ...middle(slot), turn: fan + (turned ? Math.PI : 0) }, () => {
      if (isLit) box(context, inset(rect, -8), rect.width * suitOf(seat.seat).corner + 8, { fill: INK.wire });
      if (card === "?" || arrived < 0.6) return cardBack(context, around(ORIGIN, rect.width, rect.height), seat.seat);
      const twin = place.small ? "" : view.twins[card];
      faded(context, isChosen && touch.drag ? 0.4 : 1, () => cardFace(context, rect, card, twin));
      // For Replace the cell is given and the card is the choice, so the card wears the mark.
      const isReplacing = touch.legal.some(({ target }) => target === name);
      for (const mark of isReplacing ? Object.values(view.marks[card] ?? {}) : []) {
        paintBadge(context, mark, { x: rect.width * 0.4, y: -rect.height * 0.42, scale: 1.5 });
      }
    });
  }
};
