// Invitations and replies as short text: a version character, bytes in URL-safe Base64, and a checksum in hexadecimal.
// A code ends in a letter or a digit, so that a chat app keeps all of it.
import { ADDRESS_FORMS, hexOf } from "../../../peer/addresses.js";
import { CANDIDATE_TYPES } from "../../../peer/sdp.js";

/** @import { Candidate, Contact } from "../../../peer/sdp.js" */
/**
 * @typedef {object} Invitation
 * @property {Contact} contact
 * @property {string} terms what is to be played, in the engine's spelling
 * @property {string} name the inviter's
 * @property {boolean} host whether the inviter began this game
 * @property {boolean} resumes
 * @property {boolean} distant whether the inviter asked a STUN server, as the other device then should
 */
/** @typedef {{ contact: Contact, invitation: string }} Reply `invitation` is the tag of the one that it answers */

const VERSION = "1";
const IS_REPLY = 1;
const FLAGS = { host: 2, resumes: 4, distant: 8 };
const MOST_BYTES = 210; // With its route, version and checksum, a link then stays under 300 characters.
const MOST_NAME_BYTES = 24;
const TAG_BYTES = 4;
const CHECKSUM_LENGTH = 8;
const ICE_TEXT = /^[A-Za-z0-9+/]{4,}$/;

/** A code cannot be used. The message says why, and what to do. */
export class CodeError extends Error {}

const damaged = () => new CodeError("This link is damaged: part of it is missing or changed. Ask for it again.");

/** Each connection has a new certificate, so its fingerprint names the invitation. @param {Contact} contact */
export const tagOf = (contact) => hexOf(contact.fingerprint.subarray(0, TAG_BYTES));

/** @param {Invitation} invitation */
export function writeInvitation({ contact, terms, name, host, resumes, distant }) {
  const flags = (host ? FLAGS.host : 0) | (resumes ? FLAGS.resumes : 0) | (distant ? FLAGS.distant : 0);
  return seal([flags, ...packText(terms), ...packText(name, MOST_NAME_BYTES)], contact);
}

/** @param {Contact} contact @param {Contact} inviter */
export const writeReply = (contact, inviter) =>
  seal([IS_REPLY, ...inviter.fingerprint.subarray(0, TAG_BYTES)], contact);

/** @param {string} text a code, or a link or a message that holds one @returns {Invitation} */
export function readInvitation(text) {
  const reader = unseal(text);
  const flags = reader.byte();
  if (flags & IS_REPLY) throw new CodeError("That is a reply. It belongs on the device that made the invitation.");
  return {
    host: Boolean(flags & FLAGS.host),
    resumes: Boolean(flags & FLAGS.resumes),
    distant: Boolean(flags & FLAGS.distant),
    terms: reader.text(),
    name: reader.text().replace(/[\p{Cc}\p{Bidi_Control}]/gu, ""),
    contact: reader.contact(),
  };
}

/** @param {string} text a code, or a link or a message that holds one @returns {Reply} */
export function readReply(text) {
  const reader = unseal(text);
  if (!(reader.byte() & IS_REPLY)) {
    throw new CodeError(
      "That is an invitation, not a reply. Your friend opens it, and then gets a reply to send back.",
    );
  }
  return { invitation: hexOf(reader.take(TAG_BYTES)), contact: reader.contact() };
}

/** The address that opens the invitation or the reply in a text. @param {string} text */
export function addressOf(text) {
  const reader = unseal(text);
  return `#/${reader.byte() & IS_REPLY ? "reply" : "join"}/${codeIn(text)}`;
}

/** @param {string} text @param {number} most */
function packText(text, most = 255) {
  const bytes = new Uint8Array(most);
  const { written } = new TextEncoder().encodeInto(text, bytes); // It stops before a character that does not fit.
  return [written, ...bytes.subarray(0, written)];
}

