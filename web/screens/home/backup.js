// Backing up all games, restoring them, and keeping an update from costing a game that could not be saved.
import { messageOf } from "../../engine/error.js";
import { refreshSuggestions } from "../../storage/results.js";
import { openDialog } from "../../ui/dialog.js";
import { button, onClick, part, render } from "../../ui/dom.js";
import { download } from "../../ui/handing-out.js";
import { go, guardAgainst } from "../../ui/navigation.js";
import { notify } from "../../ui/notices.js";
import { say, sayCount } from "../../ui/words.js";

/** @import { App } from "../../app.js" */
/** @import { FoundBackup } from "../../engine/protocol.js" */

const PROBLEMS_TOLD = 3;

/** Today's date where the player is, as in 2025-01-31. */
const localDate = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @type {(app: App) => Promise<void>} */
export const backUp = async ({ engine, games, preferences }) => {
  try {
    const all = (await games.all()).map((game) => ({ ...game, summary: undefined }));
    const files = await engine.call("library_back_up", { games: all, preferences: preferences.all() });
    if (files.length === 1) return download(`breakroom-${localDate()}.json`, files[0]);
    // A browser lets one press start one download.
    const sheet = render("backup-parts");
    for (const [index, text] of files.entries()) {
      const save = () => download(`breakroom-${localDate()}-${index + 1}.json`, text);
      part(sheet, "files").append(button(say("Save part {number}", { number: index + 1 }), save));
    }
    openDialog(say("Back up all games"), sheet);
  } catch (error) {
    notify(say("The backup failed: {cause}", { cause: messageOf(error) }));
  }
};

/** @type {(app: App, backup: FoundBackup) => Promise<void>} */
export const restore = async (app, backup) => {
  const { engine, games, preferences } = app;
  notify(say("Checking the backup…"));
  const result = await games.admit(backup.families, (saved) =>
    engine.call("library_restore", { games: backup.games, saved }),
  );
  preferences.restore(backup.preferences);
  await refreshSuggestions(app);
  const { added, known, problems, failure } = result;
  const copies = result.games.filter(({ fromBackup }) => fromBackup).length;
  const sentences = [
    failure
      ? sayCount(
          added,
          "{count} game was read but not saved, because storage is full or blocked. Keep the backup file.",
          "{count} games were read but not saved, because storage is full or blocked. Keep the backup file.",
        )
      : sayCount(added, "Restored {count} game.", "Restored {count} games."),
    copies &&
      sayCount(
        copies,
        "{count} differs from the game here, so both are kept.",
        "{count} differ from the games here, so both of each are kept.",
      ),
    known &&
      sayCount(known, "{count} game already here stayed as before.", "{count} games already here stayed as before."),
    problems.length && sayCount(problems.length, "{count} game could not be read.", "{count} games could not be read."),
    ...problems.slice(0, PROBLEMS_TOLD),
  ];
  if (!guardAgainst("#/")) go("#/"); // A live game need not be left for this.
  notify(sentences.filter(Boolean).join(" "));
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
