// Sheets and questions, on the browser's own <dialog>.
import { fill, onClick, part, render } from "./dom.js";
import { placeNotice } from "./notices.js";
import { raiseShield } from "./presses.js";

/** A sheet may be taller than the screen, so whatever it has to report is scrolled to.
 * @type {(body: HTMLElement) => void} */
const keepMessagesInView = (body) => {
  const observer = new MutationObserver((changes) => {
    for (const { target } of changes) {
      const message = target instanceof Element ? target.closest("[role=status], [role=alert]") : null;
      if (message?.textContent) message.scrollIntoView({ block: "nearest" });
    }
  });
  observer.observe(body, { subtree: true, childList: true });
};

/** @type {(title: string, content: HTMLElement) => HTMLDialogElement} */
export const openDialog = (title, content) => {
  const dialog = /** @type {HTMLDialogElement} */ (fill(render("dialog"), { "dialog-title": title }));
  dialog.ariaLabel = title;
  const body = part(dialog, "dialog-body");
  body.append(content);
  keepMessagesInView(body);
  if (!content.querySelector("button, input, textarea")) body.tabIndex = 0; // So that the keyboard can scroll it.
  onClick(dialog, { "dialog-close": () => dialog.close() });
  // Only a whole press on the backdrop closes it. Closed any sooner, the release would fall on the page behind.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => (onBackdrop = event.target === dialog));
  dialog.addEventListener("click", (event) => onBackdrop && event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    for (const notice of dialog.querySelectorAll(".notice")) placeNotice(notice);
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
