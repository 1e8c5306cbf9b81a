// The lists of games in progress and finished: resume, replay, rename, and delete with undo.
import { paintPicture, whenStale } from "../../boards/canvas.js";
import { BOARDS } from "../../boards/registry.js";
import { EngineError, messageOf } from "../../engine/error.js";
import { hasStaleSummary } from "../../storage/games.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, input, onClick, part, render } from "../../ui/dom.js";
import { remember } from "../../ui/navigation.js";
import { announce, notify } from "../../ui/notices.js";
import { isolated, say } from "../../ui/words.js";
import { describe, titleOf } from "../common/summary.js";

/** @import { App, SavedGame } from "../../app.js" */

const FIRST_SHOWN = 3;
const MORE_SHOWN = 24;
const SEARCHED = 12; // The newest games in progress, among which those that wait for the player come first.
const PICTURE_WIDTH = 72;

/** A friend who is waiting comes first, and a game that waits for a friend last. @type {(game: SavedGame) => number} */
const urgency = ({ summary }) => (!summary?.waitsFor ? 0 : summary.waitsFor === "friend" ? -1 : 1);

/** @param {unknown} error */
const complain = (error) => notify(say("That was not saved: {cause}", { cause: messageOf(error) }));

/** One game's row. It stays on the page while the list changes around it, and so does the focus. */
class Row {
  element = render("saved-game");
  /** Why the engine cannot open the game. */
  fault = "";
  isChecked = false;

  /** @param {App} app @param {SavedGame} game @param {(row: Row) => void} openOptions */
  constructor(app, game, openOptions) {
    this.app = app;
    this.game = game;
    onClick(this.element, { options: () => openOptions(this) });
  }

  get title() {
    return titleOf(this.app, this.game);
  }

  /** @returns {boolean} whether the summary could be shown whole */
  show() {
    const { app, game, title } = this;
    const unsaved = app.games.isUnsaved(game.id) ? say("Not saved: storage is full or blocked") : undefined;
    const { isWhole, ...words } = describe(app, game, this.fault ? say("Cannot be opened") : unsaved);
    fill(this.element, { title, ...words });
    this.element.classList.toggle("your-turn", urgency(game) > 0);
    const needsLink = game.summary?.waitsFor === "link";
    part(this.element, "open").setAttribute("href", `#/game/${game.id}${needsLink ? "?send" : ""}`);
    part(this.element, "options").ariaLabel = say("Options for {title}", { title });
    return this.paint() && isWhole;
  }

  paint() {
    const canvas = /** @type {HTMLCanvasElement} */ (part(this.element, "picture"));
    try {
      const { game, picture } = this.game.summary;
      paintPicture(canvas, BOARDS[game].painter, picture, PICTURE_WIDTH);
      return true;
    } catch {
      Object.assign(canvas, { width: 1, height: 1 }); // Another release drew from another shape of view.
      return false;
    }
  }

  /** Have the engine make the summary again. @param {AbortSignal} signal @returns {Promise<boolean>} whether it has */
  async check(signal) {
    const { app, game } = this;
    this.isChecked = true;
    try {
      const summary = await app.engine.call(
        "library_summarise",
        { saved: { ...game, summary: undefined } },
        { signal },
      );
      await app.games.summarise(game, summary);
      return true;
    } catch (error) {
      if (error instanceof EngineError && error.kind === "record") this.fault = error.message;
      this.show();
      return false;
    }
  }
}

class List {
  /** @type {Map<string, Row>} */ rows = new Map();
  #limit;
  #readings = 0;

