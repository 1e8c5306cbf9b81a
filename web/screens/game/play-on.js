// Starting a game against the computer from the position on the board, on a side and at a level of the player's choice.
import { choiceGroup } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { part, render } from "../../ui/dom.js";
import { levelChoice } from "../../ui/levels.js";
import { say } from "../../ui/words.js";

/** @type {(screen: import("./screen.js").GameScreen) => Promise<void>} */
export const openPlayOn = async (screen) => {
  const { listing, session } = screen;
  const { level } = session.snapshot;
  const count = screen.display.shown;
  const usual = await session.ask("review_side_to_play_on", { count });
  if (!usual) return;
  const form = /** @type {HTMLFormElement} */ (render("play-on"));
  part(form, "fields").append(
    choiceGroup({ name: "side", label: say("You play"), choices: listing.labels, value: usual }),
    levelChoice(listing, "level", level ?? session.app.progress.of(listing).level),
  );
  const dialog = openDialog(say("Play on from here"), form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const answers = new FormData(form);
    const [side, chosen] = [String(answers.get("side")), Number(answers.get("level"))];
    dialog.close();
    screen.attempt(() => screen.goToGame(() => session.ask("play_on", { count, side, level: chosen })));
  });
};
