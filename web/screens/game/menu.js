// What a game offers besides its few plain buttons.
import { ask, openDialog } from "../../ui/dialog.js";
import { button } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { openSettings } from "../common/settings.js";
import { chooseHints } from "./hints.js";
import { canTurnRound, savePicture, turnRound } from "./picture.js";
import { openReview } from "./review.js";
import { openShare } from "./share.js";
import { openShortcuts } from "./shortcuts.js";
import { isTabletop, suitsTabletop } from "./tabletop.js";

/** @import { GameScreen } from "./screen.js" */

/** A browser does not tell of a keyboard, but one that has a mouse has that too. The key for the list always works. */
const hasKeys = () => matchMedia("(any-pointer: fine)").matches;

/** @type {(screen: GameScreen) => Promise<void>} */
const resign = async (screen) => {
  const { players, asker } = screen.session.snapshot;
  const people = players.filter(({ sitter }) => sitter === "person");
  const loser = people.length > 1 && people.find(({ seat }) => seat === asker);
  const player = loser && (loser.name || loser.label);
  const text = player ? say("{player} gives up, and loses the game.", { player }) : say("You lose the game.");
  if (await ask(say("Resign?"), text, say("Resign"))) await screen.change("resign", {});
};

/** @type {(screen: GameScreen) => void} */
export const openMenu = (screen) => {
  const { session } = screen;
  const { can } = session.snapshot;
  const entries = [
    can.share && {
      label: say("Share or export"),
      run: () => openShare(session, screen.isLive ? null : screen.display.shown),
    },
    can.review && { label: say("Review"), run: () => openReview(screen) },
    ...(screen.extras.menu?.() ?? []),
    suitsTabletop(screen) && {
      label: isTabletop(screen) ? say("Sit side by side") : say("Sit face to face"),
      run: () => session.app.preferences.set("tabletop", isTabletop(screen) ? "off" : "on"),
    },
    can.giveHints && { label: say("Hints for one player"), run: () => chooseHints(screen) },
    can.resign && { label: say("Resign"), run: () => resign(screen) },
    canTurnRound(screen) && { label: say("Turn the board round"), run: () => turnRound(screen) },
    !session.snapshot.cover && { label: say("Save as a picture"), run: () => savePicture(screen) },
    { label: say("Settings"), run: () => openSettings(session.app) },
    { label: say("Read out the position"), run: () => screen.remark(screen.display.description) },
    { label: say("Type a move"), run: () => screen.entry.open() },
    hasKeys() && { label: say("Keyboard shortcuts"), run: () => openShortcuts(screen) },
  ];
  const list = Object.assign(document.createElement("div"), { className: "menu in-columns" });
  for (const entry of entries) {
    if (!entry) continue;
    const choose = () => {
      dialog.close();
      screen.attempt(entry.run);
    };
    list.append(button(entry.label, choose));
  }
  const dialog = openDialog(screen.listing.title, list);
};
