// The ways in for a text or a file: the paste box, and dropping.
import { messageOf } from "../../engine/error.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, input, render } from "../../ui/dom.js";
import { dismiss, notify } from "../../ui/notices.js";
import { isolated, say } from "../../ui/words.js";
import { openAnything } from "./receive.js";

/** @import { App } from "../../app.js" */

/** Open a file or a paste that has no box to show the reason in.
 * @type {(app: App, offered: string | File) => Promise<void>} */
export const openOrExplain = (app, offered) => {
  dismiss("passing");
  return openAnything(app, offered).catch((error) => {
    const cause = messageOf(error);
    notify(offered instanceof File ? say("{file}: {cause}", { file: isolated(offered.name), cause }) : cause);
  });
};

/** A file may be dropped on any screen. A link or a text may be dropped on the home screen. @type {(app: App) => void} */
export const acceptDrops = (app) => {
  /** @type {(event: DragEvent) => boolean} */
  const isWanted = ({ dataTransfer, target }) =>
    Boolean(dataTransfer?.types.includes("Files") || (target instanceof Element && target.closest(".home")));
  addEventListener("dragover", (event) => isWanted(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || !isWanted(event)) return;
    event.preventDefault();
    openOrExplain(app, event.dataTransfer.files[0] ?? event.dataTransfer.getData("text"));
  });
};

/** @type {(app: App) => void} */
export const openPasteBox = (app) => {
  const form = render("paste");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(form, { error: "" });
    openAnything(app, input(form, "text").value).catch((error) => fill(form, { error: messageOf(error) }));
  });
  openDialog(say("Paste a game"), form);
  input(form, "text").focus();
};