  /** @param {App} app @param {HTMLElement} section @param {number} over
   * @param {{ signal: AbortSignal, refreshAll: () => Promise<unknown> }} home */
  constructor(app, section, over, home) {
    this.app = app;
    this.section = section;
    this.over = over;
    this.home = home;
    this.#limit = Number(history.state?.[`shown ${over}`]) || FIRST_SHOWN;
    onClick(section, { more: () => this.#showMore() });
  }

  async refresh() {
    const reading = ++this.#readings;
    const { games, progress } = this.app;
    const most = Math.max(this.#limit + 1, this.over ? 0 : SEARCHED);
    const found = await games.newest(this.over, most, new Set(progress.player.othersGames));
    found.sort((one, other) => urgency(other) - urgency(one));
    if (reading !== this.#readings) return;
    const rows = found.slice(0, this.#limit).map((game) => {
      const row = this.rows.get(game.id) ?? new Row(this.app, game, (chosen) => this.#openOptions(chosen));
      if (row.game.record !== game.record) row.fault = "";
      return Object.assign(row, { game });
    });
    this.rows = new Map(rows.map((row) => [row.game.id, row]));
    part(this.section, "more").hidden = found.length <= this.#limit;
    const list = part(this.section, "list");
    const items = [...list.querySelectorAll(":scope > :not(.deleted-game)")];
    const kept = new Set(rows.map(({ element }) => element));
    for (const item of items) if (!kept.has(/** @type {HTMLElement} */ (item))) item.remove();
    const order = items.filter((item) => item.parentElement);
    for (const [at, { element }] of rows.entries()) {
      if (order[at] === element) continue;
      list.insertBefore(element, order[at] ?? null);
      if (order.includes(element)) order.splice(order.indexOf(element), 1);
      order.splice(at, 0, element);
    }
    this.section.hidden = !list.children.length;
    const stale = rows.filter((row) => (!row.show() || hasStaleSummary(row.game)) && !row.isChecked);
    Promise.all(stale.map((row) => row.check(this.home.signal))).then(
      (renewed) => renewed.includes(true) && this.home.refreshAll(),
    );
  }

  async #showMore() {
    const firstNew = this.rows.size;
    this.#limit += MORE_SHOWN;
    remember({ [`shown ${this.over}`]: this.#limit });
    await this.refresh();
    this.section.querySelectorAll("a")[firstNew]?.focus();
  }

  /** @param {Row} row */
  #openOptions(row) {
    const { id, title } = row.game;
    const sheet = fill(render("saved-game-options"), { fault: row.fault });
    const dialog = openDialog(row.title, sheet);
    input(sheet, "name").value = title ?? "";
    part(sheet, "replay").setAttribute("href", `#/game/${id}?replay=0`);
    part(sheet, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      dialog.close();
      this.app.games.rename(id, input(sheet, "name").value.trim()).then(this.home.refreshAll, complain);
    });
    onClick(sheet, {
      delete: () => {
        dialog.close();
        this.#delete(row).catch(complain);
      },
    });
  }

  /** Each delete leaves its own Undo in the game's place, for as long as the home screen is on show. @param {Row} row */
  async #delete(row) {
    const { games } = this.app;
    const game = await games.delete(row.game.id);
    if (!game) return void (await this.home.refreshAll());
    const title = isolated(row.title);
    const text = say("Deleted “{title}”.", { title });
    const note = fill(render("deleted-game"), { text });
    const undo = async () => {
      await games.undelete(game);
      note.remove();
      await this.home.refreshAll();
      announce(say("“{title}” is back.", { title }));
      (this.rows.get(game.id)?.element ?? this.section).querySelector("a")?.focus();
    };
    onClick(note, { undo: () => undo().catch(complain) });
    if (row.element.isConnected) row.element.replaceWith(note);
    else part(this.section, "list").append(note);
    await this.home.refreshAll();
    part(note, "undo").focus();
    announce(text);
  }
}

/** `sections` are those for games in progress, finished ones and studies. Other players' games are left out.
 * @type {(app: App, sections: HTMLElement[], signal: AbortSignal, onListed: () => void) => Promise<unknown>} */
export const listSavedGames = (app, sections, signal, onListed) => {
  /** @type {() => Promise<unknown>} */
  const refreshAll = () =>
    Promise.all(lists.map((list) => list.refresh())).then(onListed, (error) =>
      notify(say("The saved games could not be listed: {cause}", { cause: messageOf(error) })),
    );
  const lists = sections.map((section, over) => new List(app, section, over, { signal, refreshAll }));
  whenStale(() => {
    for (const row of lists.flatMap(({ rows }) => [...rows.values()])) row.paint();
  }, signal);
  for (const type of ["elsewhere", "unsaved"]) app.games.addEventListener(type, refreshAll, { signal });
  app.progress.addEventListener("change", refreshAll, { signal });
  return refreshAll();
};
