// The inviter's part: make an invitation, and take its one reply.
import { messageOf } from "../../../engine/error.js";
import { Connection } from "../../../peer/connection.js";
import { isKind } from "../../../session/session.js";
import { choiceGroup } from "../../../ui/choices.js";
import { fill, input, onClick, part, render, textElement } from "../../../ui/dom.js";
import { notify } from "../../../ui/notices.js";
import { say } from "../../../ui/words.js";
import { openAnything } from "../../arrivals/receive.js";
import { iceServers } from "../../common/servers.js";
import { listenForReplies } from "./handover.js";
import { codeEntry, consentStep, likelyCause, linkAndQr, showConnection, warningAbout } from "./parts.js";
import { openCamera } from "./qr.js";

/** @import { Contact } from "../../../engine/protocol.js" */
/** @import { Channel } from "../channel.js" */

const MOST_CHARACTERS = 1_000_001; // Past the engine's limit, so that it is the one to name it.
const PATIENCE_MS = 12_000;
const NETWORKS = { near: "On this Wi-Fi", far: "Somewhere else" };
const STATES = {
  waiting: "Waiting for the reply.",
  connecting: "Connecting…",
  connected: "Connected.",
  interrupted: "The connection has dropped. Trying again…",
  closed: "Not connected.",
};

export class Inviter {
  root = render("invite-host");
  /** The invitation on show, and the reply that it has taken.
   * @type {{ connection: Connection, inviter: Contact, guest?: Contact } | null} */
  #current = null;
  #distant = false;
  #channel;
  #network;
  #consent;

  /** @param {Channel} channel */
  constructor(channel) {
    const { root } = this;
    this.#channel = channel;
    this.#network = choiceGroup({
      name: "network",
      label: say("Where is your friend?"),
      choices: NETWORKS,
      value: "near",
    });
    this.#network.addEventListener("change", ({ target }) =>
      this.begin(/** @type {HTMLInputElement} */ (target).value),
    );
    this.#consent = consentStep(channel.session.app.preferences, (agreed) => {
      if (!agreed) return this.begin("near");
      this.#distant = true;
      return this.invite();
    });
    part(root, "either").hidden = !channel.panel.hasMet;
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
    if (hadFocus && !document.activeElement?.getClientRects().length)
      part(root, step === "reply" ? "reply" : "send").focus();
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
      const address = await channel.session.ask("peer_invitation", { contact, distant }, { signal: replaced });
      if (replaced.aborted || connection.state === "closed") return;
      this.#current = { connection, inviter: contact };
      part(root, "code").replaceChildren(linkAndQr("The invitation", address, "invite-link"));
      this.#warn(warningAbout(contact, distant));
      listenForReplies(address, (text, here) => this.#takeOpened(text, here), replaced);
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
    if (!(await this.#take(text))) await openAnything(this.#channel.session.app, text);
  }

  /** @param {string} text @returns {Promise<boolean>} whether it is a reply */
  async #take(text) {
    const current = this.#current?.connection.state === "closed" ? null : this.#current;
    const guest = current?.guest;
    const asked = { text: text.slice(0, MOST_CHARACTERS), inviter: current?.inviter ?? null, guest };
    const contact = await this.#channel.session.ask("peer_read_reply", asked, { signal: this.#channel.session.visit });
    if (!contact || !current || guest) return Boolean(contact);
    if (current.guest) return this.#take(text); // Another reply came while this one was being read.
    current.guest = contact;
    await current.connection.accept(contact);
    setTimeout(
      () => current === this.#current && current.connection.state === "connecting" && this.#advise(),
      PATIENCE_MS,
    );
    return true;
  }

  /** @param {string} text @param {boolean} here whether the link was opened in this very tab */
  async #takeOpened(text, here) {
    try {
      await this.#take(text);
      return { accepted: true, text: "" };
    } catch (error) {
      if (!here && !isKind(error, "refused")) return null; // It may be for another tab.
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
