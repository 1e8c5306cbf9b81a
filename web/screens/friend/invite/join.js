// Finding an invitation: with the camera or, for those who ask or have none, by pasting it.
import { messageOf } from "../../../engine/error.js";
import { fill, onClick, part, render } from "../../../ui/dom.js";
import { say } from "../../../ui/words.js";
import { openAnything } from "../../arrivals/receive.js";
import { codeEntry, showInvitePage, showWay } from "./parts.js";
import { scanInto } from "./scanner.js";

/** @import { App } from "../../../app.js" */

/** @type {(app: App, signal: AbortSignal) => void} */
export const showFinder = (app, signal) => {
  const root = render("invite-enter");
  let filming = new AbortController();
  /** @param {string} text */
  const open = (text) => openAnything(app, text, { replace: true });
  const paste = () => {
    filming.abort();
    showWay(root, "link");
  };
  const scan = () => {
    filming = new AbortController();
    showWay(fill(root, { trouble: "" }), "scan");
    const stopped = AbortSignal.any([signal, filming.signal]);
    scanInto(part(root, "scanner"), open, stopped)
      .catch((error) => fill(root, { trouble: messageOf(error) }))
      .then(() => stopped.aborted || paste());
  };
  part(root, "entry").append(codeEntry(say("Paste the invitation"), "invite-entry", open));
  onClick(root, { "use-link": paste, "use-scan": scan });
  showInvitePage(say("Join a friend's game"), null, root);
  scan();
};
