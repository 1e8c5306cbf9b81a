// Between two friends at one device, hints can be given to one of them, to even out the game.
import { choiceGroup } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, part, render } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

const NOBODY = "nobody";

/** @type {(screen: import("./screen.js").GameScreen) => void} */
export const chooseHints = (screen) => {
  const { players, hinted } = screen.session.snapshot;
  const names = Object.fromEntries(players.map(({ seat, name, label }) => [seat, name || label]));
  const sheet = render("hints");
  const group = choiceGroup({
    name: "hinted",
    label: say("Who gets hints"),
    choices: { [NOBODY]: say("Nobody"), ...names },
    value: hinted ?? NOBODY,
    help: say("That player has a Hint button on their turns, in this game and its rematches."),
  });
  group.addEventListener("change", async ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    const seat = value === NOBODY ? null : value;
    if (!(await screen.change("give_hints", { seat }))) return;
    fill(sheet, { done: seat ? say("Hints are on for {player}.", { player: names[seat] }) : say("Hints are off.") });
  });
  part(sheet, "choice").append(group);
  openDialog(say("Hints"), sheet);
};
