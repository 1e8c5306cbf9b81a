// The sheet that hands the player the link for their friend.
import { messageOf } from "../../../engine/error.js";
import { openDialog } from "../../../ui/dialog.js";
import { fill, input, part, render } from "../../../ui/dom.js";
import { linkBox } from "../../../ui/handing-out.js";
import { fullAddress } from "../../../ui/navigation.js";
import { isolated, say } from "../../../ui/words.js";

/** @import { Channel } from "../channel.js" */

const ROUTE = "#/open/";

/** @type {(data: string) => string} */
export const addressOfLink = (data) => fullAddress(ROUTE + data);

/** @type {(channel: Channel) => void} */
export const openLinkSheet = (channel) => {
  const { session, panel } = channel;
  if (!panel.byLink) return;
  const { title, advice, clock, data } = panel.byLink;
  const sheet = fill(render("link-sheet"), { advice, clock: clock ?? "" });
  /** @type {Promise<unknown> | null} */ let pending = null;
  /** @param {Promise<unknown>} change */
  const track = (change) => {
    const settled = change
      .catch((error) => fill(sheet, { note: messageOf(error) }))
      .then(() => {
        if (pending === settled) pending = null;
      });
    pending = settled;
  };
  const box = linkBox(say("Link for your friend"), addressOfLink(data), "turn-link", () => pending);
  part(sheet, "box").append(box);

  const name = input(sheet, "name");
  part(sheet, "name-field").hidden = Boolean(panel.invitation.name);
  name.addEventListener("input", () => {
    session.app.preferences.note("sheet", { own: name.value });
    track(session.change("peer_name", { name: name.value }));
  });

  // Leaving the box adds the message too, so that a player who goes straight on to Share does not lose it.
  const message = input(sheet, "message");
  const addMessage = async () => {
    const text = message.value.trim();
    if (!text) return;
    message.value = "";
    await session.change("peer_say", { text }).catch((error) => {
      message.value ||= text;
      throw error;
    });
    fill(sheet, { note: say("Added: {text}", { text: isolated(text) }) });
  };
  message.addEventListener("change", () => track(addMessage()));
  box.addEventListener("pointerdown", () => message.value && track(addMessage())); // Safari's buttons take no focus.

  const dialog = openDialog(title, sheet);
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  const follow = () => {
    const { byLink } = channel.panel;
    if (!byLink || (panel.byLink?.due && !byLink.due)) return dialog.close(); // The answer came in another tab.
    const link = addressOfLink(byLink.data);
    if (input(box, "link").value === link) return;
    input(box, "link").value = link;
    fill(box, { done: "" });
  };
  channel.addEventListener("change", follow, { signal: AbortSignal.any([open.signal, session.signal]) });
  box.addEventListener("handed", (event) => {
    const { link, shared } = /** @type {CustomEvent} */ (event).detail;
    track(session.change("peer_link_sent", { link: link.split(ROUTE)[1] }));
    if (shared) dialog.close();
  });
};
