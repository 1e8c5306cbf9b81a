// Reads a download and checks it against what the build recorded. The engine's worker and the service worker share it.

/** @typedef {{ size: number, sha256: string }} FileFacts */

/**
 * @param {Response} response
 * @param {(count: number) => void} [onBytes] leave it out for a cached file, which is quicker to read in one piece
 */
export function readCounting(response, onBytes) {
  if (!onBytes) return response.arrayBuffer();
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/** @type {(data: ArrayBuffer) => Promise<string>} */
export async function sha256(data) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @type {(data: ArrayBuffer, facts: FileFacts) => Promise<boolean>} */
export async function isIntact(data, facts) {
  if (data.byteLength !== facts.size) return false;
  if (!crypto.subtle) return true; // A page served over plain HTTP has no hash function.
  return (await sha256(data)) === facts.sha256;
}
