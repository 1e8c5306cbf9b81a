// Chat: a button with a count of unread lines, and the sheet that it opens.
import { messageOf } from "../engine/error.js";
import { openDialog } from "../ui/dialog.js";
import { fill, input, part, render } from "../ui/dom.js";
import { isolated, say } from "../ui/words.js";

/** @import { PeerSession } from "./session.js" */

export class Chat {
  button = render("peer-chat-button");
  #sheet = render("peer-chat");
  /** @type {Map<string, HTMLElement>} */ #lines = new Map();
  #unread = 0;
  #session;

  /** @param {PeerSession} session @param {(text: string) => void} onUnseen shows a line that came while it is shut */
  constructor(session, onUnseen) {
    this.#session = session;
    this.button.addEventListener("click", () => this.#open());
    part(this.#sheet, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    this.#addNewLines();
    const follow = () => {
      const heard = this.#addNewLines().filter(({ mine }) => !mine);
      if (!heard.length || this.#sheet.isConnected) return;
      this.#count(this.#unread + heard.length);
      onUnseen(
        say("{name}: {text}", { name: isolated(session.panel.friend), text: isolated(heard[heard.length - 1].text) }),
      );
    };
    session.addEventListener("panel", follow, { signal: session.signal });
  }

  #open() {
    this.#count(0);
    openDialog("Chat", this.#sheet);
    this.#scrollToEnd();
    input(this.#sheet, "typed").focus();
  }

  async #send() {
    const field = input(this.#sheet, "typed");
    const text = field.value;
    field.value = "";
    try {
      await this.#session.run("peer_say", { text });
      fill(this.#sheet, { problem: "" });
    } catch (error) {
      field.value ||= text;
      fill(this.#sheet, { problem: messageOf(error) });
    }
  }

  /** Lines are added one by one, so that a screen reader speaks only the new ones. */
  #addNewLines() {
    const { chat, friend } = this.#session.panel;
    const lines = new Map(chat.map((line) => [`${line.mine} ${line.stamp}`, line]));
    for (const [key, element] of this.#lines) if (!lines.has(key) && this.#lines.delete(key)) element.remove();
    const added = [...lines].filter(([key]) => !this.#lines.has(key));
    for (const [key, { mine, text }] of added) {
      const element = fill(render("peer-chat-line"), { who: mine ? "You" : friend, text });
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
