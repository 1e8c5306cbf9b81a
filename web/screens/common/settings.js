// The settings sheet, and putting the settings into effect.

import { choiceGroup } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { say } from "../../ui/words.js";
import { serverSettings } from "./servers.js";

/** @import { Preferences, Setting } from "../../storage/preferences.js" */

/** @returns {{ name: Setting, label: string, choices: Record<string, string>, help?: string }[]} */
const groups = () => {
  const choices = { on: say("On"), off: say("Off") };
  const system = say("As the device");
  return [
    { name: "theme", label: say("Theme"), choices: { system, light: say("Light"), dark: say("Dark") } },
    { name: "motion", label: say("Motion"), choices: { system, full: say("Full"), reduced: say("Reduced") } },
    { name: "sound", label: say("Sound"), choices },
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

/** @type {(app: import("../../app.js").App) => void} */
export const openSettings = ({ preferences }) => {
  const form = Object.assign(document.createElement("form"), { className: "stack" });
  form.append(...groups().map((group) => choiceGroup({ ...group, value: preferences.setting(group.name) })));
  form.addEventListener("change", (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    preferences.set(/** @type {Setting} */ (name), value);
  });
  const sheet = Object.assign(document.createElement("div"), { className: "stack" });
  sheet.append(form, serverSettings(preferences));
  openDialog(say("Settings"), sheet);
};
