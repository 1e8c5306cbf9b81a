// The one door for whatever comes from outside: a link, a code, a record or a backup, by any box, file, drop or paste.
// The engine says what it is, and what it means for the saved games.
import { fetched, messageOf } from "../../engine/error.js";
import { openDialog } from "../../ui/dialog.js";
import { button, fill, input, part, render } from "../../ui/dom.js";
import { go, leave, listingOf } from "../../ui/navigation.js";
import { dismiss, notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { restore } from "./backup.js";

/** @import { App, Screen } from "../../app.js" */
/** @import { FoundRecord, Received } from "../../engine/protocol.js" */
/** @typedef {{ signal?: AbortSignal, replace?: boolean }} Way `replace` leaves no trace of this address in the history */

// The engine refuses a file over its limit, and needs no more than one byte over to see that.
const RECORD_BYTES_READ = 1_000_001;
const BACKUP_BYTES_READ = 50_000_001;

/** @type {(file: Blob) => Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(say("That file could not be read.")));
    reader.readAsDataURL(file);
  });

/** @param {App} app @param {string | Blob} offered */
const read = async ({ engine }, offered) => {
  const blob = new Blob([offered]);
  /** @param {number} most */
  const upTo = async (most) =>
    engine.call("library_read", {
      file: await base64Of(blob.slice(0, most)),
      whole: blob.size <= most || most > RECORD_BYTES_READ,
    });
  const found = await upTo(RECORD_BYTES_READ);
  return found.kind === "more" ? upTo(BACKUP_BYTES_READ) : found;
};

/** A game by link may have gone on in another browser, and only the player knows which seat is theirs.
 * @type {(app: App, found: FoundRecord, received: Received) => void} */
const offerSeats = (app, found, { save, isNew, notice, seats }) => {
  const { labels } = listingOf(app, save.summary.game);
  /** @type {(seat: string) => Promise<void>} */
  const takeUp = (seat) => openRecord(app, found, { replace: true }, seat).catch((error) => notify(messageOf(error)));
  if (isNew) {
    const label = say("No, I am {seat}", { seat: labels[seats[0]] });
    return notify(notice ?? "", { button: { label, onClick: () => takeUp(seats[0]) } });
  }
  const sheet = fill(render("take-up"), { why: notice ?? "" });
  const dialog = openDialog(say("Did this game go on elsewhere?"), sheet);
  /** @type {(seat: string) => HTMLElement} */
  const choice = (seat) =>
    button(say("Take it up as {seat}", { seat: labels[seat] }), () => {
      dialog.close();
      takeUp(seat);
    });
  part(sheet, "choices").append(
    ...seats.map(choice),
    button(say("Keep my game as it is"), () => dialog.close()),
  );
};

/** @type {(app: App, found: FoundRecord, way: Way, seat?: string) => Promise<void>} */
const openRecord = async (app, found, { signal, replace }, seat) => {
  const received = await app.games.admit(found.families, async (saved) => {
    const answer = await app.engine.call("library_receive", { record: found.record, saved, seat }, { signal });
    return { ...answer, games: answer.isNew ? [answer.save] : [] };
  });
  signal?.throwIfAborted();
  const { save, shown, notice, seats } = received;
  go(`#/game/${save.id}${shown === null ? "" : `?replay=${shown}`}`, { replace });
  if (seats.length) offerSeats(app, found, received);
  else if (notice) notify(notice);
};

/** @type {(app: App, found: Awaited<ReturnType<typeof read>>, way: Way) => Promise<void>} */
const follow = async (app, found, way) => {
  if (found.kind === "record") return leave(() => openRecord(app, found, way));
  if (found.kind === "backup") return restore(app, found);
  if (found.kind === "address") return go(found.text, way);
  if (found.kind === "turn") return go(`#/turn/${found.text}`, way);
  const { addressOf } = await fetched(import("../friend/invite/codes.js"));
  go(addressOf(found.text), way);
};

/** Open a pasted text or a file, whatever it holds. Rejects with the reason if it holds nothing that can be opened.
 * @type {(app: App, offered: string | Blob, way?: Way) => Promise<void>} */
export const openAnything = async (app, offered, way = {}) => follow(app, await read(app, offered), way);

/** The same, for a file or a paste that has no box to show the reason in.
 * @type {(app: App, offered: string | File) => Promise<void>} */
export const openOrExplain = (app, offered) => {
  dismiss("passing");
  return openAnything(app, offered).catch((error) => {
    const cause = messageOf(error);
    notify(offered instanceof File ? say("{file}: {cause}", { file: offered.name, cause }) : cause);
  });
};

/** @type {Screen} */
export const showSharedRecord = async (app, { path, signal }) =>
  follow(app, await app.engine.call("library_read", { link: path.join("/") }, { signal }), { signal, replace: true });

/** A file may be dropped on any screen. A link or a text may be dropped on the home screen. @type {(app: App) => void} */
export const acceptDrops = (app) => {
  /** @type {(event: DragEvent) => boolean} */
  const isWanted = ({ dataTransfer, target }) =>
    Boolean(dataTransfer?.types.includes("Files") || (target instanceof Element && target.closest(".home")));
  addEventListener("dragover", (event) => isWanted(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || !isWanted(event)) return;
    event.preventDefault();
    openOrExplain(app, event.dataTransfer.files[0] ?? event.dataTransfer.getData("text"));
  });
};

/** @type {(app: App) => void} */
export const openPasteBox = (app) => {
  const form = render("paste");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(form, { error: "" });
    openAnything(app, input(form, "text").value).catch((error) => fill(form, { error: messageOf(error) }));
  });
  openDialog(say("Paste a game"), form);
  input(form, "text").focus();
};
