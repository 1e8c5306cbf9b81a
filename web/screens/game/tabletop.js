// Face to face: a tablet lies between two people. The words and the buttons go to whoever is to play, the other player
// gets a copy of the words, and whatever belongs to the far player is turned to face them.
import { ROOMY } from "../../boards/canvas.js";
import { button, fill, part } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @import { GameScreen } from "./screen.js" */

/** @type {(screen: GameScreen) => boolean} */
export const suitsTabletop = ({ session: { snapshot } }) =>
  ROOMY.matches && !snapshot.study && snapshot.players.every(({ sitter }) => sitter === "person");

/** @type {(screen: GameScreen) => boolean} */
export const isTabletop = (screen) =>
  suitsTabletop(screen) && screen.session.app.preferences.setting("tabletop") === "on";

/** Face to face, turn a sheet to whoever is to play, and let the other player turn it back.
 * @type {(screen: GameScreen, dialog: HTMLDialogElement) => void} */
export const faceReader = (screen, dialog) => {
  if (!isTabletop(screen)) return;
  const { classList } = /** @type {HTMLElement} */ (dialog.querySelector(".sheet"));
  classList.toggle("turned", screen.root.classList.contains("facing-far"));
  part(dialog, "dialog-title").after(button(say("Turn round"), () => classList.toggle("turned"), "turn-round"));
};

/** @type {import("./parts.js").Part} */
export const sitFaceToFace = (screen) => {
  const { root, session } = screen;
  const { signal } = session;
  const { dataset } = document.documentElement;
  /** Painters read this from the page. @param {boolean} on */
  const tellPainters = (on) => {
    if ((dataset.tabletop === "on") === on) return;
    dataset.tabletop = on ? "on" : "off";
    document.dispatchEvent(new Event("lookchange"));
  };
  const arrange = () => {
    const { near, asker, status, cover, hidesCards, players } = session.snapshot;
    const on = isTabletop(screen);
    const facing = cover ? players.find(({ toAct }) => toAct)?.seat : asker;
    const facesFar = on && !status.winner && facing !== near;
    root.classList.toggle("tabletop", on);
    root.classList.toggle("facing-far", facesFar);
    part(root, "board").toggleAttribute("data-turned", facesFar && hidesCards);
    if (on)
      fill(root, {
        "echo-headline": status.headline,
        "echo-news": status.winner ? status.detail : (screen.display.news[0] ?? ""),
      });
    tellPainters(on);
  };
  screen.onDisplay(arrange);
  session.app.preferences.addEventListener("change", arrange, { signal });
  addEventListener("resize", arrange, { signal });
  signal.addEventListener("abort", () => tellPainters(false));
};
