// The inviter's part: make an invitation, and take its one reply.
import { messageOf } from "../../../engine/error.js";
import { Connection } from "../../../peer/connection.js";
import { isKind } from "../../../session/session.js";
import { choiceGroup } from "../../../ui/choices.js";
import { fill, input, onClick, part, render } from "../../../ui/dom.js";
import { notify } from "../../../ui/notices.js";
import { say } from "../../../ui/words.js";
import { openAnything } from "../../arrivals/receive.js";
import { iceServers } from "../../common/servers.js";
import { listenForLinks } from "./handover.js";
import {
  codeEntry,
  consentStep,
  likelyCause,
  sentAsLink,
  showCode,
  showConnection,
  showWay,
  stateInWords,
  warningAbout,
} from "./parts.js";
import { openCamera } from "./qr.js";
import { scanInto } from "./scanner.js";

/** @import { Contact } from "../../../engine/protocol.js" */
/** @import { Channel } from "../channel.js" */
/** @import { Receipt } from "./handover.js" */
/** @import { Way } from "./parts.js" */

const MOST_CHARACTERS = 1_000_001; // Past the engine's limit, so that it is the one to name it.
const PATIENCE_MS = 12_000;

export class Inviter {
  root = render("invite-host");
  /** The invitation on show, whether it has been shared or copied, and the reply that it has taken.
   * @type {{ connection: Connection, inviter: Contact, isSent?: boolean, guest?: Contact } | null} */
  #current = null;
  #distant = false;
  /** @type {Way} */ #way = "scan";
  /** @type {"consent" | "send" | "reply"} */ #step = "send";
  /** @type {AbortController | null} */ #filming = null;
  #isLeaving = false;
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
      choices: { near: say("In this room"), far: say("Somewhere else") },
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
    part(root, "network").append(this.#network);
    part(root, "network").after(this.#consent);
    part(root, "entry").append(codeEntry(say("Paste the reply"), "reply-entry", (text) => this.#enter(text)));
    root.addEventListener("handed", () => {
      if (this.#current) this.#current.isSent = true;
      this.#go("reply");
    });
    onClick(root, {
      retry: () => this.invite(),
      again: () => this.invite(),
      camera: () => this.#inviteWithCamera(),
      scanned: () => this.#go("reply"),
      "show-code": () => this.#go("send"),
      "show-again": () => this.#go("send"),
      "use-link": () => this.#go("send", "link"),
      "use-scan": () => this.#go("send", "scan"),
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
    this.#way = place === "near" ? "scan" : "link";
    if (place === "near") return this.invite();
    this.#current = null;
    this.#channel.connection?.close();
    this.#go("consent");
  }

  /** Put the camera away, for when the sheet that holds the invitation closes. */
  rest() {
    if (this.#way === "scan" && this.#filming) this.#go("send");
  }

  /** @param {"consent" | "send" | "reply"} step @param {Way} way */
  #go(step, way = this.#way) {
    const { root } = this;
    const hadFocus = root.contains(document.activeElement);
    [this.#step, this.#way] = [step, way];
    showWay(fill(root, { trouble: "", crossed: "" }), way);
    this.#consent.hidden = step !== "consent";
    for (const name of ["send", "reply"]) part(root, name).hidden = step === "consent";
    for (const name of ["show", "link"]) part(root, name).hidden = step !== "send";
    for (const name of ["scan", "show-again", "next"]) part(root, name).hidden = step !== "reply";
    part(root, "use-scan").hidden = step === "consent";
    this.#showState();
    const [first, second] = way === "scan" ? ["show", "scan"] : ["send", "reply"];
    if (hadFocus && !document.activeElement?.getClientRects().length)
      part(root, step === "reply" ? second : first).focus();
  }

  /** The camera is on only while the reply is being looked for. */
  #film() {
    const isWanted = this.#way === "scan" && this.#step === "reply" && this.#channel.state === "waiting";
    if (isWanted === Boolean(this.#filming)) return;
    this.#filming?.abort();
    this.#filming = isWanted ? new AbortController() : null;
    if (!this.#filming) return;
    const signal = AbortSignal.any([this.#filming.signal, this.#channel.session.visit]);
    scanInto(part(this.root, "scanner"), (text) => this.#enter(text), signal).then(
      () => signal.aborted || this.#go("send"), // The code was no reply.
      (error) => {
        this.#go("reply", "link");
        fill(this.root, { trouble: messageOf(error) });
      },
    );
  }

  /** Make a new invitation in place of any other. */
  async invite() {
    const { root } = this;
    const channel = this.#channel;
    const distant = this.#distant;
    let replaced = channel.session.visit;
    this.#current = null;
    this.#go("send");
    this.#warn("");
    fill(part(root, "entry"), { problem: "" });
    input(root, "pasted").value = "";
    part(root, "advice").hidden = true;
    root.classList.remove("failed");
    showCode(root, say("Making the invitation…"));
    try {
      const connection = new Connection(distant ? iceServers(channel.session.app.preferences) : []);
      replaced = channel.use(connection);
      const contact = await connection.invite();
      const address = await channel.session.ask("peer_invitation", { contact, distant }, { signal: replaced });
      if (replaced.aborted || connection.state === "closed") return;
      this.#current = { connection, inviter: contact };
      showCode(root, say("The invitation"), { address, link: sentAsLink(address), testId: "invite-link" });
      this.#warn(warningAbout(contact, distant));
      const moveOn = () => this.#way === "scan" && root.isConnected && this.#go("reply");
      connection.addEventListener("knock", moveOn, { signal: replaced });
      this.#listen(address, replaced);
    } catch (error) {
      if (replaced.aborted) return;
      channel.connection?.close();
      showCode(root, "");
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

  /** Whether the friend may have the invitation, and has yet to answer it. */
  get #isOut() {
    return this.#current?.connection.state === "waiting" && Boolean(this.#current.isSent || this.root.isConnected);
  }

  /** Opening this very invitation here by mistake must not end it. @param {string} own @param {AbortSignal} signal */
  #listen(own, signal) {
    /** @param {string} address */
    const isForHere = (address) =>
      address.startsWith("#/reply/") ||
      address.startsWith(own.split("?")[0]) ||
      (address.startsWith("#/join/") && this.#isOut && !this.#isLeaving);
    const listener = {
      panel: this.#channel.panel,
      isForHere,
      takeHere: (/** @type {string} */ text) => this.#enter(text).catch((error) => notify(messageOf(error))),
      takeFromTab: (/** @type {string} */ text) => this.#takeFromTab(text),
    };
    listenForLinks(listener, signal);
  }

  /** Anything but a reply, or an invitation that gives way to this one, opens as from any other box. @param {string} text */
  async #enter(text) {
    if ((await this.#take(text)) || (await this.#outranks(text))) return;
    this.#isLeaving = true;
    await openAnything(this.#channel.session.app, text).finally(() => (this.#isLeaving = false));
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

  /** Settle two invitations that have crossed. @param {string} text @returns {Promise<boolean>} whether this one stands */
  async #outranks(text) {
    const { session } = this.#channel;
    const asked = { text: text.slice(0, MOST_CHARACTERS) };
    const stands = await session.ask("peer_invitation_stands", asked, { signal: session.visit });
    if (stands === null) return false;
    if (stands && this.#isOut) {
      this.#go("send");
      const crossed = say("You have both sent an invitation. Yours is the one to use: your friend answers it.");
      if (this.root.isConnected) fill(this.root, { crossed });
      else notify(crossed);
      return true;
    }
    this.#channel.connection?.close();
    return false;
  }

  /** @param {string} text @returns {Promise<Receipt | null>} null if it may be for another tab */
  async #takeFromTab(text) {
    try {
      return { accepted: text.startsWith("#/reply/") ? await this.#take(text) : await this.#outranks(text), text: "" };
    } catch (error) {
      return isKind(error, "refused") ? { accepted: false, text: messageOf(error) } : null;
    }
  }

  /** @param {string} warning */
  #warn(warning) {
    fill(this.root, { warning });
    part(this.root, "retry").hidden = !warning;
    if (warning) this.root.classList.add("failed");
  }

  /** @param {string} [cause] */
  #advise(cause = likelyCause(this.#distant)) {
    fill(this.root, { cause });
    part(this.root, "camera").hidden = this.#distant || this.#way === "scan" || this.#channel.state !== "connecting";
    for (const name of ["advice", "network"]) part(this.root, name).hidden = false;
    this.root.classList.add("failed");
    part(this.root, "by-link").classList.add("primary");
    part(this.root, "by-link").scrollIntoView({ block: "nearest" });
  }

  #showState() {
    const { state, panel } = this.#channel;
    const shown = state === "connected" ? "connecting" : state;
    showConnection(part(this.root, "connection"), shown, stateInWords(state));
    part(this.root, "connection").hidden = this.#step === "consent" || (this.#way === "scan" && state === "waiting");
    this.#film();
    if (!this.#current) return;
    if (panel.refusal && state === "connected") this.#advise(panel.refusal);
    else if (state === "closed") this.#advise(say("The connection has closed. Your friend may have left their page."));
  }
}