/** @param {Candidate} candidate */
function packCandidate({ type, address, port }) {
  for (const [form, { pack }] of ADDRESS_FORMS.entries()) {
    const bytes = pack(address);
    if (bytes) return [form * 4 + CANDIDATE_TYPES.indexOf(type), ...bytes, port >> 8, port & 255];
  }
  return [];
}

/** If not all fit, the best of each type and form of address comes before the second best of any. @param {Contact} contact */
function byUsefulness({ candidates }) {
  const packed = candidates.map(packCandidate);
  /** @param {number[]} bytes */
  const rank = (bytes) => packed.filter((other) => other[0] === bytes[0]).indexOf(bytes);
  return packed.toSorted((one, other) => rank(one) - rank(other) || one.length - other.length);
}

/** @param {number[]} head @param {Contact} contact */
function seal(head, contact) {
  const bytes = [...head, ...packText(contact.ufrag), ...packText(contact.password), ...contact.fingerprint];
  for (const candidate of byUsefulness(contact)) {
    if (bytes.length + candidate.length <= MOST_BYTES) bytes.push(...candidate);
  }
  const base64 = btoa(String.fromCharCode(...bytes));
  const body = VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return body + checksum(body);
}

/** FNV-1a. @param {string} text */
function checksum(text) {
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, "0");
}

/** @param {string} text */
function codeIn(text) {
  if (text.length > 10_000) throw new CodeError("That is far too long. Paste only the link.");
  const inLink = text.split(/(?:#|%23)\/(?:join|reply)\//)[1];
  if (inLink === undefined && !/[\w-]{40}/.test(text))
    throw new CodeError("That is not a Breakroom invitation or reply.");
  // A mail program may have wrapped the code, and a chat app may have put words or punctuation after it.
  const pieces = (inLink ?? text.slice(text.search(/\d[\w-]{39}/))).split(/[\s>]+/).slice(0, 40);
  const code = pieces
    .map((_, last) => pieces.slice(0, last + 1).join(""))
    .map((joined) => joined.match(/^[\w-]*[A-Za-z0-9]/)?.[0] ?? "")
    .find((guess) => checksum(guess.slice(0, -CHECKSUM_LENGTH)) === guess.slice(-CHECKSUM_LENGTH));
  if (!code) throw damaged();
  if (code[0] !== VERSION) {
    throw new CodeError(
      "This link was made by a newer Breakroom. Update this one from the home screen, then open it again.",
    );
  }
  return code;
}

/** @param {string} text */
function unseal(text) {
  const code = codeIn(text);
  try {
    const binary = atob(code.slice(1, -CHECKSUM_LENGTH).replaceAll("-", "+").replaceAll("_", "/"));
    return new Reader(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
  } catch {
    throw damaged();
  }
}

class Reader {
  #bytes;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /** @param {number} count */
  take(count) {
    if (count > this.#bytes.length) throw damaged();
    const taken = this.#bytes.slice(0, count);
    this.#bytes = this.#bytes.subarray(count);
    return taken;
  }

  byte() {
    return this.take(1)[0];
  }

  text() {
    return new TextDecoder().decode(this.take(this.byte()));
  }

  /** @returns {Contact} */
  contact() {
    const [ufrag, password, fingerprint] = [this.text(), this.text(), this.take(32)];
    // Both go into a session description, where a line break would start an attribute of the sender's choosing.
    if (!ICE_TEXT.test(ufrag) || !ICE_TEXT.test(password) || this.#bytes.length > MOST_BYTES) throw damaged();
    const candidates = [];
    while (this.#bytes.length) {
      const kind = this.byte();
      const [form, type] = [ADDRESS_FORMS[kind >> 2], CANDIDATE_TYPES[kind & 3]];
      if (!form || !type) throw damaged();
      candidates.push({ type, address: form.unpack(this.take(form.size)), port: this.byte() * 256 + this.byte() });
    }
    return { ufrag, password, fingerprint, candidates };
  }
}
