// The keys of the game screen.
import { openDialog } from "../../ui/dialog.js";
import { part, render, textElement } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { openRules } from "../common/rules.js";
import { turnRound } from "./picture.js";

/** @import { GameScreen } from "./screen.js" */

/** @type {(screen: GameScreen, tool: string) => void} */
const press = (screen, tool) => {
  if (!part(screen.root, tool).hidden) part(screen.root, tool).click();
};

/** @type {(screen: GameScreen) => void} */
const toggleSound = ({ session: { app } }) => {
  app.preferences.set("sound", app.preferences.setting("sound") === "on" ? "off" : "on");
  announce(app.preferences.setting("sound") === "on" ? say("Sound on.") : say("Sound off."));
};

/** A key, what it does in words, and the deed. @typedef {[string, string, (screen: GameScreen) => unknown]} Shortcut */

/** @type {() => Shortcut[]} */
const commonShortcuts = () => [
  ["b", say("Go to the board"), (screen) => screen.board.focus()],
  ["t", say("Type a move"), (screen) => screen.entry.open()],
  ["p", say("Read out the position"), (screen) => screen.remark(screen.display.description)],
  [
    "l",
    say("Read out the last move"),
    (screen) => announce(screen.display.news.join(" ") || say("Nothing has been played.")),
  ],
  ["u", say("Undo"), (screen) => press(screen, "undo")],
  ["h", say("Hint"), (screen) => press(screen, "hint")],
  ["c", say("Cheat Sheet"), (screen) => press(screen, "cheatSheet")],
  ["r", say("Rules"), (screen) => openRules(screen.listing)],
  ["f", say("Turn the board round"), turnRound],
  ["m", say("Sound on or off"), toggleSound],
  [",", say("Step back (or ← off the board)"), (screen) => screen.moves.step(-1)],
  [".", say("Step forward (or → off the board)"), (screen) => screen.moves.step(1)],
  ["<", say("Go to the start"), (screen) => screen.moves.step(-Infinity)],
  [">", say("Go to the latest move"), (screen) => screen.moves.step(Infinity)],
  ["?", say("This list"), (screen) => openShortcuts(screen)],
];

const STEPPING = [",", "."];
/** @type {Record<string, string>} What the keys bear on a Latin keyboard, without and with Shift. */
const MARKS = { Comma: ",<", Period: ".>", Slash: "/?" };

/** The character that a key stands for. Under another alphabet, that is the one in its place on a Latin keyboard.
 * @type {(event: KeyboardEvent) => string | undefined} */
const characterOf = ({ key, code, shiftKey }) => {
  if (/^[ -~]+$/.test(key)) return key.toLowerCase();
  return MARKS[code]?.[Number(shiftKey)] ?? code.match(/^Key(.)$/)?.[1].toLowerCase();
};

/** @type {(screen: GameScreen) => Shortcut[]} */
const shortcutsOf = ({ extras }) => [...(extras.shortcuts ?? []), ...commonShortcuts()];

/** @type {(screen: GameScreen) => void} */
export const openShortcuts = (screen) => {
  const sheet = render("shortcuts");
  const table = /** @type {HTMLTableElement} */ (part(sheet, "keys"));
  for (const [key, what] of [...shortcutsOf(screen), [say("Esc"), say("Put a piece down, or leave the typing box")]]) {
    table.insertRow().append(Object.assign(textElement("th", key), { scope: "row" }), textElement("td", what));
  }
  openDialog(say("Keyboard shortcuts"), sheet);
};

/** @type {(screen: GameScreen) => void} */
export const listenForShortcuts = (screen) => {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const { key, target } = event;
    if (!screen.root.isConnected) return; // The analysis board lies over it.
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog"))
      return;
    const typing = target instanceof HTMLElement && target.matches("input, textarea");
    if (key === "Escape") return typing ? screen.board.focus() : screen.board.deselect();
    if (typing) return;
    if (key === "ArrowLeft" || key === "ArrowRight") return screen.moves.step(key === "ArrowLeft" ? -1 : 1);
    const shortcut = shortcutsOf(screen).find(([letter]) => letter === characterOf(event));
    if (!shortcut || screen.session.app.preferences.setting("shortcuts") === "off") return;
    event.preventDefault();
    if (!event.repeat || STEPPING.includes(shortcut[0])) shortcut[2](screen);
  };
  document.addEventListener("keydown", listener, { signal: screen.session.signal });
};
