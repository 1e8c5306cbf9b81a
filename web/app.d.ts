// What every screen is given. The shapes that the engine sends are generated, in engine/protocol.d.ts.
import type { Engine } from "./engine/client.js";
import type { Listing, Save } from "./engine/protocol.js";
import type { GameStore } from "./storage/games.js";
import type { Preferences } from "./storage/preferences.js";
import type { Progress } from "./storage/progress.js";

export type { Display, Listing, Move, Save, Snapshot } from "./engine/protocol.js";

export type App = {
  engine: Engine;
  games: GameStore;
  preferences: Preferences;
  progress: Progress;
  catalogue: Listing[];
  /** Loads the analysis board. It is built on the game screen, which therefore cannot import it. */
  analysis: () => Promise<typeof import("./screens/analysis/routes.js")>;
};

/** One visit to a screen. The signal aborts when the player leaves it. */
export type Visit = { path: string[]; query: URLSearchParams; signal: AbortSignal };
export type Screen = (app: App, visit: Visit) => void | Promise<void>;

/** `release` is that of the page which made the summary. `fromBackup` marks a copy that a restore kept beside a game. */
export type SavedGame = Save & {
  title: string;
  updated: number;
  revision: number;
  release?: string;
  fromBackup?: boolean;
};
