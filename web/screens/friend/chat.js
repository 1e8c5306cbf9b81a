// Chat: a button with a count of unread lines, and the sheet that it opens.
import { messageOf } from "../../engine/error.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, input, part, render } from "../../ui/dom.js";
import { isolated, say } from "../../ui/words.js";

/** @import { Channel } from "./channel.js" */

export class Chat {
  button = render("peer-chat-button");
  #sheet = render("peer-chat");
  /** @type {Map<string, HTMLElement>} */ #lines = new Map();
  /** Shows a line that came while the sheet is shut. @type {(text: string) => void} */
  onUnseen = () => {};
  #unread = 0;
  #channel;

  /** It lasts from one game to the next, and so does whatever is being typed. @param {Channel} channel */
  constructor(channel) {
    this.#channel = channel;
    this.button.addEventListener("click", () => this.open());
    part(this.#sheet, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    this.#addNewLines();
    const follow = () => {
      const heard = this.#addNewLines().filter(({ mine }) => !mine);
      if (!heard.length || this.isOpen) return;
      this.#count(this.#unread + heard.length);
      this.onUnseen(
        say("{name}: {text}", {
          name: channel.panel.friend || say("Your friend"),
          text: isolated(heard[heard.length - 1].text),
        }),
      );
    };
    channel.addEventListener("change", follow, { signal: channel.session.visit });
  }

  get isOpen() {
    return Boolean(this.#sheet.closest("dialog")?.open);
  }

  open() {
    this.#count(0);
    openDialog(say("Chat"), this.#sheet);
    this.#scrollToEnd();
    input(this.#sheet, "typed").focus();
  }

  async #send() {
    const field = input(this.#sheet, "typed");
    const text = field.value;
    field.value = "";
    try {
      await this.#channel.session.change("peer_say", { text });
      fill(this.#sheet, { problem: "" });
    } catch (error) {
      field.value ||= text;
      fill(this.#sheet, { problem: messageOf(error) });
    }
  }

  /** Lines are added one by one, so that a screen reader speaks only the new ones. */
  #addNewLines() {
    const { chat, friend } = this.#channel.panel;
    const lines = new Map(chat.map((line) => [`${line.mine} ${line.stamp}`, line]));
    for (const [key, element] of this.#lines) if (!lines.has(key) && this.#lines.delete(key)) element.remove();
    const added = [...lines].filter(([key]) => !this.#lines.has(key));
    for (const [key, { mine, text }] of added) {
      const element = fill(render("peer-chat-line"), { who: mine ? say("You") : friend || say("Your friend"), text });
      element.classList.toggle("mine", mine);
      this.#lines.set(key, element);
      part(this.#sheet, "lines").append(element);
    }
    if (added.length) this.#scrollToEnd();
    return added.map(([, line]) => line);
  }

  #scrollToEnd() {
    const list = part(this.#sheet, "lines");
    list.scrollTop = list.scrollHeight;
  }

  /** @param {number} unread */
  #count(unread) {
    this.#unread = unread;
    fill(this.button, { unread: unread > 9 ? "9+" : String(unread) });
    part(this.button, "unread").hidden = !unread;
  }
}
