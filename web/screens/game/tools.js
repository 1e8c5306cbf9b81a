// The row of tools at the foot of the screen.
import { onClick, part } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { openRules } from "../common/rules.js";
import { openCheatSheet } from "./cheat-sheet.js";
import { openMenu } from "./menu.js";
import { faceReader } from "./tabletop.js";

/** @import { GameScreen } from "./screen.js" */

const OPTIONAL = /** @type {const} */ (["undo", "hint", "pause", "cheatSheet"]);

/** @type {(screen: GameScreen) => Promise<void>} */
const hint = async (screen) => {
  const { session } = screen;
  if (!screen.isLive) await screen.look(session.snapshot.count);
  screen.remark(say("Thinking of a hint…"));
  session.tell("help", "hint");
  const { position } = session.snapshot;
  const { gestures, text, reason, aloud } = await session.ask("hint", { position }, { signal: screen.showing });
  screen.board.suggest(gestures);
  const advice = say("Try this: {text} {reason}", { text, reason });
  screen.remarks.show(advice, "advice", { aloud: aloud || advice });
};

/** @type {import("./parts.js").Part} */
export const showTools = (screen) => {
  const { root, session } = screen;
  onClick(root, {
    undo: () => screen.change("undo", {}),
    async rewind() {
      await screen.look(Math.max(session.snapshot.earliest, session.snapshot.count - 1));
      part(root, "back").focus();
    },
    hint: () => screen.attempt(() => hint(screen)),
    pause: () => screen.change("pause", {}),
    cheatSheet: () => screen.attempt(async () => faceReader(screen, await openCheatSheet(session))),
    rules: () => faceReader(screen, openRules(screen.listing)),
    more: () => openMenu(screen),
  });
  screen.onDisplay(() => root.classList.toggle("past", !screen.isLive));
  screen.onSnapshot(({ can, cover, lesson }) => {
    for (const tool of OPTIONAL) {
      const element = part(root, tool);
      if (!can[tool] && document.activeElement === element) screen.board.focus();
      // Undo keeps its place under the cover, so that the row does not shift at each hand-over.
      element.hidden = !can[tool] && !(cover && tool === "undo");
    }
    for (const tool of ["undo", "hint"]) part(root, tool).toggleAttribute("disabled", Boolean(cover));
    part(root, "history").hidden = Boolean(lesson);
  });
};
