// What a tap means on any board. The engine lists the gestures, so no rule and no notation is needed here.

/** @import { Intention, Touch } from "./types.js" */

/** Play, pick up or put down if a gesture allows it, and otherwise ask the engine why not.
 * @type {(cell: string, touch: Touch) => Intention} */
export const meaningOf = (cell, { legal, selected }) => {
  if (cell === selected) return { select: null };
  const gesture = legal.find(({ origin, target }) => target === cell && (origin === selected || origin === null));
  if (gesture) return { action: gesture.action };
  if (legal.some(({ origin }) => origin === cell)) return { select: cell };
  return { explain: { origin: selected, target: cell } };
};
