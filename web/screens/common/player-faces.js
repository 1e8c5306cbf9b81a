// The players' faces, and what a player is called.
import { render } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @import { Digest } from "../../engine/protocol.js" */

/** @type {(face: string) => HTMLElement} */
export const playerFace = (face) => {
  const picture = render("player-face");
  picture.querySelector("use")?.setAttribute("href", `#player-${face}`);
  return picture;
};

/** For those who cannot see them. @type {() => Record<string, string>} */
export const faceNames = () => ({
  sun: say("Sun"),
  robot: say("Robot"),
  berry: say("Strawberry"),
  ghost: say("Ghost"),
  cactus: say("Cactus"),
  moon: say("Moon"),
  alien: say("Alien"),
  cloud: say("Cloud"),
  acorn: say("Acorn"),
  flame: say("Flame"),
  mushroom: say("Mushroom"),
  planet: say("Planet"),
});

/** @type {(player: Digest, all: Digest[]) => string} */
export const playerName = ({ name, key }, all) =>
  name || say("Player {number}", { number: Math.max(all.findIndex((each) => each.key === key) + 1, 1) });
