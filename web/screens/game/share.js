// Getting a game off this device: as a link, or as a file.
import { openDialog } from "../../ui/dialog.js";
import { fill, input, onClick, part, render } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { linkBox } from "../../ui/link-box.js";
import { fullAddress } from "../../ui/navigation.js";
import { dismiss, notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/** @import { Session } from "../../session/session.js" */

/** @param {Session} session @param {number | null} count */
const exported = async (session, count) => {
  const saved = await session.app.games.get(session.id ?? "").catch(() => undefined);
  return session.ask("export", { count, title: saved?.title ?? "" });
};

/** @type {(session: Session, count: number | null) => Promise<void>} */
export const openShare = async (session, count) => {
  const { text, link, fileName, what, notes } = await exported(session, count);
  const sheet = fill(render("share"), { what, note: notes.join(" ") });
  part(sheet, "link").append(linkBox(say("Link to this game"), fullAddress(`#/open/${link}`), "share-link"));
  input(sheet, "record").value = text;
  onClick(sheet, { download: () => download(fileName, text) });
  openDialog(say("Share or export"), sheet);
};

/** Warn, and offer the game as a file, for as long as it cannot be saved. @type {(session: Session) => void} */
export const watchStorage = (session) => {
  const exportGame = async () => {
    const { text, fileName } = await exported(session, null);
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
