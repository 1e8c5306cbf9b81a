// The types of the engine's commands, picked out of the generated declarations.
import type { Commands } from "./protocol.js";

export type Command = keyof Commands;
export type Args<C extends Command> = Commands[C]["args"];
export type Result<C extends Command> = Commands[C]["result"];
export type CallOptions<C extends Command> = {
  /** Aborting cancels the command's job, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (item: Commands[C]["progress"]) => void;
};

/** What the worker passes to Python for a command. */
export type Request = { [C in Command]: { command: C } & Args<C> }[Command];
