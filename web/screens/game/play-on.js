// Starting a game against the computer from the position on the board, on a side and at a level of the player's choice.
import { suggestedLevel } from "../../storage/results.js";
import { choiceGroup } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { part, render } from "../../ui/dom.js";
import { levelChoice } from "../../ui/levels.js";
import { say } from "../../ui/words.js";

/** @type {(screen: import("./screen.js").GameScreen) => void} */
export const openPlayOn = (screen) => {
  const { listing, session } = screen;
  const { asker, level, moves, players } = session.snapshot;
  const count = screen.display.shown;
  const isAlone = players.filter(({ sitter }) => sitter === "person").length === 1;
  const usual = (!isAlone && moves.find(({ end }) => end > count)?.seat) || asker;
  const form = /** @type {HTMLFormElement} */ (render("play-on"));
  part(form, "fields").append(
    choiceGroup({ name: "side", label: say("You play"), choices: listing.labels, value: usual }),
    levelChoice(listing, "level", level ?? suggestedLevel(session.app.preferences, listing.name)),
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
