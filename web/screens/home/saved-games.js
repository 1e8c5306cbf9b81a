// The lists of games in progress and finished: resume, replay, rename, and delete with undo.
import { paintPicture, whenStale } from "../../boards/canvas.js";
import { BOARDS } from "../../boards/registry.js";
import { messageOf } from "../../engine/error.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, input, onClick, part, render } from "../../ui/dom.js";
import { listingOf } from "../../ui/navigation.js";
import { dismiss, notify } from "../../ui/notices.js";
import { describe } from "./summary.js";

/** @import { App, SavedGame } from "../../app.js" */

const FIRST_SHOWN = 3;
const MORE_SHOWN = 24;
const PICTURE_WIDTH = 72;

/** @type {(app: App, game: SavedGame) => string} */
const titleOf = (app, game) => game.title || listingOf(app, game.summary.game).title;

/** @type {(app: App, game: SavedGame, refresh: () => Promise<void>) => void} */
const openOptions = (app, game, refresh) => {
  const sheet = render("saved-game-options");
  const dialog = openDialog(titleOf(app, game), sheet);
  /** @type {(change: Promise<unknown>) => Promise<void>} */
  const apply = (change) => change.then(refresh, (error) => notify(`That was not saved: ${messageOf(error)}`));
  input(sheet, "name").value = game.title;
  part(sheet, "replay").setAttribute("href", `#/game/${game.id}?replay`);
  part(sheet, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    apply(app.games.amend(game.id, { title: input(sheet, "name").value.trim() }));
  });
  onClick(sheet, {
    async delete() {
      dialog.close();
      const latest = (await app.games.get(game.id)) ?? game;
      await apply(app.games.delete(game.id));
      const undo = () => apply(app.games.restore([latest]).then(() => dismiss("passing")));
      notify(`Deleted “${titleOf(app, game)}”.`, { button: { label: "Undo", onClick: undo } });
    },
  });
};

/** @type {(app: App, game: SavedGame, refresh: () => Promise<void>) => HTMLElement} */
const savedGame = (app, game, refresh) => {
  const title = titleOf(app, game);
  const item = fill(render("saved-game"), { title, ...describe(app, game) });
  part(item, "open").setAttribute("href", `#/game/${game.id}`);
  part(item, "options").ariaLabel = `Options for ${title}`;
  onClick(item, { options: () => openOptions(app, game, refresh) });
  return item;
};

/** `sections` are those for games in progress and for finished ones.
 * @type {(app: App, sections: HTMLElement[], signal: AbortSignal) => Promise<void>} */
export const listSavedGames = (app, sections, signal) => {
  const lists = sections.map((section) => ({ section, limit: FIRST_SHOWN, games: /** @type {SavedGame[]} */ ([]) }));
  const paint = () => {
    for (const { section, games } of lists) {
      for (const [index, canvas] of section.querySelectorAll("canvas").entries()) {
        try {
          const { game, picture } = games[index].summary;
          paintPicture(canvas, BOARDS[game].painter, picture, PICTURE_WIDTH);
        } catch {
          canvas.width = 0; // Another release drew from another shape of view.
        }
      }
    }
  };
  const refresh = async () => {
    for (const [over, list] of lists.entries()) {
      const found = await app.games.newest(over, list.limit + 1);
      list.games = found.slice(0, list.limit);
      list.section.hidden = !found.length;
      part(list.section, "more").hidden = found.length <= list.limit;
      part(list.section, "list").replaceChildren(...list.games.map((game) => savedGame(app, game, refresh)));
    }
    paint();
  };
  for (const list of lists) {
    onClick(list.section, {
      async more() {
        const firstNew = list.games.length;
        list.limit += MORE_SHOWN;
        await refresh();
        list.section.querySelectorAll("a")[firstNew]?.focus();
      },
    });
  }
  whenStale(paint, signal);
  app.games.addEventListener("elsewhere", refresh, { signal });
  return refresh().catch((error) => notify(`The saved games could not be listed: ${messageOf(error)}`));
};
