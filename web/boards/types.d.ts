// What the canvas plumbing and each game's painter agree on.

export type Rect = { x: number; y: number; width: number; height: number };
export type Point = { x: number; y: number };

/** The picture's size in its own units, and each cell that can be tapped, by the name that the engine's grid gives it. */
export type Layout = { width: number; height: number; cells: Map<string, Rect> };

/** What the player is doing, and what the engine allows. */
export type Touch = {
  legal: string[];
  cautions: Record<string, string>;
  selected: string | null;
  /** An action whose caution has been shown, so that another tap plays it. */
  warned: string | null;
  hover: string | null;
  drag: Point | null;
  suggestion: string[];
};

export type Look = { dark: boolean; coordinates: boolean };

export type Scene<View> = {
  view: View;
  layout: Layout;
  touch: Touch;
  look: Look;
  /** Milliseconds since the view's last action began to be shown; Infinity for a still picture. */
  age: number;
};

/** What a tap means. An action is only a wish: the engine decides. */
export type Intention = { select?: string | null; action?: string; retract?: string; tip?: string };

export type Painter<View> = {
  /** `aspect` is the width of the space to fill, divided by its height. */
  layout(view: View, aspect: number): Layout;
  paint(context: CanvasRenderingContext2D, scene: Scene<View>): void;
  /** How long the view's last action takes to show, in milliseconds. */
  duration(view: View): number;
  sound(view: View): "move" | "hit" | "surprise";
  tap(cell: string, view: View, touch: Touch): Intention;
};
