// A row of radio buttons.
import { fill, input, part, render } from "./dom.js";

/** @type {(group: { name: string, label: string, choices: Record<string, string>, value: string, help?: string }) => HTMLElement} */
export const choiceGroup = ({ name, label, choices, value, help = "" }) => {
  const group = fill(render("choices"), { legend: label, help });
  for (const [choice, text] of Object.entries(choices)) {
    const option = fill(render("choice"), { text });
    Object.assign(input(option, "radio"), { name, value: choice, checked: choice === value });
    part(group, "options").append(option);
  }
  return group;
};
