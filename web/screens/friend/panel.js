// Beside the board: offers, the verdict, the link to send, and the state of the connection with the ways to go on.
import { openDialog } from "../../ui/dialog.js";
import { fill, onClick, part, render } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { Inviter } from "./invite/host.js";
import { showConnection } from "./invite/parts.js";
import { openLinkSheet } from "./link/sheet.js";

/** @import { ConnectionState } from "../../peer/connection.js" */
/** @import { Channel } from "./channel.js" */

/** @type {Record<ConnectionState, string>} */
const STATES = {
  waiting: "Waiting for the reply",
  connecting: "Connecting…",
  connected: "Connected",
  interrupted: "Connection lost. Trying again…",
  closed: "Not connected",
};
const UNSAVED = "While it is not being saved, this game cannot be resumed. Keep this page open.";

export class PeerPanel {
  root = render("peer-panel");
  /** @type {Inviter | null} */ #inviter = null;
  /** @type {HTMLDialogElement | null} */ #dialog = null;
  /** @type {string[] | null} */ #told = null;
  #channel;

  /** @param {Channel} channel @param {(task: () => unknown) => unknown} attempt runs a task, and shows why if it is refused */
  constructor(channel, attempt) {
    this.#channel = channel;
    const { session } = channel;
    /** @param {boolean} agreed */
    const answer = (agreed) =>
      attempt(() => session.change("peer_answer", { number: channel.panel.askedNumber ?? 0, agreed }));
    onClick(this.root, {
      accept: () => answer(true),
      decline: () => answer(false),
      withdraw: () => attempt(() => session.change("peer_withdraw", {})),
      reconnect: () => this.#reconnect(),
      send: () => openLinkSheet(channel),
      "by-link": () => attempt(() => channel.carryOnByLink()),
    });
    const { signal } = session;
    channel.addEventListener("change", () => this.#show(), { signal });
    for (const type of ["unsaved", "saved"]) session.addEventListener(type, () => this.#show(), { signal });
    this.#show();
  }

  get #isInviting() {
    return Boolean(this.#inviter) && ["waiting", "connecting"].includes(this.#channel.state);
  }

  #reconnect() {
    const underWay = this.#isInviting;
    if (!this.#inviter) {
      this.#inviter = new Inviter(this.#channel);
      // The panel's own are still on the page.
      for (const name of ["connection", "by-link"]) delete part(this.#inviter.root, name).dataset.testid;
    }
    const { friend } = this.#channel.panel;
    const title = friend ? say("Invite {friend} to play live", { friend }) : say("Invite your friend to play live");
    this.#dialog = openDialog(title, this.#inviter.root);
    if (!underWay) this.#inviter.begin("near");
  }

  #show() {
    const { root } = this;
    const { asked, offered, notice, refusal, verdict, byLink } = this.#channel.panel;
    const state = this.#channel.state;
    const isByLink = Boolean(byLink) && state === "closed";
    const connection = isByLink ? say(byLink?.clock ? "By link, clock stopped" : "By link") : STATES[state];
    const hadFocus = root.contains(document.activeElement);
    const texts = {
      question: asked ?? "",
      offer: offered ?? "",
      notice: notice ?? (this.#channel.session.isUnsaved ? UNSAVED : ""),
      refusal: refusal ? say("{refusal} Your game is kept as it stood.", { refusal }) : "",
      verdict: verdict?.text ?? "",
    };
    const reconnect = this.#isInviting ? "Show the invitation" : byLink ? "Go live" : "Invite again";
    fill(root, {
      ...texts,
      reconnect: say(reconnect),
      send: say(byLink?.sent ? "Send again" : "Send the link"),
    });
    part(root, "send").hidden = !byLink?.due;
    part(root, "send").classList.toggle("primary", !byLink?.sent);
    part(root, "by-link").hidden = Boolean(byLink) || (state === "connected" && !refusal);
    part(root, "asked").hidden = !asked;
    part(root, "offered").hidden = !offered;
    part(root, "verdict").dataset.result = verdict?.result ?? "";
    part(root, "reconnect").hidden = state === "connected" && !refusal;
    showConnection(part(root, "connection"), isByLink ? "link" : state, connection);
    if (state === "connected" && this.#dialog) {
      this.#dialog.close();
      this.#dialog = null;
    }
    if (hadFocus && !document.activeElement?.checkVisibility()) root.closest("section")?.focus();
    this.#tell([...Object.values(texts), connection]);
  }

  /** @param {string[]} sentences */
  #tell(sentences) {
    const news = sentences.filter((sentence) => sentence && this.#told && !this.#told.includes(sentence));
    this.#told = sentences;
    if (!news.length) return;
    announce(...news);
    this.root.querySelector(".deal:not([hidden])")?.scrollIntoView({ block: "nearest" }); // In a window too small for all.
  }
}
