// What the canvas plumbing and each game's painter agree on.
import type { Danger, Gesture } from "../engine/protocol.js";
import type { Note } from "../ui/sound.js";

export type Rect = { x: number; y: number; width: number; height: number };
export type Point = { x: number; y: number };

/** The picture's size in its own units, and each cell that can be tapped, by the name that the engine's grid gives it. */
export type Layout = { width: number; height: number; cells: Map<string, Rect>; flipped?: boolean };

/** What the player is doing, and what the engine allows. */
export type Touch = {
  legal: Gesture[];
  /** The actions of an unfinished turn that may still be taken back. */
  retractable: Gesture[];
  cautions: Record<string, string>;
  selected: string | null;
  /** An action whose caution has been shown, so that another tap plays it. */
  warned: string | null;
  hover: string | null;
  drag: Point | null;
  suggestion: Gesture[];
};

export type Appearance = {
  dark: boolean;
  coordinates: boolean;
  /** The device lies flat between two players, and the second seat is at its top edge. */
  tabletop: boolean;
  /** The player has turned the board round. Only a painter with `canTurnRound` heeds it. */
  flipped: boolean;
  /** The window is a phone's, so that cells soon get too small to tap. */
  cramped?: boolean;
};

export type Scene<View> = {
  view: View;
  layout: Layout;
  touch: Touch;
  appearance: Appearance;
  /** Milliseconds since the view's last action began to be shown; Infinity for a still picture. */
  age: number;
  /** The threats to point out. A picture has none, and nor has a frame on the way to the position. */
  dangers?: Danger[];
  /** The position was set as a question, so nothing should bury it or answer it unasked. */
  isExercise?: boolean;
};

/** What a tap means. An action is only a wish: the engine decides. */
export type Intention = {
  select?: string | null;
  action?: string;
  retract?: string;
  /** The cells of a tap that fits no gesture, for the engine to explain. */
  explain?: { origin: string | null; target: string };
  tip?: string;
};

/** Shared code holds a `Painter<unknown>`, and only passes on the views that the engine sent for its game. */
export type Painter<View> = {
  /** `aspect` is the width of the space to fill, divided by its height. */
  layout(view: View, aspect: number, appearance: Appearance): Layout;
  /** The canvas still holds the last picture, so paint over all of it or clear it. */
  paint(context: CanvasRenderingContext2D, scene: Scene<View>): void;
  /** How long the view's last action takes to show, in milliseconds. */
  duration(view: View): number;
  /** What is heard while the view's last action is shown. */
  sound(view: View): Note[];
  canTurnRound?: boolean;
  /** The seat whose side is drawn at the lower edge, in a game where that changes. */
  nearSeat?(view: View, appearance: Appearance): string;
  /** Whether the engine says that a glance takes in the last turn. */
  isRoutine?(view: View): boolean;
  /** Draw one of the pictures that the game's Cheat Sheet names. */
  emblem?(context: CanvasRenderingContext2D, rect: Rect, name: string): void;
  tap(cell: string, view: View, touch: Touch): Intention;
};
