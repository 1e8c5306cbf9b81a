// The guest's part: answer an invitation, and wait.
import { messageOf } from "../../engine/error.js";
import { fill, input, onClick, part, render, textElement } from "../../ui/dom.js";
import { Connection } from "../connection/connection.js";
import { writeReply } from "./codes.js";
import {
  iceServers,
  likelyCause,
  linkAndQr,
  serverNames,
  serverSettings,
  showConnection,
  warningAbout,
} from "./parts.js";

/** @import { Invitation } from "./codes.js" */
/** @import { Channel } from "../channel.js" */

export class Guest {
  root = render("invite-guest");
  #distant = false;
  #channel;
  #invitation;
  #inviter;

  /** @param {Channel} channel @param {Invitation} invitation */
  constructor(channel, invitation) {
    const { root } = this;
    this.#channel = channel;
    this.#invitation = invitation;
    this.#inviter = invitation.name || "your friend";
    part(root, "servers").append(serverSettings(channel.session.app, () => this.#askConsent()));
    onClick(root, {
      agree: () => this.#reply(true),
      refuse: () => this.#reply(false),
      retry: () => (invitation.distant ? this.#askConsent() : this.#reply(false)),
    });
    const name = Object.assign(input(root, "name"), { value: channel.panel.invitation.name });
    name.addEventListener("input", () => {
      channel.session.app.preferences.note("sheet", { own: name.value });
      channel.session.change("peer_name", { name: name.value }).catch(() => {}); // The name is only a courtesy.
    });
    part(root, "name-field").hidden = channel.panel.invitation.resumes;
    channel.addEventListener("change", () => this.#showState(), { signal: channel.session.visit });
    if (invitation.distant) this.#askConsent();
    else this.#reply(false);
  }

  #askConsent() {
    const server = `a public server (${serverNames(this.#channel.session.app)})`;
    fill(this.root, {
      why: `To reach ${this.#inviter} on another network, this device has to ask ${server} for its public address. The server sees that address, and nothing of the game.`,
    });
    this.#showSteps(false);
  }

  /** @param {boolean} replying */
  #showSteps(replying) {
    part(this.root, "consent").hidden = replying;
    for (const step of ["reply", "wait"]) part(this.root, step).hidden = !replying;
  }

  /** @param {boolean} distant */
  async #reply(distant) {
    const { root } = this;
    const channel = this.#channel;
    const inviter = this.#invitation.contact;
    this.#distant = distant;
    this.#showSteps(true);
    this.#warn("");
    part(root, "code").replaceChildren(textElement("p", "Making the reply…"));
    try {
      const connection = new Connection(distant ? iceServers(channel.session.app) : []);
      channel.use(connection);
      const contact = await connection.reply(inviter);
      part(root, "code").replaceChildren(
        linkAndQr("The reply", `#/reply/${writeReply(contact, inviter)}`, "reply-code"),
      );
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
      : `The game starts when ${this.#inviter} opens, pastes or scans your reply.`;
    showConnection(part(this.root, "connection"), closed ? "closed" : "waiting", panel.refusal ?? words);
    fill(this.root, { cause: likelyCause(this.#distant) });
  }
}
