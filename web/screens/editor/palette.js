// The editor's tools: a hand that moves pieces, each kind of piece, and an eraser. A piece can be dragged to the board.
import { choiceGroup } from "../../ui/choices.js";
import { say } from "../../ui/words.js";

/** @import { PieceChoice } from "../../engine/protocol.js" */

export const MOVE = "move";
export const ERASE = "erase";

/** @type {(label: HTMLElement, onDrop: (event: PointerEvent) => void) => void} */
const letDrag = (label, onDrop) => {
  const token = Object.assign(document.createElement("span"), { className: "token" });
  label.querySelector("span")?.prepend(token);
  label.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || !press.isPrimary) return;
    const dragging = new AbortController();
    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", then: (event: PointerEvent) => void) => void} */
    const on = (type, then) =>
      addEventListener(type, (event) => event.pointerId === press.pointerId && then(event), {
        signal: dragging.signal,
      });
    on("pointermove", ({ x, y }) => (token.style.translate = `${x - press.x}px ${y - press.y}px`));
    on("pointerup", onDrop);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) on(type, () => dragging.abort());
    dragging.signal.addEventListener("abort", () => (token.style.translate = ""));
  });
};

/** @type {(pieces: PieceChoice[], onDrop: (piece: string, event: PointerEvent) => void) => { root: HTMLElement, tool: () => string }} */
export const palette = (pieces, onDrop) => {
  const named = Object.fromEntries(pieces.map(({ name, label }) => [name, label]));
  const choices = { [MOVE]: say("Move"), ...named, [ERASE]: say("Remove") };
  const root = choiceGroup({ name: "tool", label: say("Pick a tool, then tap the board"), choices, value: MOVE });
  for (const { name, seat, isUnique } of pieces) {
    const label = /** @type {HTMLElement} */ (root.querySelector(`[value="${name}"]`)?.closest("label"));
    label.dataset.seat = seat;
    label.classList.toggle("unique", isUnique);
    letDrag(label, (event) => onDrop(name, event));
  }
  return { root, tool: () => /** @type {HTMLInputElement} */ (root.querySelector(":checked")).value };
};
