// Records from outside: by file, drop, paste or link. And the backup of all games.
import { messageOf } from "../../engine/error.js";
import { openDialog } from "../../ui/dialog.js";
import { counted, fill, input, render } from "../../ui/dom.js";
import { download } from "../../ui/handing-out.js";
import { go } from "../../ui/navigation.js";
import { dismiss, notify } from "../../ui/notices.js";

/** @import { App, Screen } from "../../app.js" */

// The engine refuses a file over its limit, and needs no more than one byte over to see that.
const RECORD_BYTES_READ = 1_000_001;
const BACKUP_BYTES_READ = 50_000_001;

/** @type {(file: Blob, most: number) => Promise<string>} */
const base64Of = (file, most) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsDataURL(file.slice(0, most));
  });

/** @type {(app: App, source: { text?: string, file?: string, link?: string }, signal?: AbortSignal) => Promise<void>} */
const openRecord = async ({ engine, games }, source, signal) => {
  /** @type {{ record: string, ids: string[] }} */
  const { record, ids } = await engine.call("read", source, { signal });
  const saved = Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await games.get(id)])));
  const { save, notice } = await engine.call("receive", { record, saved }, { signal });
  if (!notice) await games.save(save); // With a notice, the game is one that is already saved.
  go(`#/game/${save.id}`, { replace: Boolean(source.link) });
  if (notice) notify(notice);
};

/** @type {Screen} */
export const showSharedRecord = (app, { path, signal }) => openRecord(app, { link: path.join("/") }, signal);

/** @type {(app: App, text: string) => Promise<void>} */
export const openPasted = (app, text) => openRecord(app, { text }).catch((error) => notify(messageOf(error)));

/** Open a record, or restore a backup. @type {(app: App, file: File) => Promise<void>} */
export const openFile = async (app, file) => {
  dismiss("passing");
  try {
    if (file.name.toLowerCase().endsWith(".json")) await restore(app, file);
    else await openRecord(app, { file: await base64Of(file, RECORD_BYTES_READ) });
  } catch (error) {
    notify(`${file.name}: ${messageOf(error)}`);
  }
};

/** @type {(app: App) => void} */
export const acceptDroppedFiles = (app) => {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(app, file);
  });
};

/** @type {(app: App) => void} */
export const openPasteBox = (app) => {
  const form = render("paste");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    openRecord(app, { text: input(form, "text").value }).catch((error) => fill(form, { error: messageOf(error) }));
  });
  openDialog("Paste a game", form);
  input(form, "text").focus();
};

/** @type {(app: App) => Promise<void>} */
export const backUp = async ({ engine, games, preferences }) => {
  try {
    const all = (await games.all()).map((game) => ({ ...game, summary: undefined }));
    const text = await engine.call("back_up", { games: all, preferences: preferences.all() });
    download(`breakroom-${new Date().toISOString().slice(0, 10)}.json`, text);
  } catch (error) {
    notify(`The backup failed: ${messageOf(error)}`);
  }
};

/** @type {(app: App, file: File) => Promise<void>} */
export const restore = async ({ engine, games, preferences }, file) => {
  notify("Checking the backup…");
  const present = Object.fromEntries((await games.all()).map(({ id, record }) => [id, record]));
  const found = await engine.call("restore", { file: await base64Of(file, BACKUP_BYTES_READ), present });
  await games.restore(found.games);
  preferences.restore(found.preferences);
  go("#/");
  const known = found.known ? ` ${counted(found.known, "game")} already here stayed as before.` : "";
  const problems = found.problems.length ? ` ${found.problems.length} could not be read. ${found.problems[0]}` : "";
  notify(`Restored ${counted(found.games.length, "game")}.${known}${problems}`);
};
