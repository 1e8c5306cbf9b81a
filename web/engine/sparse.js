// Leaves out the stretches of Python's memory that hold only zeros. They are half of it, and a repeat start would have to
// read and hash them.

/** @typedef {{ offset: number, data: Uint8Array }} Block */

const BLOCK_BYTES = 256 * 1024;

/** @type {(memory: Uint8Array) => Block[]} */
export function blocksInUse(memory) {
  const offsets = Array.from({ length: Math.ceil(memory.length / BLOCK_BYTES) }, (_, index) => index * BLOCK_BYTES);
  const blocks = offsets.map((offset) => ({ offset, data: memory.subarray(offset, offset + BLOCK_BYTES) }));
  return blocks.filter(({ data }) => data.some(Boolean));
}

/** The memory up to the end of its last block. A new Python has zeros beyond that. @type {(blocks: Block[]) => Uint8Array} */
export function memoryOf(blocks) {
  const memory = new Uint8Array(Math.max(...blocks.map(({ offset, data }) => offset + data.length)));
  for (const { offset, data } of blocks) memory.set(data, offset);
  return memory;
}
