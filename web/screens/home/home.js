// The home screen. It needs no Python, so it shows at once.
import { closeDialogs } from "../../ui/dialog.js";
import { fill, input, onClick, part, render } from "../../ui/dom.js";
import { keepScroll, showScreen } from "../../ui/navigation.js";
import { openOrExplain, openPasteBox } from "../arrivals/boxes.js";
import { languagePicker } from "../common/language-picker.js";
import { openSettings } from "../common/settings.js";
import { backUp } from "./backup.js";
import { friendsList } from "./friends.js";
import { gameCard } from "./game-card.js";
import { keepingCard, openKeeping } from "./keeping.js";
import { showPlayerRow } from "./players.js";
import { listSavedGames } from "./saved-games.js";

/** @import { App, Listing, Screen } from "../../app.js" */

/** @type {(listing: Listing) => HTMLElement} */
const toolsFor = ({ name, title, hasPuzzles, hasSecrets, hasEditor }) => {
  const row = fill(render("game-tools"), { title });
  const offered = { rules: true, puzzles: hasPuzzles, analyse: !hasSecrets, edit: hasEditor };
  for (const [screen, isOffered] of Object.entries(offered)) {
    Object.assign(part(row, screen), { href: `#/${screen}/${name}`, hidden: !isOffered });
  }
  return row;
};

/** @type {(field: HTMLInputElement, open: (file: File) => unknown) => void} */
const onFile = (field, open) =>
  field.addEventListener("change", () => {
    const [file] = field.files ?? [];
    if (file) open(file);
    field.value = ""; // So that the same file can be chosen again.
  });

/** On a first visit, this is the only word of backups. @type {(app: App) => HTMLElement} */
const backupSettings = (app) => {
  const section = render("backup-settings");
  onClick(section, { "back-up": () => backUp(app) });
  onFile(input(section, "restore"), (file) => {
    closeDialogs();
    openOrExplain(app, file);
  });
  return section;
};

/** @type {Screen} */
export const showHome = async (app, { signal }) => {
  const home = render("home");
  part(home, "cards").append(...app.catalogue.map((listing) => gameCard(app, listing, signal)));
  part(home, "tools").append(...app.catalogue.map(toolsFor));
  showPlayerRow(app, part(home, "players"), signal);
  part(home, "settings").before(languagePicker(app));
  part(home, "join").after(friendsList(app, signal));
  onClick(home, {
    settings: () => openSettings(app, backupSettings(app)),
    paste: () => openPasteBox(app),
    "back-up": () => backUp(app),
    keep: () => openKeeping(app),
  });
  const keeping = keepingCard(app, signal);
  // Only on Apple's devices is a week away enough to lose the games.
  if (document.documentElement.dataset.installed) part(home, "cards").before(keeping.card);
  else part(home, "join").after(keeping.card);
  for (const name of ["import", "restore"]) onFile(input(home, name), (file) => openOrExplain(app, file));
  /** @param {ClipboardEvent} event */
  const paste = ({ clipboardData }) => {
    if (!clipboardData || document.querySelector("dialog")) return;
    openOrExplain(app, clipboardData.files[0] ?? clipboardData.getData("text"));
  };
  document.addEventListener("paste", paste, { signal });
  const sections = ["in-progress", "finished", "studies"].map((name) => part(home, name));
  const offerBackups = () => {
    const { players, player } = app.progress;
    part(home, "backups").hidden = sections.every(({ hidden }) => hidden) && players.length < 2 && player.isNew;
  };
  const listed = listSavedGames(app, sections, signal, offerBackups);
  // The lists come first if they are quick, so that the cards do not jump from under a finger.
  const ready = Promise.all([listed, keeping.ready]);
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, 150))]);
  if (signal.aborted) return;
  showScreen(home, "");
  await ready;
  keepScroll(signal);
};
