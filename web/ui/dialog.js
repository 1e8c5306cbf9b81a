// Sheets and questions, on the browser's own <dialog>.
import { fill, onClick, part, render } from "./dom.js";
import { raiseShield } from "./presses.js";

/** @type {(title: string, content: HTMLElement) => HTMLDialogElement} */
export const openDialog = (title, content) => {
  const dialog = /** @type {HTMLDialogElement} */ (fill(render("dialog"), { "dialog-title": title }));
  dialog.ariaLabel = title;
  const body = part(dialog, "dialog-body");
  body.append(content);
  if (!content.querySelector("button, input, textarea")) body.tabIndex = 0; // So that the keyboard can scroll it.
  onClick(dialog, { "dialog-close": () => dialog.close() });
  // Only a whole press on the backdrop closes it. Closed any sooner, the release would fall on the page behind.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => (onBackdrop = event.target === dialog));
  dialog.addEventListener("click", (event) => onBackdrop && event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    raiseShield();
  });
  document.body.append(dialog);
  dialog.showModal();
  raiseShield();
  return dialog;
};

export const closeDialogs = () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
};

/** @type {(title: string, text: string, yes: string) => Promise<boolean>} */
export const ask = (title, text, yes) =>
  new Promise((resolve) => {
    const question = fill(render("question"), { text, yes });
    const dialog = openDialog(title, question);
    onClick(question, { yes: () => dialog.close("yes"), no: () => dialog.close() });
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
