// Who is who, and whose turn it is.
import { fill, part, render } from "../../ui/dom.js";

/** @type {(list: HTMLElement, snapshot: import("../../app.js").Snapshot) => void} */
const fillList = (list, { players }) => {
  for (const [index, { seat, label, name, toAct }] of players.entries()) {
    const item = /** @type {HTMLElement} */ (list.children[index] ?? list.appendChild(render("player")));
    fill(item, { name: name || label, seat: name ? label : "" });
    item.dataset.seat = seat;
    item.ariaCurrent = toAct ? "true" : null;
  }
};

/** @type {import("./parts.js").Part} */
export const showPlayers = (screen) =>
  screen.onSnapshot((snapshot) => fillList(part(screen.root, "players"), snapshot));
