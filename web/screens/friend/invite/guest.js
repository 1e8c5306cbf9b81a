// The guest's part: answer an invitation, and wait.
import { messageOf } from "../../../engine/error.js";
import { Connection } from "../../../peer/connection.js";
import { fill, input, onClick, part, render } from "../../../ui/dom.js";
import { listingOf } from "../../../ui/navigation.js";
import { isolated, say } from "../../../ui/words.js";
import { needsName, noteNameAsked, showAim } from "../../common/landing.js";
import { iceServers } from "../../common/servers.js";
import { consentStep, likelyCause, showCode, showConnection, showWay, warningAbout, wayOf } from "./parts.js";

/** @import { Invited } from "../../../engine/protocol.js" */
/** @import { Channel } from "../channel.js" */

export class Guest {
  root = render("invite-guest");
  #distant = false;
  #channel;
  #invitation;
  #consent;

  /** @param {Channel} channel @param {Invited} invitation */
  constructor(channel, invitation) {
    const { root } = this;
    this.#channel = channel;
    this.#invitation = invitation;
    this.#consent = consentStep(channel.session.app.preferences, (agreed) => this.#reply(agreed));
    root.prepend(this.#consent);
    onClick(root, {
      retry: () => (invitation.distant ? this.#showConsent(true) : this.#reply(false)),
      "use-link": () => showWay(root, "link"),
      "use-scan": () => showWay(root, "scan"),
      "by-link": () => channel.carryOnByLink(),
    });
    showWay(root, invitation.distant ? "link" : wayOf(location.hash));
    const name = Object.assign(input(root, "name"), { value: channel.panel.name });
    name.addEventListener("input", () => {
      channel.session.app.progress.rename(name.value);
      channel.session.change("peer_name", { name: name.value }).catch(() => {}); // The name is only a courtesy.
    });
    for (const each of ["name-field", "welcome"]) part(root, each).hidden = !needsName(channel.session.app);
    showAim(root, listingOf(channel.session.app, channel.panel.about.game), location.hash);
    root.addEventListener("handed", () => noteNameAsked(channel.session.app));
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
    showCode(root, say("Making the reply…"));
    try {
      const connection = new Connection(distant ? iceServers(channel.session.app.preferences) : []);
      channel.use(connection);
      const contact = await connection.reply(inviter);
      const address = await channel.session.app.engine.call("peer_reply", { contact, inviter });
      showCode(root, say("The reply"), { address, testId: "reply-code" });
      this.#warn(warningAbout(contact, distant));
    } catch (error) {
      channel.connection?.close();
      showCode(root, "");
      this.#warn(messageOf(error));
    }
  }

  /** @param {string} warning */
  #warn(warning) {
    fill(this.root, { warning });
    part(this.root, "retry").hidden = !warning;
    this.root.classList.toggle("failed", Boolean(warning));
  }

  #showState() {
    const { connection, panel } = this.#channel;
    const closed = connection?.state === "closed";
    const name = isolated(this.#invitation.name);
    const waiting = name
      ? say("Keep this page open. The game starts when {name} opens your reply.", { name })
      : say("Keep this page open. The game starts when your friend opens your reply.");
    const words = closed ? say("Not connected. Ask your friend for a new invitation.") : waiting;
    if (closed || panel.refusal) this.root.classList.add("failed");
    showConnection(part(this.root, "connection"), closed ? "closed" : "waiting", panel.refusal ?? words);
    fill(this.root, { cause: likelyCause(this.#distant) });
  }
}
