// Getting a game off this device: as a link, as a file, or as a turn for a friend.
import { openDialog } from "../../ui/dialog.js";
import { fill, input, onClick, part, render, textElement } from "../../ui/dom.js";
import { download, linkBox } from "../../ui/handing-out.js";
import { fullAddress } from "../../ui/navigation.js";
import { dismiss, notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/** @import { Session } from "../../session/session.js" */

/** @type {(session: Session, count: number | null) => Promise<void>} */
export const openShare = async (session, count) => {
  const { text, link, fileName, note } = await session.ask("export", { count });
  const what =
    count === null
      ? say("The link itself holds the game so far. Nothing is uploaded.")
      : say("The link itself holds the game, and opens at the position on the board. Nothing is uploaded.");
  const sheet = fill(render("share"), {
    what,
    note: note ?? "",
  });
  part(sheet, "link").append(linkBox("Link to this game", fullAddress(`#/open/${link}`), "share-link"));
  input(sheet, "record").value = text;
  onClick(sheet, { download: () => download(fileName, text) });
  openDialog("Share or export", sheet);
};

/** @type {(session: Session) => Promise<void>} */
export const openTurnLink = async (session) => {
  const link = fullAddress(`#/open/${await session.ask("library_turn_link", {})}`);
  const sheet = Object.assign(document.createElement("div"), { className: "stack" });
  sheet.append(
    textElement(
      "p",
      session.snapshot.status.winner
        ? say("Send this link to your friend any way you like. It shows them how the game ended.")
        : say("Send this link to your friend any way you like. They open it, play, and send one back."),
    ),
    linkBox("Link for your friend", link, "turn-link"),
  );
  openDialog("Send your turn", sheet);
};

/** Warn, and offer the game as a file, for as long as it cannot be saved. @type {(session: Session) => void} */
export const watchStorage = (session) => {
  const exportGame = async () => {
    const { text, fileName } = await session.ask("export", {});
    download(fileName, text);
  };
  const { app, id, signal } = session;
  let isWarned = false;
  const follow = () => {
    if (!id || isWarned === app.games.isUnsaved(id)) return;
    isWarned = !isWarned;
    if (!isWarned) return dismiss("unsaved");
    notify(say("This game is not being saved: storage is full or blocked. You can play on. Export it to keep it."), {
      topic: "unsaved",
      button: { label: say("Export"), onClick: exportGame },
    });
  };
  app.games.addEventListener("unsaved", follow, { signal });
  signal.addEventListener("abort", () => dismiss("unsaved"));
  follow();
};
