// What every screen is given, and the shapes that the engine sends.
import type { Engine } from "./engine/client.js";
import type { GameStore } from "./storage/games.js";
import type { Preferences } from "./storage/preferences.js";

export type App = { engine: Engine; games: GameStore; preferences: Preferences; catalogue: Listing[] };

/** One visit to a screen. The signal aborts when the player leaves it. */
export type Visit = { path: string[]; query: URLSearchParams; signal: AbortSignal };
export type Screen = (app: App, visit: Visit) => void | Promise<void>;

export type Field = {
  tag: string;
  label: string;
  help: string;
  choices: Record<string, string>;
  initial: string;
  againstComputer: string | null;
};

export type Listing = {
  name: string;
  title: string;
  seats: [string, string];
  blurb: string;
  length: string;
  hasSecrets: boolean;
  hasPuzzles: boolean;
  fields: Field[];
  scenes: Record<string, { before: unknown; example: string[]; after: unknown }>;
};

/** The part of a saved game that the engine writes. */
export type Save = {
  version: number;
  id: string;
  record: string;
  elapsed: number;
  seating: { sitters: Record<string, string>; level: number | null };
  peer?: unknown;
  summary: {
    game: string;
    players: string;
    status: string;
    over: 0 | 1;
    count: number;
    result: "won" | "lost" | "drawn" | null;
    picture: unknown;
  };
};

export type SavedGame = Save & { title: string; updated: number; revision: number };

/** One position, as shown while stepping through a game. */
export type Display = {
  shown: number;
  view: unknown;
  grid: Record<string, string>[];
  description: string;
  news: string[];
};

export type Move = { turn: number; seat: string; text: string; end: number };

export type Snapshot = Display & {
  table: string;
  position: string;
  game: string;
  count: number;
  earliest: number;
  frames: unknown[];
  spoken: string[];
  players: { seat: string; name: string; sitter: string; toAct: boolean }[];
  status: { headline: string; detail: string; winner: string | null };
  legal: string[];
  cautions: Record<string, string>;
  buttons: { label: string; actions: string[] }[];
  moves: Move[];
  forgotten: boolean;
  cover: { title: string; button: string } | null;
  handingOver: boolean;
  clock: { left: number; running: boolean } | null;
  awaitsComputer: boolean;
  awaitsLink: boolean;
  can: Partial<Record<"undo" | "resign" | "rematch" | "hint" | "pause" | "review" | "share" | "cheatSheet", boolean>>;
  save: Save | null;
  remark?: string | null;
  lesson?: { step: number; steps: number; done: boolean; example: string[] };
  puzzle?: { id: string; grade: number; result: "solved" | "failed" | null };
};
