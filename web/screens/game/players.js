// Who is who, and whose turn it is.
import { fill, render, titled } from "../../ui/dom.js";

/** @type {(list: HTMLElement, snapshot: import("../../app.js").Snapshot) => void} */
export const showPlayers = (list, { players, save }) => {
  const alone = players.filter(({ sitter }) => sitter === "person").length === 1;
  for (const [index, { seat, name, sitter, toAct }] of players.entries()) {
    const item = /** @type {HTMLElement} */ (list.children[index] ?? list.appendChild(render("player")));
    const level = sitter === "computer" && save?.seating.level;
    const shown = level ? `Level ${level}` : name || (alone && sitter === "person" ? "You" : "");
    fill(item, { name: shown || titled(seat), seat: shown ? titled(seat) : "" });
    item.dataset.seat = seat;
    item.ariaCurrent = toAct ? "true" : null;
  }
};
