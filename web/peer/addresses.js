// A candidate's address as bytes, and back.

/** @typedef {{ size: number, pack: (text: string) => number[] | null, unpack: (bytes: Uint8Array) => string }} Form */

/** @param {string} hex */
const bytesOf = (hex) => (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
/** @param {Uint8Array} bytes */
export const hexOf = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The order is part of the format of invitations. @type {Form[]} */
export const ADDRESS_FORMS = [
  {
    size: 4,
    pack: (text) => (/^\d+(\.\d+){3}$/.test(text) ? text.split(".").map(Number) : null),
    unpack: (bytes) => bytes.join("."),
  },
  {
    size: 16,
    pack(text) {
      if (!/^[\da-f]*:[\da-f:]+$/i.test(text)) return null;
      const [head, tail = []] = text.split("::").map((part) => part.split(":").filter(Boolean));
      const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
      return bytesOf(groups.map((group) => group.padStart(4, "0")).join(""));
    },
    unpack: (bytes) => hexOf(bytes).replace(/(.{4})(?!$)/g, "$1:"),
  },
  {
    size: 16,
    pack: (text) => (/^[\da-f-]{36}\.local$/i.test(text) ? bytesOf(text.slice(0, 36).replaceAll("-", "")) : null),
    unpack: (bytes) => hexOf(bytes).replace(/(.{8})(.{4})(.{4})(.{4})(.{12})/, "$1-$2-$3-$4-$5.local"),
  },
];
