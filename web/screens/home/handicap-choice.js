// Choosing who gets help, and how much. The answer is the form's field `Handicap`, which names a person and not a seat.
import { choiceGroup } from "../../ui/choices.js";
import { fill } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

const NOBODY = "nobody";

/** @type {(group: HTMLElement) => string} */
const answerOf = (group) => /** @type {HTMLInputElement} */ (group.querySelector(":checked")).value;

/** `people` has a label for whoever fills in the form, and one for the opponent.
 * @type {(listing: import("../../app.js").Listing, people: { own: string, other: string }) => HTMLElement} */
export const handicapChoice = ({ handicaps }, people) => {
  const choices = { [NOBODY]: say("Nobody"), ...people };
  const who = choiceGroup({ name: "helped", label: say("Who gets help?"), choices, value: NOBODY });
  const amounts = { 1: say("A little"), 2: say("More"), 3: say("A lot") };
  const step = choiceGroup({ name: "step", label: say("How much help?"), choices: amounts, value: "1" });
  const answer = Object.assign(document.createElement("input"), { type: "hidden", name: "Handicap" });
  const whole = Object.assign(document.createElement("div"), { className: "stack" });
  whole.append(who, step, answer);
  // The radio buttons need names to form groups, but are no answers of their own.
  for (const radio of whole.querySelectorAll("[type=radio]")) radio.setAttribute("form", "");
  const update = () => {
    step.hidden = answer.disabled = answerOf(who) === NOBODY;
    answer.value = `${answerOf(who)} ${answerOf(step)}`;
    fill(step, { help: handicaps[Number(answerOf(step)) - 1] });
  };
  whole.addEventListener("input", () => {
    update();
    whole.scrollIntoView({ block: "nearest" });
  });
  update();
  return whole;
};
