// Choosing a time for each player: none, a preset, or one's own. The answer is the form's field `TimeControl`.
import { choiceGroup } from "../../ui/choices.js";
import { fill, input, render } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

const NONE = "none";
const CUSTOM = "custom";
/** Minutes each, and seconds added a turn. */
const PRESETS = [
  [3, 2],
  [5, 3],
  [15, 10],
];

/** @type {(minutes: number, increment: number) => string} */
const timeControl = (minutes, increment) => `${Math.round(minutes * 60)}+${increment}`;

/** @type {() => HTMLElement} */
export const clockChoice = () => {
  const presets = PRESETS.map(([minutes, added]) => [`${minutes} ${added}`, `${minutes}+${added}`]);
  const choices = { [NONE]: say("None"), ...Object.fromEntries(presets), [CUSTOM]: say("Other") };
  const group = choiceGroup({ name: "clock", label: say("Clock"), choices, value: NONE });
  const fields = render("clock-choice");
  const [minutesField, addedField, answer] = ["minutes", "increment", "answer"].map((name) => input(fields, name));
  // Beside the group and not in it, where an input would be stretched over its label like a radio button.
  const whole = Object.assign(document.createElement("div"), { className: "stack" });
  whole.append(group, fields);
  const update = () => {
    const chosen = /** @type {HTMLInputElement} */ (group.querySelector(":checked")).value;
    const isCustom = chosen === CUSTOM;
    const [minutes, added] = (isCustom ? [minutesField.value, addedField.value] : chosen.split(" ")).map(Number);
    fields.hidden = minutesField.disabled = addedField.disabled = !isCustom;
    Object.assign(answer, { disabled: chosen === NONE, value: timeControl(minutes, added) });
    const help = say("{minutes} min each, and {added} s more for every turn. Run out, and you lose.", {
      minutes,
      added,
    });
    fill(group, { help: chosen === NONE ? "" : help });
  };
  whole.addEventListener("input", () => {
    update();
    whole.scrollIntoView({ block: "nearest" });
  });
  update();
  return whole;
};
