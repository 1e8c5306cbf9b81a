// What is known of the other board, as tags on the top edges of the viewer's own cells.
import { box, eased, inset, middle } from "../drawing.js";
import { around, cardFace, fitted, suitOf } from "./art.js";
import { pieceIn, rectOf, tween } from "./circuit.js";
import { hazardPicture } from "./hazards.js";

/** @import { Rect } from "../types.js" */
/** @import { Moment, Seat } from "./circuit.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const LANDED = 0.9; // The share of a play after which its card has become a tag.

/** @type {(cell: Rect) => Rect} */
const tagIn = ({ x, y, width }) => ({ x: x + width - 66, y: y - 2, width: 64, height: 27 });

/** @type {(context: Context, tag: Rect, card: string, twin: string | undefined, isNew: boolean) => void} */
const paintTag = (context, tag, card, twin, isNew) => {
  const { ink, light, corner } = suitOf(card);
  box(context, tag, tag.height * corner * 2.4, { fill: ink, stroke: isNew ? "#fff" : light, width: isNew ? 5 : 2 });
  fitted(context, twin ? `${card}=${twin}` : card, { ...middle(tag), width: tag.width - 8 }, tag.height * 0.84, "#fff");
};

/** A card that has just been played flies to its cell, and its tag stays lit.
 * @type {(context: Context, moment: Moment, near: Seat, far: Seat) => void} */
export const paintTags = (context, { view, progress }, near, far) => {
  const known = { ...(far.board?.pieces ?? view.heard) };
  const recent = view.story.filter(({ isEarlier }) => !isEarlier);
  const theirs = recent.flatMap((step) =>
    step.pieces.filter(({ board }) => board === far.seat).map((piece) => ({ ...piece, step })),
  );
  for (const { cell, card, step } of theirs) {
    const isGoing = step.kind === "clash" || step.hazard?.result === "walled";
    if (isGoing && progress.ofEnd(step) < 0) known[cell] = card;
    else if (step.hazard?.result === "walled") {
      hazardPicture(context, around(middle(tagIn(rectOf(near.cells, cell))), 40), "wall");
    }
  }
  for (const [name, card] of Object.entries(known)) {
    const cell = rectOf(near.cells, name);
    const steps = theirs.filter((piece) => piece.cell === name).map(({ step }) => step);
    const tag = steps.length ? inset(tagIn(cell), -4) : tagIn(cell);
    const share = Math.min(1, ...steps.filter(({ kind }) => kind === "placed").map((step) => progress.ofEnd(step)));
    if (share >= LANDED) paintTag(context, tag, card, view.twins[card], steps.length > 0);
    else {
      const arriving = tween(far.place.slots[0], inset(pieceIn(cell), -8), eased(share, 0, 0.35));
      const shrinking = tween(arriving, around(middle(tag), 34, 40), eased(share, 0.75, LANDED));
      cardFace(context, shrinking, card, view.twins[card]);
    }
  }
};
