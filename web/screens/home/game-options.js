// The choice of a side and of a game's options, with a picture of each start and a word on whom it favours.
import { paintPicture } from "../../boards/canvas.js";
import { BOARDS } from "../../boards/registry.js";
import { choiceGroup } from "../../ui/choices.js";
import { button, fill } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { clockChoice } from "./clock-choice.js";

/** @import { Listing } from "../../app.js" */
/** @import { OptionField } from "../../engine/protocol.js" */
/**
 * @typedef {object} Occasion
 * @property {boolean} [againstComputer]
 * @property {boolean} [oneDevice] two people share this device
 * @property {boolean} [byLink]
 * @property {Record<string, string>} [usual] options in place of the defaults
 * @property {boolean} [hasFleets] the player has saved some
 */

const PICTURE_WIDTH = 96;

/** @type {(group: HTMLElement) => string} */
const answerOf = (group) => /** @type {HTMLInputElement} */ (group.querySelector(":checked")).value;

/** @type {(groups: HTMLElement[], options: Record<string, string>) => void} */
const choose = (groups, options) => {
  for (const radio of groups.flatMap((group) => [...group.querySelectorAll("input")])) {
    if (options[radio.name] === radio.value) radio.click();
  }
};

/** @type {(field: OptionField, occasion: Occasion) => HTMLElement} */
const fieldGroup = ({ tag, label, help, choices, initial, ...field }, { againstComputer, oneDevice, usual }) => {
  const offered = Object.entries(choices).filter(([value]) => oneDevice || !field.oneDevice.includes(value));
  const wanted = [usual?.[tag], againstComputer && field.againstComputer];
  const value = wanted.find((each) => offered.some(([value]) => value === each)) || initial;
  const group = choiceGroup({
    name: tag,
    label,
    help: oneDevice ? field.oneDeviceHelp : help,
    choices: Object.fromEntries(offered),
    value,
  });
  if (!field.pictured) return group;
  group.classList.add("pictured");
  for (const each of group.querySelectorAll("label")) {
    each.prepend(Object.assign(document.createElement("canvas"), { ariaHidden: "true" }));
  }
  return group;
};

/** Groups named `side`, `TimeControl` and after each option's tag: the `main` ones, which matter most, and the `rest`.
 * `isUnusual` says that one of the rest starts on a choice that a player would not take for granted.
 * @type {(listing: Listing, occasion?: Occasion) => { main: HTMLElement[], rest: HTMLElement[], isUnusual: boolean }} */
export const optionGroups = (listing, occasion = {}) => {
  const { fields, starts, seats, labels } = listing;
  const choices = { ...labels, toss: say("Toss a coin") };
  const side = choiceGroup({ name: "side", label: say("You play"), choices, value: seats[0] });
  const groups = fields.map((field) => fieldGroup(field, occasion));
  const pictured = groups.filter((_, at) => fields[at].pictured);
  let sideIsChosen = false;

  /** @param {Record<string, string>} [instead] */
  const startWith = (instead = {}) =>
    starts.find(({ options }) =>
      fields.every(({ tag }, at) => options[tag] === (instead[tag] ?? answerOf(groups[at]))),
    );
  const follow = () => {
    for (const label of pictured.flatMap((group) => [...group.querySelectorAll("label")])) {
      const { name, value } = /** @type {HTMLInputElement} */ (label.querySelector("input"));
      const [canvas, start] = [label.querySelector("canvas"), startWith({ [name]: value })];
      if (canvas && start) paintPicture(canvas, BOARDS[listing.name].painter, start.view, PICTURE_WIDTH);
    }
    const start = pictured.length ? startWith() : undefined;
    fill(side, { help: start?.text ?? "" });
    if (!occasion.againstComputer || sideIsChosen) return;
    for (const radio of side.querySelectorAll("input")) radio.checked = radio.value === (start?.easier ?? seats[0]);
  };
  side.addEventListener("click", () => (sideIsChosen = true));
  for (const group of groups) group.addEventListener("change", follow);
  follow();
  const placing = occasion.hasFleets && pictured.length > 0 && starts.find(({ placesFleets }) => placesFleets);
  if (placing) pictured[0].append(button(say("Use one of my fleets"), () => choose(groups, placing.options)));
  const first = pictured.length ? pictured : groups.slice(0, 1); // They come before the side, which follows them.
  const plain = groups.filter((group) => !first.includes(group));
  const isUnusual = fields.some(
    ({ tag, initial, againstComputer }, at) =>
      plain.includes(groups[at]) && ![initial, againstComputer, listing.firstGame[tag]].includes(answerOf(groups[at])),
  );
  const clock = listing.hasClocks && !occasion.byLink ? [clockChoice()] : [];
  return { main: [...first, side], rest: [...plain, ...clock], isUnusual };
};

/** All of them, in one list. @type {(listing: Listing, occasion?: Occasion) => HTMLElement[]} */
export const sideAndOptions = (listing, occasion) => {
  const { main, rest } = optionGroups(listing, occasion);
  return [...main, ...rest];
};
