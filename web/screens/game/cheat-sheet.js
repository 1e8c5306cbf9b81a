// A game's reference card.
import { BOARDS } from "../../boards/registry.js";
import { openDialog } from "../../ui/dialog.js";
import { textElement } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

const EMBLEM = 132; // Pixels of the canvas: three for each that it takes on the page.

/** @type {(game: string, name: string) => HTMLCanvasElement} */
const emblem = (game, name) => {
  const size = { width: EMBLEM, height: EMBLEM };
  const canvas = Object.assign(document.createElement("canvas"), { ...size, className: "emblem" });
  const context = canvas.getContext("2d");
  canvas.setAttribute("aria-hidden", "true");
  if (context) BOARDS[game].painter.emblem?.(context, { x: 0, y: 0, ...size }, name);
  return canvas;
};

/** @type {(session: import("../../session/session.js").Session) => Promise<HTMLDialogElement>} */
export const openCheatSheet = async (session) => {
  const tables = await session.ask("cheat_sheet", {});
  const sheet = Object.assign(document.createElement("div"), { className: "stack reference" });
  for (const { title, head, rows, emblems } of tables) {
    const table = sheet.appendChild(document.createElement("table"));
    table.createCaption().textContent = title;
    table.insertRow().append(...head.map((text) => textElement("th", text)));
    for (const row of rows) table.insertRow().append(...row.map((text) => textElement("td", text)));
    for (const [at, name] of emblems.entries())
      table.rows[at + 1].cells[0].prepend(emblem(session.snapshot.game, name));
  }
  return openDialog(say("Cheat Sheet"), sheet);
};
