// The guest's part: answer an invitation, and wait.
import { messageOf } from "../../../engine/error.js";
import { Connection } from "../../../peer/connection.js";
import { fill, input, onClick, part, render, textElement } from "../../../ui/dom.js";
import { iceServers } from "../../common/servers.js";
import { consentStep, likelyCause, linkAndQr, showConnection, warningAbout } from "./parts.js";

/** @import { Invited } from "../../../engine/protocol.js" */
/** @import { Channel } from "../channel.js" */

export class Guest {
  root = render("invite-guest");
  #distant = false;
  #channel;
  #invitation;
  #inviter;
  #consent;

  /** @param {Channel} channel @param {Invited} invitation */
  constructor(channel, invitation) {
    const { root } = this;
    this.#channel = channel;
    this.#invitation = invitation;
    this.#inviter = invitation.name || "your friend";
    this.#consent = consentStep(channel.session.app.preferences, (agreed) => this.#reply(agreed));
    root.prepend(this.#consent);
    onClick(root, {
      retry: () => (invitation.distant ? this.#showConsent(true) : this.#reply(false)),
      "by-link": () => channel.carryOnByLink(),
    });
    const name = Object.assign(input(root, "name"), { value: channel.panel.name });
    name.addEventListener("input", () => {
      channel.session.app.progress.rename(name.value);
      channel.session.change("peer_name", { name: name.value }).catch(() => {}); // The name is only a courtesy.
    });
    part(root, "name-field").hidden = channel.panel.hasMet && Boolean(name.value);
    channel.addEventListener("change", () => this.#showState(), { signal: channel.session.visit });
    if (invitation.distant) this.#showConsent(true);
    else this.#reply(false);
  }

  /** @param {boolean} asking */
  #showConsent(asking) {
    this.#consent.hidden = !asking;
    part(this.root, "reply").hidden = asking;
  }

  /** @param {boolean} distant */
  async #reply(distant) {
    const { root } = this;
    const channel = this.#channel;
    const inviter = this.#invitation.contact;
    this.#distant = distant;
    this.#showConsent(false);
    this.#warn("");
    part(root, "code").replaceChildren(textElement("p", "Making the reply…"));
    try {
      const connection = new Connection(distant ? iceServers(channel.session.app.preferences) : []);
      channel.use(connection);
      const contact = await connection.reply(inviter);
      const address = await channel.session.app.engine.call("peer_reply", { contact, inviter });
      part(root, "code").replaceChildren(linkAndQr("The reply", address, "reply-code"));
      this.#warn(warningAbout(contact, distant));
    } catch (error) {
      channel.connection?.close();
      part(root, "code").replaceChildren();
      this.#warn(messageOf(error));
    }
  }

  /** @param {string} warning */
  #warn(warning) {
    fill(this.root, { warning });
    part(this.root, "retry").hidden = !warning;
  }

  #showState() {
    const { connection, panel } = this.#channel;
    const closed = connection?.state === "closed";
    const words = closed
      ? `Not connected. Ask ${this.#inviter} for a new invitation.`
      : `Keep this page open. The game starts when ${this.#inviter} opens your reply.`;
    showConnection(part(this.root, "connection"), closed ? "closed" : "waiting", panel.refusal ?? words);
    fill(this.root, { cause: likelyCause(this.#distant) });
  }
}
