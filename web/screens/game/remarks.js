// What the page has to say beside the status: advice, a refusal, a line of chat.
import { isKind } from "../../session/session.js";
import { part } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";

/** @typedef {"advice" | "refusal" | "chat"} Tone */

export class Remarks {
  #lasting = false;
  #element;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#element = part(root, "aside");
  }

  /** A remark goes with its position. A lasting one stays until the player acts, however soon the other side moves.
   * @param {string} text @param {Tone} tone @param {{ lasting?: boolean, aloud?: string }} [options] */
  show(text, tone, { lasting = false, aloud } = {}) {
    this.#lasting = lasting;
    this.#element.textContent = text;
    this.#element.dataset.tone = tone;
    this.#element.dispatchEvent(new CustomEvent("remark", { detail: { text, aloud } }));
    if (!text) return;
    this.reveal();
    announce(text);
  }

  /** On a small screen the words under the board scroll, and the remark is the last of them. */
  reveal() {
    const { textContent, dataset } = this.#element;
    if (textContent && dataset.tone !== "chat") this.#element.scrollIntoView({ block: "nearest" });
  }

  /** @param {unknown} error @param {{ lasting?: boolean }} [options] */
  explain(error, options) {
    if (!(error instanceof Error) || error.name === "AbortError" || isKind(error, "stale")) return;
    const restarted = isKind(error, "crashed", "closed");
    const text = restarted ? say("The engine had to restart. Nothing is lost: try that again.") : error.message;
    this.show(text, "refusal", options);
    sound("refusal");
  }

  /** The player has acted, so the remark has been read. */
  release() {
    this.#lasting = false;
  }

  /** Another position is on the board. */
  expire() {
    if (!this.#lasting && this.#element.textContent) this.show("", "advice");
  }
}
