// The settings sheet, and putting the settings into effect.

import { choiceGroup } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, part, render } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { isolated, say } from "../../ui/words.js";
import { languagePicker } from "./language-picker.js";
import { playerName } from "./player-faces.js";
import { serverSettings } from "./servers.js";

/** @import { App } from "../../app.js" */
/** @import { Preferences, Setting } from "../../storage/preferences.js" */

/** @returns {{ name: Setting, label: string, choices: Record<string, string>, help?: string }[]} */
const groups = () => {
  const choices = { on: say("On"), off: say("Off") };
  const system = say("As the device");
  return [
    { name: "theme", label: say("Theme"), choices: { system, light: say("Light"), dark: say("Dark") } },
    { name: "motion", label: say("Motion"), choices: { system, full: say("Full"), reduced: say("Reduced") } },
    { name: "sound", label: say("Sound"), choices },
    { name: "speech", label: say("Read aloud by itself"), choices },
    { name: "chatter", label: say("Opponents react and talk"), choices },
    { name: "coordinates", label: say("Coordinates"), choices },
    { name: "warnings", label: say("Warnings"), choices, help: say("Says when the other side could win next turn.") },
    { name: "shortcuts", label: say("Letter shortcuts"), choices, help: say("In a game, ? lists them.") },
  ];
};

/** Keep the settings on <html>, where the style sheets, the boards and the sounds read them.
 * @type {(preferences: Preferences) => void} */
export const applyLook = (preferences) => {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const apply = () => {
    Object.assign(document.documentElement.dataset, {
      theme: preferences.setting("theme").replace("system", dark.matches ? "dark" : "light"),
      motion: preferences.setting("motion").replace("system", still.matches ? "reduced" : "full"),
      coordinates: preferences.setting("coordinates"),
      sound: preferences.setting("sound"),
      flipped: preferences.setting("flipped"),
    });
    document.dispatchEvent(new Event("lookchange"));
  };
  for (const source of [dark, still, preferences]) source.addEventListener("change", apply);
  apply();
};

/** @type {(choices: HTMLElement[], onChange: (name: string, value: string) => void) => HTMLElement} */
const formOf = (choices, onChange) => {
  const form = Object.assign(document.createElement("form"), { className: "setting-list" });
  form.append(...choices);
  form.addEventListener("change", (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    onChange(name, value);
  });
  return form;
};

/** @type {(app: App) => HTMLElement} */
const guidesForm = ({ progress }) => {
  const choices = { on: say("On"), off: say("Off") };
  const { danger, takebacks } = progress.player.guides;
  return formOf(
    [
      choiceGroup({ name: "danger", label: say("Show danger"), choices, value: danger ? "on" : "off" }),
      choiceGroup({ name: "takebacks", label: say("Offer takebacks"), choices, value: takebacks ? "on" : "off" }),
    ],
    (name, value) => progress.setGuides({ [name]: value === "on" }).catch((error) => notify(error.message)),
  );
};

/** @type {(app: App, ...sections: HTMLElement[]) => void} */
export const openSettings = (app, ...sections) => {
  const { preferences, progress } = app;
  const name = isolated(playerName(progress.player, progress.players));
  const title = progress.players.length > 1 ? say("Guides for {name}", { name }) : say("Guides");
  const sheet = fill(render("settings"), { "guides-title": title });
  part(sheet, "guides").append(guidesForm(app));
  part(sheet, "device").append(
    formOf(
      groups().map((group) => choiceGroup({ ...group, value: preferences.setting(group.name) })),
      (setting, value) => preferences.set(/** @type {Setting} */ (setting), value),
    ),
  );
  sheet.querySelector("[name=speech]")?.closest("fieldset")?.classList.add("needs-voice");
  sheet.prepend(languagePicker(app));
  sheet.append(...sections, serverSettings(preferences));
  openDialog(say("Settings"), sheet);
};
