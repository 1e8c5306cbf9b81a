// A session description is 600 characters, but only a few of them differ between two data channels. These keep those.

/** @import { Candidate, Contact } from "../engine/protocol.js" */

const TYPE_PREFERENCE = { host: 126, srflx: 100, relay: 2 };
const UDP_CANDIDATE = /^a=candidate:\S+ 1 udp (\d+) (\S+) (\d+) typ (host|srflx|relay)/gim;

/** @param {string} sdp @returns {Contact} */
export function contactIn(sdp) {
  /** @param {string} name */
  const attribute = (name) => sdp.match(new RegExp(`^a=${name}(\\S+)`, "im"))?.[1] ?? "";
  const found = [...sdp.matchAll(UDP_CANDIDATE)].sort((one, other) => Number(other[1]) - Number(one[1]));
  const distinct = new Map(found.map((line) => [`${line[2]} ${line[3]}`, line]));
  return {
    ufrag: attribute("ice-ufrag:"),
    password: attribute("ice-pwd:"),
    fingerprint: attribute("fingerprint:sha-256 ").replaceAll(":", "").toLowerCase(),
    candidates: [...distinct.values()].map(([, , address, port, type]) => ({
      type: /** @type {Candidate["type"]} */ (type),
      address,
      port: Number(port),
    })),
  };
}

/**
 * The inviter is the active end of the DTLS handshake. If the guest were, its handshake would time out while a person
 * is still carrying the reply.
 * @param {Contact} contact @param {"offer" | "answer"} type @returns {RTCSessionDescriptionInit}
 */
export function descriptionOf(contact, type) {
  const fingerprint = contact.fingerprint.toUpperCase().match(/../g) ?? [];
  const lines = [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    `a=ice-ufrag:${contact.ufrag}`,
    `a=ice-pwd:${contact.password}`,
    "a=ice-options:trickle",
    `a=fingerprint:sha-256 ${fingerprint.join(":")}`,
    `a=setup:${type === "offer" ? "active" : "passive"}`,
    "a=sctp-port:5000",
  ];
  return { type, sdp: `${lines.join("\r\n")}\r\n` };
}

/**
 * A browser gives up on a candidate within seconds, and ignores one that it has seen. A new foundation and priority
 * in each round make it try again.
 * @param {Contact} contact @param {number} round @returns {RTCIceCandidateInit[]}
 */
export function candidatesOf(contact, round) {
  return contact.candidates.map(({ type, address, port }, index) => {
    const serial = round * contact.candidates.length + index;
    const priority = TYPE_PREFERENCE[type] * 2 ** 24 + (0xffff - (serial % 0xffff)) * 2 ** 8 + 255;
    const related = type === "host" ? "" : " raddr 0.0.0.0 rport 0";
    return {
      sdpMid: "0",
      candidate: `candidate:${serial + 1} 1 udp ${priority} ${address} ${port} typ ${type}${related}`,
    };
  });
}
