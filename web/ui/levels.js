// The computer's levels as characters: each has a name, from the engine, and a face.
import { choiceGroup } from "./choices.js";
import { render } from "./dom.js";
import { say } from "./words.js";

/** @type {(level: number) => HTMLElement} */
export const faceOf = (level) => {
  const face = render("face");
  face.querySelector("use")?.setAttribute("href", `#face-${level}`);
  face.dataset.level = String(level);
  return face;
};

/** @type {(listing: import("../app.js").Listing, name: string, level: number) => HTMLElement} */
export const levelChoice = ({ levels, levelNames }, name, level) => {
  const named = levels.map((each, at) => [each, say("{level} {name}", { level: each, name: levelNames[at] })]);
  const group = choiceGroup({ name, label: say("Level"), choices: Object.fromEntries(named), value: String(level) });
  for (const [at, label] of group.querySelectorAll("label").entries()) label.prepend(faceOf(levels[at]));
  group.classList.add("pictured", "levels");
  return group;
};
