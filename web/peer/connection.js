// A data channel to one other device, made from two contacts that people carry by hand. It knows nothing of games.
import { say } from "../ui/words.js";
import { candidatesOf, contactIn, descriptionOf } from "./sdp.js";

/** @import { Contact } from "../engine/protocol.js" */
/** @typedef {"waiting" | "connecting" | "connected" | "interrupted" | "closed"} ConnectionState */

const HEARTBEAT = ".";
const BEAT_MS = 1000;
const SILENCE_MS = 6000;
const RETRY_MS = 3000;
const GATHER_MS = 5000;
const MOST_ROUNDS = 600; // Half an hour. A browser keeps every candidate that it is given.

/** A connection cannot be made. The message says why, and what to try. */
export class ConnectionError extends Error {}

/** Events: `state`; `message` (its `data` is the text); `knock` (some device has taken up the invitation). */
export class Connection extends EventTarget {
  /** @type {ConnectionState} */ state = "waiting";
  /** @type {Contact | null} */ #theirs = null;
  #connection;
  #channel;
  #timer;
  #round = 0;
  #awaitsKnock = false;
  #triedAt = 0;
  #heardAt = 0;
  #sentAt = 0;

  /** @param {RTCIceServer[]} iceServers with none, nothing but the other device is ever contacted */
  constructor(iceServers) {
    super();
    if (typeof RTCPeerConnection !== "function") {
      throw new ConnectionError(
        say("This browser has WebRTC switched off, and a live game needs it. Try another browser."),
      );
    }
    try {
      this.#connection = new RTCPeerConnection({ iceServers });
    } catch {
      throw new ConnectionError(say("The browser did not accept the STUN or TURN server. Check it in the settings."));
    }
    this.#channel = this.#connection.createDataChannel("breakroom", { negotiated: true, id: 0 });
    this.#channel.onopen = () => this.#hear();
    this.#channel.onmessage = ({ data }) => this.#hear(data);
    this.#channel.onclose = () => this.close();
    this.#timer = setInterval(() => this.#keepUp(), BEAT_MS / 2);
  }

  /** Begin as the inviter. @returns {Promise<Contact>} */
  invite() {
    this.#awaitsKnock = true;
    return this.#describeSelf();
  }

  /** Begin as the one invited. @param {Contact} inviter @returns {Promise<Contact>} */
  async reply(inviter) {
    await this.#describeOther(inviter, "offer");
    const contact = await this.#describeSelf();
    this.#reachFor(inviter);
    return contact;
  }

  /** Finish as the inviter. @param {Contact} guest */
  async accept(guest) {
    await this.#describeOther(guest, "answer");
    this.#reachFor(guest);
  }

  /** What is sent while the connection is down is dropped: the protocol says it again. @param {string} text */
  send(text) {
    if (this.#channel.readyState !== "open" || this.#channel.bufferedAmount > 1_000_000) return;
    this.#sentAt = performance.now();
    this.#channel.send(text);
  }

  close() {
    clearInterval(this.#timer);
    this.#connection.close();
    this.#become("closed");
  }

  async #describeSelf() {
    const connection = this.#connection;
    await connection.setLocalDescription();
    await new Promise((resolve) => {
      connection.onicegatheringstatechange = () => connection.iceGatheringState === "complete" && resolve(null);
      this.addEventListener("state", resolve, { once: true });
      setTimeout(resolve, connection.iceGatheringState === "complete" ? 0 : GATHER_MS);
    });
    const contact = contactIn(this.state === "closed" ? "" : (connection.localDescription?.sdp ?? ""));
    if (!contact.candidates.length) {
      throw new ConnectionError(
        say(
          "This device offers no way to reach it. Join a Wi-Fi network, turn off any VPN or WebRTC blocker, and try again.",
        ),
      );
    }
    return contact;
  }

  /** @param {Contact} contact @param {"offer" | "answer"} type */
  async #describeOther(contact, type) {
    try {
      await this.#connection.setRemoteDescription(descriptionOf(contact, type));
    } catch {
      throw new ConnectionError(
        say("The browser did not accept the other device's details. Start again with a new invitation."),
      );
    }
  }

  /** @param {Contact} contact */
  #reachFor(contact) {
    this.#theirs = contact;
    if (this.state === "waiting") this.#become("connecting");
    this.#tryCandidates(contact);
  }

  /** @param {Contact} contact */
  #tryCandidates(contact) {
    this.#triedAt = performance.now();
    for (const candidate of candidatesOf(contact, this.#round++)) {
      this.#connection.addIceCandidate(candidate).catch(() => {}); // One that this network cannot use is no failure.
    }
  }

  /** @param {unknown} [data] */
  #hear(data = HEARTBEAT) {
    this.#heardAt = performance.now();
    this.#become("connected");
    this.#keepUp(); // A hidden tab's timers may be slowed, but its messages are not.
    if (data === HEARTBEAT) return;
    this.dispatchEvent(new MessageEvent("message", { data: typeof data === "string" ? data : "" }));
  }

  // A tab that is closed or killed sends no word, and the browser takes 17 s to notice. Hence the heartbeat.
  #keepUp() {
    const now = performance.now();
    if (this.#awaitsKnock && this.state === "waiting") this.#listenForKnock();
    if (now - this.#sentAt >= BEAT_MS) this.send(HEARTBEAT);
    if (this.state === "connected" && now - this.#heardAt > SILENCE_MS) this.#become("interrupted");
    if (this.#connection.signalingState === "closed" || this.#round > MOST_ROUNDS) this.close();
    else if (this.#theirs && this.state !== "connected" && now - this.#triedAt >= RETRY_MS) {
      this.#tryCandidates(this.#theirs);
    }
  }

  // A guest tries to connect as soon as it has read the invitation, and so shows in the statistics before its reply comes.
  async #listenForKnock() {
    const statistics = await this.#connection.getStats().catch(() => new Map());
    if (!this.#awaitsKnock || this.state !== "waiting") return;
    if (![...statistics.values()].some(({ type }) => type === "remote-candidate")) return;
    this.#awaitsKnock = false;
    this.dispatchEvent(new Event("knock"));
  }

  /** @param {ConnectionState} state */
  #become(state) {
    if (this.state === state || this.state === "closed") return;
    this.state = state;
    this.dispatchEvent(new Event("state"));
  }
}
