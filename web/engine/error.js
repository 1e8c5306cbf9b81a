import { say } from "../ui/words.js";

/**
 * `kind` is one of the bridge's, or: "crashed" (the worker died or hung), "internal" (Python raised unexpectedly),
 * "no-wasm" (the browser cannot run the engine), "runtime" (a file of the runtime is missing or damaged).
 */
export class EngineError extends Error {
  /** @param {string} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.name = "EngineError";
    this.kind = kind;
  }
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(error: unknown) => string} */
export const couldNotStart = (error) => say("Python could not start: {cause}", { cause: messageOf(error) });

/** Explain a failed `import()`, as the browser's own message does not.
 * @type {<Module>(module: Promise<Module>) => Promise<Module>} */
export const fetched = (module) =>
  module.catch((cause) => {
    throw new Error(say("Part of Breakroom is missing or damaged. Check your connection, and reload the page."), {
      cause,
    });
  });
