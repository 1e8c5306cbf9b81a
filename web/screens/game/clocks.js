// The shared timer, or each player's clock. The engine subtracts timestamps; the timeouts here only say when to look.
import { part } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";

/** @import { ClockFace } from "../../engine/protocol.js" */
/** @import { GameScreen } from "./screen.js" */

/** @type {(left: number) => string} */
const minutesAndSeconds = (left) => {
  const seconds = Math.ceil(left / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
};

/** The shared timer has a second face, for the player across the table.
 * @type {(screen: GameScreen, face: ClockFace) => Iterable<Element>} */
const elementsOf = ({ root }, { seat }) =>
  seat
    ? root.querySelectorAll(`[data-seat="${seat}"] [data-part="clock"]`)
    : [part(root, "timer"), part(root, "far-timer")];

/** @type {(screen: GameScreen, face: ClockFace) => void} */
const warnOfLowTime = ({ session }, { seat, left }) => {
  const player = session.snapshot.players.find((each) => each.seat === seat);
  if (player && player.sitter !== "person") return;
  const parts = { time: minutesAndSeconds(left), player: player?.label ?? "" };
  announce(player ? say("{player} has {time} left.", parts) : say("{time} left.", parts));
  sound("lowTime");
};

/** @type {import("./parts.js").Part} */
export const runClocks = (screen) => {
  const { session } = screen;
  const { signal } = session;
  const warned = new Set();
  let timeout = 0;
  // A reading fails only while the engine restarts, and reopening the table starts the clock again.
  const read = () => session.clock?.running && session.report("tick", {}).catch(() => {});
  const show = () => {
    clearTimeout(timeout);
    for (const face of session.clock?.faces ?? []) {
      for (const element of elementsOf(screen, face)) {
        Object.assign(element, { hidden: false, textContent: minutesAndSeconds(face.left) });
        element.classList.toggle("urgent", face.low);
        element.classList.toggle("stopped", !face.running);
      }
      if (!face.running) continue;
      timeout = setTimeout(read, (face.left % 1000 || 1000) + 5);
      if (face.low && !warned.has(face.seat) && warned.add(face.seat)) warnOfLowTime(screen, face);
    }
  };
  screen.onSnapshot(show);
  session.addEventListener("clock", show, { signal });
  session.addEventListener("reopened", read, { signal });
  document.addEventListener("visibilitychange", read, { signal });
  signal.addEventListener("abort", () => clearTimeout(timeout));
  read(); // The first reading starts the clock, so the time spent loading is not counted.
};
