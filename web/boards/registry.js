// Each game's painter, and the lesson step whose picture stands for the game.
import { breakout } from "./breakout/painter.js";
import { breakthru } from "./breakthru/painter.js";
import { line } from "./line/painter.js";

/** @type {Record<string, { painter: import("./types.js").Painter<any>, showcase: string }>} */
export const BOARDS = {
  breakout: { painter: breakout, showcase: "defend" },
  breakthru: { painter: breakthru, showcase: "slide" },
  line: { painter: line, showcase: "line" },
};
