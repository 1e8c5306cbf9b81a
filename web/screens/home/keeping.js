// Helps a family keep its games where the browser may clear them: by installing the app, or with a backup.
import { readLocal, writeLocal } from "../../storage/local.js";
import { openDialog } from "../../ui/dialog.js";
import { onClick, part, render } from "../../ui/dom.js";
import { dismiss, notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { openOrExplain } from "../arrivals/boxes.js";
import { backUp } from "./backup.js";

/** @import { App } from "../../app.js" */

const QUIET_MS = 30 * 24 * 60 * 60 * 1000;
/** The time of the last answer belongs to this browser, so it is no part of a backup. */
const key = () => `breakroom ${location.pathname} keeping`;
const noteAnswer = () => writeLocal(key(), String(Date.now()));
/** "yes" or "no" on Apple's devices, where an installed app has storage of its own that is not cleared. */
const installed = () => document.documentElement.dataset.installed;

/** @type {(app: App) => Promise<import("../../app.js").SavedGame[]>} */
const latestGames = async ({ games }) => (await Promise.all([0, 1, 2].map((list) => games.newest(list, 3)))).flat();

/** After an answer it waits a month, and until more has been played. @type {(app: App) => Promise<boolean>} */
const isDue = async (app) => {
  const answeredAt = Number(readLocal(key()));
  if (installed() === "yes" || Date.now() < answeredAt + QUIET_MS) return false;
  const hasPlayed = (await latestGames(app)).some(({ summary, updated }) => summary?.count > 0 && updated > answeredAt);
  const hasLearnt = !answeredAt && app.catalogue.some((listing) => app.progress.of(listing).lessonDone);
  if (!(hasPlayed || hasLearnt) || (await app.games.isBlocked())) return false;
  return !(await navigator.storage?.persisted?.().catch(() => false));
};

/** @type {(app: App) => void} */
export const openKeeping = (app) => {
  const sheet = render("keeping");
  onClick(sheet, {
    async "back-up"() {
      if (await backUp(app)) part(sheet, "saved").hidden = false;
    },
  });
  openDialog(say("Keep your games safe"), sheet);
};

/** A card for the home screen. In a newly installed app it is the last step: bringing the games in.
 * @type {(app: App, signal: AbortSignal) => { card: HTMLElement, ready: Promise<void> }} */
export const keepingCard = (app, signal) => {
  const card = render("keeping-card");
  const answer = () => {
    noteAnswer();
    card.hidden = true;
  };
  onClick(card, {
    show() {
      answer();
      openKeeping(app);
    },
    later: answer,
    fresh: answer,
  });
  part(card, "file").addEventListener("change", ({ target }) => {
    const [file] = /** @type {HTMLInputElement} */ (target).files ?? [];
    if (file) openOrExplain(app, file);
  });
  const decide = async () => {
    const isNewApp = installed() === "yes" && !readLocal(key()) && !(await latestGames(app)).length;
    card.hidden = signal.aborted || !(isNewApp || (await isDue(app)));
    if (!card.hidden) dismiss("keeping");
  };
  return { card, ready: decide().catch(() => {}) };
};

/** Safari clears a tab's storage after a week away, and somebody who only follows links never sees the home screen.
 * So it is said once at another calm moment: a game is over, or a turn has been sent. @type {(app: App) => void} */
export const offerKeepingWhenCalm = (app) =>
  addEventListener("calm", async () => {
    if (installed() !== "no" || !(await isDue(app))) return;
    noteAnswer();
    const show = () => {
      dismiss("keeping");
      openKeeping(app);
    };
    notify(say("This browser may clear your games after a week away."), {
      topic: "keeping",
      button: { label: say("Keep them safe"), onClick: show },
    });
  });
