// A player's own fleets: the sheet that saves, places and deletes them, and its button while a game is being set up.
import { messageOf } from "../../engine/error.js";
import { ask, openDialog } from "../../ui/dialog.js";
import { button, fill, input, onClick, part, render } from "../../ui/dom.js";
import { listingOf } from "../../ui/navigation.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/** @import { App } from "../../app.js" */
/** @import { FleetChoices, ListedFleet } from "../../engine/protocol.js" */

/** @type {(app: App, game: string, choices: FleetChoices, place?: (actions: string[]) => unknown) => void} */
export const openFleets = (app, game, { placeable, savable }, place) => {
  const { progress } = app;
  const sheet = render("fleets");
  const dialog = openDialog(say("My fleets"), sheet);
  const [form, nameField] = [part(sheet, "form"), input(sheet, "new-name")];
  /** @param {Promise<unknown>} change */
  const succeeds = async (change) => {
    const problem = await change.then(() => "", messageOf);
    fill(sheet, { problem });
    return !problem;
  };
  /** @param {ListedFleet} fleet */
  const entry = ({ key, label }) => {
    const item = fill(render("fleet"), { name: label });
    part(item, "place").hidden = !Object.hasOwn(placeable, key);
    onClick(item, {
      place() {
        dialog.close();
        place?.(placeable[key]);
      },
      async delete() {
        if (!(await ask(say("Delete this fleet?"), label, say("Delete")))) return;
        await succeeds(progress.change("progress_delete_fleet", { key }));
        part(dialog, "dialog-close").focus();
      },
    });
    return item;
  };
  const list = () => {
    const { fleets } = progress.of(listingOf(app, game));
    part(sheet, "list").replaceChildren(...fleets.map(entry));
    part(sheet, "none").hidden = fleets.length > 0 || savable.length > 0;
  };
  const saves = savable.map(({ label, actions }) =>
    Object.assign(document.createElement("button"), { textContent: label, value: actions }),
  );
  part(sheet, "save").append(...saves);
  form.hidden = !savable.length;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [name, actions] = [nameField.value, /** @type {HTMLButtonElement} */ (event.submitter).value];
    nameField.value = ""; // At once, so that a second press saves nothing.
    if (await succeeds(progress.change("progress_save_fleet", { game, name, actions }))) {
      announce(say("The fleet is saved."));
    } else nameField.value ||= name;
  });
  progress.addEventListener("change", list);
  dialog.addEventListener("close", () => progress.removeEventListener("change", list));
  list();
};

/** @type {import("./parts.js").Part} */
export const offerFleets = (screen) => {
  const { session, listing } = screen;
  const { app } = session;
  const open = async () => {
    await app.progress.load();
    const saved = Object.fromEntries(app.progress.of(listing).fleets.map(({ key, actions }) => [key, actions]));
    openFleets(app, listing.name, await session.ask("fleet_choices", { saved }), (actions) => screen.play(actions));
  };
  const element = button(say("My fleets"), () => screen.attempt(open), "my-fleets");
  part(screen.root, "buttons").after(element);
  screen.onSnapshot(({ can }) => (element.hidden = !can.fleets));
};
