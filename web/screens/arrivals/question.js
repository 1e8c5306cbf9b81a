// A question of the engine's about something that has arrived.
import { messageOf } from "../../engine/error.js";
import { openDialog } from "../../ui/dialog.js";
import { button, fill, part, render, textElement } from "../../ui/dom.js";
import { linkBox } from "../../ui/link-box.js";
import { fullAddress, go } from "../../ui/navigation.js";
import { say } from "../../ui/words.js";

/** @import { Question } from "../../engine/protocol.js" */
/** @typedef {(choice: string) => Promise<unknown>} Choose brings the same thing in again, or rejects with the reason */

const MOST_WITH_A_LEADER = 2; // Among more answers than this, none stands out.

/** @type {(question: Question, choose: Choose) => HTMLElement} */
export const questionView = ({ text, answers, link }, choose) => {
  const view = render("arrival-question");
  const [lead, ...rest] = text.map((sentence) => textElement("p", sentence));
  const buttons = answers.map(({ label, choice, address }) =>
    button(label, () =>
      choice === null
        ? go(address ?? "#/", { replace: true })
        : choose(choice).catch((error) => fill(view, { problem: messageOf(error) })),
    ),
  );
  const hasLeader = answers.length <= MOST_WITH_A_LEADER && !(link && answers[0].choice === null);
  buttons[0].classList.toggle("primary", hasLeader);
  const box = link ? [linkBox(say("The link"), fullAddress(link), "link-copy")] : [];
  part(view, "answers").append(...buttons);
  part(view, "answers").before(lead, ...(hasLeader ? [] : [...rest, ...box]));
  if (hasLeader) view.append(...rest, ...box);
  if (hasLeader)
    for (const each of box.flatMap((one) => [...one.querySelectorAll(".primary")])) each.classList.remove("primary");
  return view;
};

/** @type {(question: Question, choose: Choose) => void} */
export const openQuestion = (question, choose) => void openDialog(question.title, questionView(question, choose));
