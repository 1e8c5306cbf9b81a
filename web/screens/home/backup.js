// Backing up all games, and keeping an update from costing a game that could not be saved.
import { messageOf } from "../../engine/error.js";
import { openDialog } from "../../ui/dialog.js";
import { button, onClick, part, render } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/** @import { App } from "../../app.js" */

/** Today's date where the player is, as in 2025-01-31. */
const localDate = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** A browser lets one press start one download. @type {(files: string[]) => void} */
const offerParts = (files) => {
  const sheet = render("backup-parts");
  for (const [index, text] of files.entries()) {
    const save = () => download(`breakroom-${localDate()}-${index + 1}.json`, text);
    part(sheet, "files").append(button(say("Save part {number}", { number: index + 1 }), save));
  }
  openDialog(say("Back up all games"), sheet);
};

/** @type {(app: App) => Promise<boolean>} whether it was made */
export const backUp = async ({ engine, games, progress }) => {
  try {
    const all = (await games.all()).map((game) => ({ ...game, summary: undefined }));
    const files = await engine.call("library_back_up", { games: all, preferences: await progress.forBackup() });
    if (files.length === 1) download(`breakroom-${localDate()}.json`, files[0]);
    else offerParts(files);
    return true;
  } catch (error) {
    notify(say("The backup failed: {cause}", { cause: messageOf(error) }));
    return false;
  }
};

/** An update reloads the page, which would lose the games that are held in memory alone. @type {(app: App) => void} */
export const guardUpdates = (app) =>
  addEventListener("updating", async (event) => {
    if (!app.games.isUnsaved()) return;
    event.preventDefault();
    const update = /** @type {CustomEvent<() => void>} */ (event).detail;
    await app.games.retry();
    if (!app.games.isUnsaved()) return update();
    const sheet = render("unsaved-update");
    onClick(sheet, { export: () => backUp(app), update });
    openDialog(say("Some games are not saved"), sheet);
  });
