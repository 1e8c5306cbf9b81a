// Each game's painter, and the lesson step whose picture stands for the game.
import { breakout } from "./breakout/painter.js";
import { breakthru } from "./breakthru/painter.js";
import { line } from "./line/painter.js";

/** @import { Views } from "../engine/protocol.js" */
/** @import { Painter } from "./types.js" */

/** A game that the engine registers fails the type check until it has a painter for its view here.
 * @type {{ [Game in keyof Views]: { painter: Painter<Views[Game]>, showcase: string } }} */
const REGISTERED = {
  breakout: { painter: breakout, showcase: "defend" },
  breakthru: { painter: breakthru, showcase: "slide" },
  line: { painter: line, showcase: "line" },
};

/** @type {Record<string, { painter: Painter<unknown>, showcase: string }>} */
export const BOARDS = REGISTERED;
