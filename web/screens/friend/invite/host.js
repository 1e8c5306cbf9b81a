// The inviter's part: make an invitation, and take its one reply.
import { messageOf } from "../../../engine/error.js";
import { Connection } from "../../../peer/connection.js";
import { choiceGroup } from "../../../ui/choices.js";
import { fill, input, onClick, part, render, textElement } from "../../../ui/dom.js";
import { notify } from "../../../ui/notices.js";
import { say } from "../../../ui/words.js";
import { openAnything } from "../../home/door.js";
import { iceServers } from "../servers.js";
import { CodeError, readInvitation, readReply, tagOf, writeInvitation } from "./codes.js";
import { listenForReplies } from "./handover.js";
import { codeEntry, consentStep, likelyCause, linkAndQr, showConnection, warningAbout } from "./parts.js";
import { openCamera } from "./qr.js";

/** @import { Channel } from "../channel.js" */

const PATIENCE_MS = 12_000;
const NETWORKS = { near: "On this Wi-Fi", far: "Somewhere else" };
const STATES = {
  waiting: "Waiting for the reply.",
  connecting: "Connecting…",
  connected: "Connected.",
  interrupted: "The connection has dropped. Trying again…",
  closed: "Not connected.",
};

/** @type {<T>(read: (text: string) => T, text: string) => T | null} */
const tryReading = (read, text) => {
  try {
    return read(text);
  } catch {
    return null;
  }
};

export class Inviter {
  root = render("invite-host");
  /** The invitation on show, and the tag of the reply that it has taken.
   * @type {{ connection: Connection, tag: string, answeredBy?: string } | null} */
  #current = null;
  #distant = false;
  #channel;
  #network;
  #consent;

