// The sheet for the turn on show: its mark and comment, and promoting or deleting it.
import { choiceGroup } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { input, onClick, part, render } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @import { StudyPlace } from "../../engine/protocol.js" */
/** @import { GameScreen } from "../game/screen.js" */

/** However the sheet is closed, what was written is kept. Undo takes it back. @type {(screen: GameScreen) => void} */
export const openNotes = (screen) => {
  const { entries, entry, comment, mark, marks, depth } = /** @type {StudyPlace} */ (screen.session.snapshot.study);
  const form = /** @type {HTMLFormElement} */ (render("analysis-notes"));
  const choices = { none: say("None"), ...Object.fromEntries(marks.map((each) => [each, each])) };
  const help = say("! good, ? a mistake, !! brilliant, ?? a blunder, !? interesting, ?! doubtful.");
  if (entry)
    part(form, "marks").append(choiceGroup({ name: "mark", label: say("Mark"), choices, value: mark || "none", help }));
  input(form, "written").value = comment;
  part(form, "to-main-line").hidden = depth < 1;
  part(form, "promote").hidden = depth < 2;
  part(form, "delete").hidden = !entry;
  const { turn, text } = entries[entry - 1] ?? { turn: 0, text: say("The start") };
  const dialog = openDialog(turn ? say("Turn {turn}: {text}", { turn, text }) : text, form);

  let isKept = false;
  const keep = () => {
    const chosen = String(new FormData(form).get("mark") ?? "none").replace("none", "");
    const written = input(form, "written").value;
    if (!isKept && (written !== comment || chosen !== mark))
      screen.change("study_annotate", { comment: written, mark: chosen });
    isKept = true;
  };
  /** @type {(next?: () => unknown) => void} */
  const finish = (next) => {
    if (!dialog.open) return;
    keep();
    dialog.close();
    next?.();
  };
  const remove = async () => {
    if (await screen.change("study_delete", {})) screen.remark(say("Deleted. Undo brings it back."));
  };
  dialog.addEventListener("close", keep);
  addEventListener("leaving", keep, { signal: screen.showing }); // Before the table is closed.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish();
  });
  onClick(form, {
    "to-main-line": () => finish(() => screen.change("study_promote", { to_main_line: true })),
    promote: () => finish(() => screen.change("study_promote", { to_main_line: false })),
    delete: () => finish(remove),
  });
};
