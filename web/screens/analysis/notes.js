// The sheet for the turn on show: its mark and comment, and promoting or deleting it.
import { choiceGroup } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { input, onClick, part, render } from "../../ui/dom.js";
import { dismiss } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/** @import { Note } from "../../engine/protocol.js" */
/** @import { DraftStore } from "../../storage/drafts.js" */
/** @import { GameScreen } from "../game/screen.js" */
/** @typedef {{ was: Note, comment: string, mark: string }} TypedNote */

/** The draft stays until the study has the note.
 * @type {(screen: GameScreen, drafts: DraftStore<TypedNote>, typed: TypedNote) => Promise<void>} */
const saveNote = async (screen, drafts, typed) => {
  const watching = new AbortController();
  let wasOvertaken = false;
  screen.session.addEventListener("reopened", () => (wasOvertaken = true), { signal: watching.signal });
  const isAccepted = await screen.change("study_annotate", typed);
  watching.abort();
  if (wasOvertaken) {
    dismiss("passing"); // Another tab saved first, but a note names its turn, and so can be written again.
    await saveNote(screen, drafts, typed);
  } else if (isAccepted && JSON.stringify(drafts.read()) === JSON.stringify(typed)) drafts.write(null);
};

/** Save what was being typed when the page was last closed. @type {(screen: GameScreen, drafts: DraftStore<TypedNote>) => void} */
export const recoverNote = (screen, drafts) => {
  const typed = drafts.read();
  if (typed) saveNote(screen, drafts, typed);
};

/** @type {(marks: Record<string, string>, value: string) => HTMLElement} */
const markChoice = (marks, value) => {
  const choices = { "": say("None"), ...Object.fromEntries(Object.keys(marks).map((mark) => [mark, mark])) };
  const help = say("! good, ? a mistake, !! brilliant, ?? a blunder, !? interesting, ?! doubtful.");
  const group = choiceGroup({ name: "mark", label: say("Mark"), choices, value, help });
  for (const radio of group.querySelectorAll("input")) radio.title = marks[radio.value] ?? "";
  return group;
};

/** However the sheet is closed, what was written is kept. Undo takes it back.
 * @type {(screen: GameScreen, drafts: DraftStore<TypedNote>) => Promise<void>} */
export const openNotes = async (screen, drafts) => {
  const { turn, title, note, marks, ...can } = await screen.session.ask("study_notes", {});
  if (document.querySelector("dialog")) return; // A second press.
  const refused = drafts.read();
  const start = refused && String(refused.was.actions) === String(note.actions) ? refused : note;
  const form = /** @type {HTMLFormElement} */ (render("analysis-notes"));
  if (Object.keys(marks).length) part(form, "marks").append(markChoice(marks, start.mark));
  input(form, "written").value = start.comment;
  part(form, "to-main-line").hidden = !can.canMakeMainLine;
  part(form, "promote").hidden = !can.canPromote;
  part(form, "delete").hidden = !can.canDelete;
  const dialog = openDialog(title, form);

  const readForm = () => {
    const [comment, mark] = [input(form, "written").value, String(new FormData(form).get("mark") ?? "")];
    const typed = comment === note.comment && mark === note.mark ? null : { was: note, comment, mark };
    drafts.write(typed);
    return typed;
  };
  const showing = new AbortController();
  const keep = () => {
    if (showing.signal.aborted) return;
    showing.abort();
    const typed = readForm();
    return typed && saveNote(screen, drafts, typed);
  };
  /** @type {(next?: () => unknown) => Promise<void>} */
  const finish = async (next) => {
    if (!dialog.open) return;
    dialog.close();
    await keep();
    next?.();
  };
  const remove = async () => {
    if (await screen.change("study_delete", { turn })) screen.remark(say("Deleted. Undo brings it back."));
  };
  form.addEventListener("input", readForm);
  dialog.addEventListener("close", keep);
  addEventListener("leaving", keep, { signal: showing.signal, capture: true }); // Before the table is closed.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish();
  });
  onClick(form, {
    "to-main-line": () => finish(() => screen.change("study_promote", { turn, to_main_line: true })),
    promote: () => finish(() => screen.change("study_promote", { turn, to_main_line: false })),
    delete: () => finish(remove),
  });
};
