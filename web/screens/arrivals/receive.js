// Brings something from outside to the engine, stores what it says, and goes where it says.
import { go, guardAgainst, leave } from "../../ui/navigation.js";
import { dismiss, notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { openQuestion } from "./question.js";
import { showRestoring } from "./restoring.js";

/** @import { App } from "../../app.js" */
/** @import { Found, Reception, Source } from "../../engine/protocol.js" */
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

/** @type {(offered: string | Blob, most: number) => Promise<Source>} */
const sourceOf = async (offered, most) =>
  typeof offered === "string" ? { text: offered.slice(0, most) } : { file: await base64Of(offered.slice(0, most)) };

/** Store what the engine decides.
 * @type {(app: App, source: Source, found: Found, options?: { signal?: AbortSignal, onProgress?: (share: number) => void }) => Promise<Reception>} */
export const receive = async (app, source, { prefixes, address }, options) => {
  const { id, name } = address ? await app.progress.identity() : { id: "", name: "" };
  const { failure, ...reception } = await app.games.admit(prefixes, (saved) =>
    app.engine.call("library_receive", { source, saved, now: Date.now(), name, player: id }, options),
  );
  const problem = reception.preferences && (await app.progress.restore(reception.preferences));
  options?.signal?.throwIfAborted();
  const notice = (failure ? reception.noticeIfUnsaved : null) ?? reception.notice;
  return { ...reception, notice: problem ? [...notice, problem] : notice };
};

/** Go to the reception's address, and show its notice. @type {(reception: Reception, way?: Way) => void} */
export const follow = ({ address, notice, offer }, way) => {
  if (address) go(address, way);
  const button = offer?.address ? { label: offer.label, onClick: () => go(offer.address ?? "") } : undefined;
  if (notice.length) notify(notice.join(" "), { button });
};

/** @type {(app: App, offered: string | Blob) => Promise<void>} */
const restore = async (app, offered) => {
  const onProgress = showRestoring();
  try {
    const source = await sourceOf(offered, BACKUP_BYTES_READ);
    const reception = await receive(app, source, await app.engine.call("library_read", { source }), { onProgress });
    follow({ ...reception, address: guardAgainst("#/") ? null : "#/" }); // A live game need not be left for this.
  } finally {
    dismiss("restoring");
  }
};

/** Open a pasted text or a file, whatever it holds. Rejects with the reason if it holds nothing that can be opened.
 * @type {(app: App, offered: string | Blob, way?: Way, choice?: string) => Promise<void>} */
export const openAnything = async (app, offered, way = {}, choice) => {
  const source = { ...(await sourceOf(offered, RECORD_BYTES_READ)), choice };
  const found = await app.engine.call("library_read", { source, is_whole: false });
  if (found.isBackup) return restore(app, offered);
  if (found.address) return go(found.address, way);
  await leave(async () => {
    const reception = await receive(app, source, found, { signal: way.signal });
    if (reception.question) openQuestion(reception.question, (chosen) => openAnything(app, offered, way, chosen));
    else follow(reception, way);
  });
};
