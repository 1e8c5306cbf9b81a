// A player's own fleets: the sheet that saves, places and deletes them, and its button while a game is being set up.
import { ask, openDialog } from "../../ui/dialog.js";
import { button, fill, input, onClick, part, render } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/** @import { App } from "../../app.js" */
/** @import { FleetChoices } from "../../engine/protocol.js" */

/** A deleted fleet stays as an empty entry, so that restoring a backup does not bring it back.
 * @type {(app: App, game: string) => Record<string, string>} */
const savedFleets = ({ preferences }, game) => {
  const own = Object.entries(preferences.book("fleets")).filter(([key, fleet]) => fleet && key.startsWith(`${game} `));
  return Object.fromEntries(own.map(([key, fleet]) => [key.slice(game.length + 1), fleet]));
};

/** @type {(app: App, game: string, choices: FleetChoices, place?: (actions: string[]) => unknown) => void} */
export const openFleets = (app, game, { placeable, savable }, place) => {
  const sheet = render("fleets");
  const dialog = openDialog(say("My fleets"), sheet);
  /** @type {(name: string, fleet: string) => void} */
  const store = (name, fleet) => {
    app.preferences.note("fleets", { [`${game} ${name}`]: fleet });
    list();
  };
  /** @param {string} name */
  const entry = (name) => {
    const item = fill(render("fleet"), { name });
    part(item, "place").hidden = !Object.hasOwn(placeable, name);
    onClick(item, {
      place() {
        dialog.close();
        place?.(placeable[name]);
      },
      async delete() {
        if (!(await ask(say("Delete this fleet?"), name, say("Delete")))) return;
        store(name, "");
        part(dialog, "dialog-close").focus();
      },
    });
    return item;
  };
  const list = () => {
    const names = Object.keys(savedFleets(app, game));
    part(sheet, "list").replaceChildren(...names.map(entry));
    part(sheet, "none").hidden = names.length > 0 || savable.length > 0;
  };
  const form = part(sheet, "form");
  const saves = savable.map(({ label, actions }) =>
    Object.assign(document.createElement("button"), { textContent: label, value: actions }),
  );
  part(sheet, "save").append(...saves);
  form.hidden = !savable.length;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = input(sheet, "name").value.trim();
    const isTaken = Object.hasOwn(savedFleets(app, game), name);
    fill(sheet, { problem: isTaken ? say("You have a fleet of that name already.") : "" });
    if (isTaken) return;
    store(name, /** @type {HTMLButtonElement} */ (event.submitter).value);
    input(sheet, "name").value = "";
    announce(say("The fleet is saved."));
  });
  list();
};

/** @type {import("./parts.js").Part} */
export const offerFleets = (screen) => {
  const { session, listing } = screen;
  const choices = () => session.ask("fleet_choices", { saved: savedFleets(session.app, listing.name) });
  const open = async () => openFleets(session.app, listing.name, await choices(), (actions) => screen.play(actions));
  const element = button(say("My fleets"), () => screen.attempt(open), "my-fleets");
  part(screen.root, "buttons").after(element);
  screen.onSnapshot(({ can }) => (element.hidden = !can.fleets));
};
