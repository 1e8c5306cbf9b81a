// Beside the board: offers, the verdict, the link to send, and the state of the connection with the ways to go on.
import { openDialog } from "../../ui/dialog.js";
import { fill, onClick, part, render } from "../../ui/dom.js";
import { listingOf } from "../../ui/navigation.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { invites, showAim } from "../common/landing.js";
import { Inviter } from "./invite/host.js";
import { showConnection, stateInWords } from "./invite/parts.js";
import { sendLink } from "./link/sheet.js";

/** @import { Channel } from "./channel.js" */

export class PeerPanel {
  root = render("peer-panel");
  /** @type {Inviter | null} */ #inviter = null;
  /** @type {HTMLDialogElement | null} */ #dialog = null;
  /** @type {string[] | null} */ #told = null;
  #channel;

  /** @param {Channel} channel @param {(task: () => unknown) => unknown} attempt runs a task, and shows why if it is refused
   * @param {() => unknown} [disown] given if the game was opened from a link */
  constructor(channel, attempt, disown) {
    this.#channel = channel;
    const { session } = channel;
    const { game } = session.snapshot;
    part(this.root, "disown").hidden = !disown;
    showAim(this.root, listingOf(session.app, game), disown ? location.hash : `#/game/${session.id}`);
    /** @param {boolean} agreed */
    const answer = (agreed) =>
      attempt(() => session.change("peer_answer", { number: channel.panel.askedNumber ?? 0, agreed }));
    onClick(this.root, {
      accept: () => answer(true),
      decline: () => answer(false),
      withdraw: () => attempt(() => session.change("peer_withdraw", {})),
      reconnect: () => this.#reconnect(),
      send: () => attempt(() => sendLink(channel)),
      disown: () => attempt(() => disown?.()),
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
    this.#dialog.addEventListener("close", () => this.#inviter?.rest());
    if (!underWay) this.#inviter.begin("near");
  }

  #show() {
    const { root } = this;
    const { asked, offered, notice, refusal, verdict, byLink, friend, about } = this.#channel.panel;
    const state = this.#channel.state;
    const isByLink = Boolean(byLink) && state === "closed";
    const connection = isByLink
      ? byLink?.clock
        ? say("By link, clock stopped")
        : say("By link")
      : stateInWords(state);
    const hadFocus = root.contains(document.activeElement);
    const texts = {
      question: asked ?? "",
      offer: offered ?? "",
      notice: this.#channel.session.isUnsaved
        ? say("While it is not being saved, this game cannot be resumed. Keep this page open.")
        : (notice ?? ""),
      refusal: refusal ? say("{refusal} Your game is kept as it stood.", { refusal }) : "",
      verdict: verdict?.text ?? "",
    };
    const reconnect = this.#isInviting ? say("Show the invitation") : byLink ? say("Go live") : say("Invite again");
    fill(root, {
      ...texts,
      reconnect,
      send: byLink?.sent ? say("Send again") : say("Send the link"),
      options: about.options.join(" · "),
      invites: invites(friend, about.title),
      disown: friend ? say("Wait, I am {name}", { name: friend }) : say("Wait, this is my own link"),
    });
    part(root, "welcome").hidden = !byLink?.isInvited || Boolean(asked);
    part(root, "carrier").hidden = Boolean(byLink?.isInvited && !byLink.due);
    part(root, "send").hidden = !byLink?.due;
    part(root, "send").classList.toggle("primary", !byLink?.sent);
    part(root, "by-link").hidden = Boolean(byLink) || (state === "connected" && !refusal);
    part(root, "asked").hidden = !asked;
    part(root, "offered").hidden = !offered;
    part(root, "verdict").dataset.result = verdict?.result ?? "";
    part(root, "reconnect").hidden =
      (state === "connected" && !refusal) || Boolean(byLink?.followed || byLink?.isInvited);
    showConnection(part(root, "connection"), isByLink ? "link" : state, connection);
    if (state === "connected" && this.#dialog) {
      this.#dialog.close();
      this.#dialog = null;
    }
    if (hadFocus && !document.activeElement?.getClientRects().length) root.closest("section")?.focus();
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
