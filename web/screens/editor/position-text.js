// The editor's box with the position as text.
import { fill, input, onClick, part } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

export class PositionText {
  #root;
  #field;

  /** Each keystroke is reported, so the board and the buttons never stand for anything but what is in the box.
   * @param {HTMLElement} root @param {(text: string) => void} onTyped */
  constructor(root, onTyped) {
    const field = input(root, "position");
    this.#root = root;
    this.#field = field;
    field.addEventListener("focus", () => field.select());
    field.addEventListener("input", () => onTyped(field.value));
    part(root, "form").addEventListener("submit", (event) => event.preventDefault());
    onClick(root, {
      copy: () =>
        navigator.clipboard.writeText(field.value).then(
          () => fill(root, { copy: say("Copied") }),
          () => field.focus(), // Selected, for the player to copy.
        ),
    });
  }

  /** @param {string} text */
  show(text) {
    if (this.#field.value !== text) this.#field.value = text;
    fill(this.#root, { copy: say("Copy") });
  }
}
