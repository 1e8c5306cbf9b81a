// The screen for a friend's link whose game was played in another browser.
import { fill, onClick, part, render } from "../../../ui/dom.js";
import { linkBox } from "../../../ui/handing-out.js";
import { say } from "../../../ui/words.js";
import { showInvitePage } from "../invite/parts.js";
import { addressOfLink } from "./sheet.js";

/** @import { About, LinkedGame } from "../../../engine/protocol.js" */
/** @typedef {{ about: About, isBehind: boolean, takeUp: () => Promise<void> }} Choice */

const NOT_HERE = "{name} has sent a turn of {game}, but that game is not saved in this browser.";
const BEHIND =
  "{name} has sent a turn of {game} with moves of yours that were not made in this browser. " +
  "Play on only if you made them somewhere else.";
const COPY = "Copy the link, open Breakroom where you played, and choose “Paste a game” on its home screen.";
const OR_COPY = "Or copy the link, open Breakroom where you played, and choose “Paste a game” on its home screen.";

/** There is a `choice` if the link holds enough to go on here.
 * @type {(game: LinkedGame, link: string, choice?: Choice) => void} */
export const showElsewhere = ({ name, title }, link, choice) => {
  const view = fill(render("link-elsewhere"), {
    text: say(choice?.isBehind ? BEHIND : NOT_HERE, { name: name || say("Your friend"), game: title }),
    advice: say(choice ? OR_COPY : COPY),
  });
  part(view, "box").append(linkBox(say("The link"), addressOfLink(link), "link-copy"));
  if (choice) for (const name of ["share", "copy"]) part(view, name).classList.remove("primary");
  part(view, choice ? "backup" : "take-up").hidden = true;
  onClick(view, { "take-up": () => choice?.takeUp() });
  showInvitePage(say("This game is somewhere else"), choice?.about ?? null, view);
};
