// A game's reference card.
import { openDialog } from "../../ui/dialog.js";
import { textElement } from "../../ui/dom.js";

/** @type {(session: import("../../session/session.js").Session) => Promise<void>} */
export const openCheatSheet = async (session) => {
  const tables = await session.ask("cheat_sheet", {});
  const sheet = Object.assign(document.createElement("div"), { className: "stack" });
  for (const { title, head, rows } of tables) {
    const table = sheet.appendChild(document.createElement("table"));
    table.createCaption().textContent = title;
    table.insertRow().append(...head.map((text) => textElement("th", text)));
    for (const row of rows) table.insertRow().append(...row.map((text) => textElement("td", text)));
  }
  openDialog("Cheat Sheet", sheet);
};
