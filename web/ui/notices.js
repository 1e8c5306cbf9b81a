// Telling the player things: aloud through the one live region, and in banners above the screen.
import { button, fill, onClick, part, render, textElement } from "./dom.js";

const SPOKEN_KEPT = 4;

/** Each message is a new node, so that the same words twice running are spoken twice. Each of its lines is a
 * paragraph, so that a voice pauses after one that has no full stop. @type {(...lines: string[]) => void} */
export const announce = (...lines) => {
  const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  const message = document.createElement("div");
  message.append(...lines.filter(Boolean).map((line) => textElement("p", line)));
  region.append(message);
  while (region.children.length > SPOKEN_KEPT) region.firstElementChild?.remove();
};

/** Forget what was said, for when the device changes hands. */
export const clearAnnouncements = () => document.getElementById("announcer")?.replaceChildren();

/** @type {(topic: string) => void} */
export const dismiss = (topic) => document.querySelector(`.notice[data-topic="${topic}"]`)?.remove();

/** An open sheet hides the top of the page and makes it inert, so a banner stays in the sheet until that closes.
 * @type {(notice: Element) => void} */
export const placeNotice = (notice) => {
  const header = [...document.querySelectorAll("dialog[open] > .sheet > header")].at(-1);
  if (header) header.after(notice);
  else document.getElementById("notices")?.append(notice);
};

/**
 * Show a banner until it is closed, in place of any other on its topic. A passing one goes with the next screen.
 * @param {string} text
 * @param {{ topic?: string, button?: { label: string, onClick: () => unknown, testId?: string } }} [options]
 */
export const notify = (text, { topic = "passing", button: offer } = {}) => {
  const notice = fill(render("notice"), { text });
  notice.dataset.topic = topic;
  onClick(notice, { close: () => notice.remove() });
  if (offer) {
    const element = button(offer.label, offer.onClick, "primary");
    if (offer.testId) element.dataset.testid = offer.testId;
    part(notice, "close").before(element);
  }
  dismiss(topic);
  placeNotice(notice);
  announce(text);
};
