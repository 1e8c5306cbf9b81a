// The board as a picture: turning it round, and saving what it shows.
import { currentAppearance, paintScene, untouched } from "../../boards/canvas.js";
import { BOARDS } from "../../boards/registry.js";
import { download } from "../../ui/download.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/** @import { GameScreen } from "./screen.js" */

const PICTURE_PIXELS = 1200;

/** @type {(screen: GameScreen) => boolean} */
export const canTurnRound = ({ listing }) => Boolean(BOARDS[listing.name].painter.canTurnRound);

/** @type {(screen: GameScreen) => void} */
export const turnRound = (screen) => {
  if (!canTurnRound(screen)) return;
  const { preferences } = screen.session.app;
  preferences.set("flipped", preferences.setting("flipped") === "on" ? "off" : "on");
  announce(say("The board is turned round."));
};

/** It is painted from the view on show, so it holds no more than the screen does. @type {(screen: GameScreen) => Promise<void>} */
export const savePicture = async ({ listing, display: { view, shown } }) => {
  const { painter } = BOARDS[listing.name];
  const appearance = { ...currentAppearance(), tabletop: false, cramped: false };
  const canvas = document.createElement("canvas");
  const scene = { view, layout: painter.layout(view, 1, appearance), touch: untouched(), appearance, age: Infinity };
  paintScene(canvas, painter, scene, PICTURE_PIXELS / devicePixelRatio);
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error(say("This browser could not make the picture."));
  download(`${listing.name}-${shown}.png`, picture);
};
