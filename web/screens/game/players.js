// The players' bars, each at its own side of the board: name, how the player stands, score and clock.

import { currentAppearance } from "../../boards/canvas.js";
import { fill, part, render } from "../../ui/dom.js";
import { faceOf } from "../../ui/levels.js";
import { sayCount } from "../../ui/words.js";
import { canTurnRound } from "./picture.js";
import { winsOf } from "./score.js";
import { isTabletop } from "./tabletop.js";

/** @import { Player } from "../../engine/protocol.js" */

/** @type {(player: Player) => HTMLElement} */
const barFor = ({ level }) => {
  const bar = render("player");
  if (level !== null) bar.prepend(faceOf(level));
  return bar;
};

/** A bar goes with its player's hand. Face to face, the players keep their edges and the board turns instead.
 * @type {(screen: import("./screen.js").GameScreen) => string} */
const nearSeatOf = (screen) => {
  const { near, cover, players } = screen.session.snapshot;
  if (isTabletop(screen)) return near;
  if (cover) return players.find(({ toAct, sitter }) => toAct && sitter === "person")?.seat ?? near;
  return screen.painter.nearSeat?.(screen.display.view, currentAppearance()) ?? near;
};

/** @type {import("./parts.js").Part} */
export const showPlayers = (screen) => {
  const { root, session } = screen;
  const list = part(root, "players");
  const show = () => {
    const { players } = screen.display;
    const wins = winsOf(session);
    const near = nearSeatOf(screen);
    const isFlipped = canTurnRound(screen) && currentAppearance().flipped && !isTabletop(screen);
    const nearSeat = players.find(({ seat }) => (seat === near) === !isFlipped)?.seat;
    for (const [index, player] of players.entries()) {
      const { seat, label, name, details, toAct } = player;
      const bar = /** @type {HTMLElement} */ (list.children[index] ?? list.appendChild(barFor(player)));
      const score = wins.some(Boolean) ? sayCount(wins[index], "{count} win", "{count} wins") : "";
      fill(bar, { name: name || label, details: details.join(" · "), score });
      Object.assign(bar.dataset, { seat, side: seat === nearSeat ? "near" : "far" });
      bar.ariaCurrent = toAct ? "true" : null;
    }
  };
  const { signal } = session;
  screen.onDisplay(show);
  session.addEventListener("standing", show, { signal });
  document.addEventListener("lookchange", show, { signal });
  show();
};
