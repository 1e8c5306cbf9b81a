// The commands that a session sends to its table.
import type { Args, Command, Result } from "../engine/commands.js";
import type { Context, Update } from "../engine/protocol.js";

export type TableCommand = { [C in Command]: "table" extends keyof Args<C> ? C : never }[Command];
export type Change = { [C in TableCommand]: Result<C> extends Update ? C : never }[TableCommand];
export type Question = Exclude<TableCommand, Change>;

/** A command's own arguments. The session fills in those of the context that the caller leaves out. */
export type TableArgs<C extends Command> = Omit<Args<C>, keyof Context> & Partial<Context>;