  /** @param {Channel} channel */
  constructor(channel) {
    const { root } = this;
    this.#channel = channel;
    this.#network = choiceGroup({ name: "network", label: "Where is your friend?", choices: NETWORKS, value: "near" });
    this.#network.addEventListener("change", ({ target }) =>
      this.begin(/** @type {HTMLInputElement} */ (target).value),
    );
    this.#consent = consentStep(channel.session.app.preferences, (agreed) => {
      if (!agreed) return this.begin("near");
      this.#distant = true;
      return this.invite();
    });
    part(root, "either").hidden = !channel.panel.invitation.resumes;
    part(root, "network").append(this.#network);
    part(root, "network").after(this.#consent);
    part(root, "entry").append(codeEntry("Paste the reply", "reply-entry", (text) => this.#enter(text)));
    root.addEventListener("handed", () => this.#showStep("reply"));
    onClick(root, {
      retry: () => this.invite(),
      again: () => this.invite(),
      camera: () => this.#inviteWithCamera(),
      "show-again": () => this.#showStep("send"),
      "by-link": () => channel.carryOnByLink(),
    });
    channel.addEventListener("change", () => this.#showState(), { signal: channel.session.visit });
  }

  /** Start with the first step. A far friend needs a server, and so the player's consent.
   * @param {string} place "near" or "far" @param {{ settled?: boolean }} [asked] whether the player has already said so */
  async begin(place, { settled = false } = {}) {
    for (const radio of this.#network.querySelectorAll("input")) radio.checked = radio.value === place;
    part(this.root, "network").hidden = settled;
    this.#distant = false;
    if (place === "near") return this.invite();
    this.#current = null;
    this.#channel.connection?.close();
    this.#showStep("consent");
  }

  /** The box for the reply is there from the start, since the page cannot tell when a QR code has been scanned.
   * @param {"consent" | "send" | "reply"} step */
  #showStep(step) {
    const { root } = this;
    const hadFocus = root.contains(document.activeElement);
    this.#consent.hidden = step !== "consent";
    for (const name of ["send", "reply"]) part(root, name).hidden = step === "consent";
    part(root, "code").hidden = step !== "send";
    for (const name of ["show-again", "next"]) part(root, name).hidden = step !== "reply";
    if (hadFocus && !document.activeElement?.checkVisibility()) part(root, step === "reply" ? "reply" : "send").focus();
  }

  /** Make a new invitation in place of any other. */
  async invite() {
    const { root } = this;
    const channel = this.#channel;
    const distant = this.#distant;
    let replaced = channel.session.visit;
    this.#current = null;
    this.#showStep("send");
    this.#warn("");
    fill(part(root, "entry"), { problem: "" });
    input(root, "pasted").value = "";
    part(root, "advice").hidden = true;
    part(root, "code").replaceChildren(textElement("p", "Making the invitation…"));
    try {
      const connection = new Connection(distant ? iceServers(channel.session.app.preferences) : []);
      replaced = channel.use(connection);
      const contact = await connection.invite();
      if (replaced.aborted || connection.state === "closed") return;
      this.#current = { connection, tag: tagOf(contact) };
      const code = writeInvitation({ ...channel.panel.invitation, contact, distant });
      part(root, "code").replaceChildren(linkAndQr("The invitation", `#/join/${code}`, "invite-link"));
      this.#warn(warningAbout(contact, distant));
      listenForReplies(`#/join/${code}`, (text, here) => this.#takeOpened(text, here), replaced);
    } catch (error) {
      if (replaced.aborted) return;
      channel.connection?.close();
      part(root, "code").replaceChildren();
      this.#warn(messageOf(error));
    }
  }

  async #inviteWithCamera() {
    const filming = new AbortController();
    await openCamera(filming.signal).then(
      () => this.invite(),
      (error) => fill(this.root, { cause: messageOf(error) }),
    );
    filming.abort();
  }

  /** Anything but a reply, or this very invitation, opens as it would from any other box. @param {string} text */
  async #enter(text) {
    if (tryReading(readReply, text) || this.#isOwn(text)) await this.#take(text);
    else await openAnything(this.#channel.session.app, text);
  }

  /** @param {string} text */
  #isOwn(text) {
    const [invitation, own] = [tryReading(readInvitation, text), this.#channel.panel.invitation];
    return invitation?.terms === own.terms && invitation.host === own.host;
  }

  /** @param {string} text */
  async #take(text) {
    if (this.#isOwn(text)) {
      throw new CodeError(
        say("This is your own invitation. Send it to your friend, who then gets a reply to send back."),
      );
    }
    const { contact, invitation } = readReply(text);
    const current = this.#current;
    if (current?.tag !== invitation || current.connection.state === "closed") {
      throw new CodeError("This reply answers another invitation. Send your friend the one that is on this page now.");
    }
    if (current.answeredBy === tagOf(contact)) return;
    if (current.answeredBy) {
      throw new CodeError("This invitation has had its one reply already. To use another, make a new invitation.");
    }
    current.answeredBy = tagOf(contact);
    await current.connection.accept(contact);
    setTimeout(
      () => current === this.#current && current.connection.state === "connecting" && this.#advise(),
      PATIENCE_MS,
    );
  }

  /** @param {string} text @param {boolean} here whether the link was opened in this very tab */
  async #takeOpened(text, here) {
    if (!here && tryReading(readReply, text)?.invitation !== this.#current?.tag) return null;
    try {
      await this.#take(text);
      return { accepted: true, text: "" };
    } catch (error) {
      if (here) notify(messageOf(error));
      return { accepted: false, text: messageOf(error) };
    }
  }

  /** @param {string} warning */
  #warn(warning) {
    fill(this.root, { warning });
    part(this.root, "retry").hidden = !warning;
  }

  /** @param {string} cause */
  #advise(cause = `This is taking too long. ${likelyCause(this.#distant)}`) {
    fill(this.root, { cause });
    part(this.root, "camera").hidden = this.#distant || this.#channel.connection?.state !== "connecting";
    for (const name of ["advice", "network"]) part(this.root, name).hidden = false;
    part(this.root, "by-link").classList.add("primary");
    part(this.root, "by-link").scrollIntoView({ block: "nearest" });
  }

  #showState() {
    const { connection, panel } = this.#channel;
    const state = connection?.state ?? "closed";
    showConnection(part(this.root, "connection"), state === "connected" ? "connecting" : state, STATES[state]);
    if (!this.#current) return;
    if (panel.refusal && state === "connected") this.#advise(panel.refusal);
    else if (state === "closed") this.#advise("The connection has closed. Your friend may have left their page.");
  }
}
