// Who is who, and whose turn it is.
import { fill, part, render, titled } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @type {(list: HTMLElement, snapshot: import("../../app.js").Snapshot) => void} */
const fillList = (list, { players, save }) => {
  const alone = players.filter(({ sitter }) => sitter === "person").length === 1;
  for (const [index, { seat, name, sitter, toAct }] of players.entries()) {
    const item = /** @type {HTMLElement} */ (list.children[index] ?? list.appendChild(render("player")));
    const level = sitter === "computer" && save?.seating.level;
    const shown = level ? say("Level {level}", { level }) : name || (alone && sitter === "person" ? "You" : "");
    fill(item, { name: shown || titled(seat), seat: shown ? titled(seat) : "" });
    item.dataset.seat = seat;
    item.ariaCurrent = toAct ? "true" : null;
  }
};

/** @type {import("./parts.js").Part} */
export const showPlayers = (screen) =>
  screen.onSnapshot((snapshot) => fillList(part(screen.root, "players"), snapshot));
