// The sheet that hands the player the link for their friend.
import { messageOf } from "../../../engine/error.js";
import { openDialog } from "../../../ui/dialog.js";
import { fill, input, part, render } from "../../../ui/dom.js";
import { linkBox, shareNow } from "../../../ui/link-box.js";
import { fullAddress } from "../../../ui/navigation.js";
import { isolated, say } from "../../../ui/words.js";
import { needsName, noteNameAsked } from "../../common/landing.js";

/** @import { Channel } from "../channel.js" */

/** @type {(channel: Channel) => boolean} */
const asksName = ({ panel, session }) => !panel.name && needsName(session.app);

/** @type {(channel: Channel, atOnce: boolean) => void} */
const openLinkSheet = (channel, atOnce) => {
  const { session, panel } = channel;
  if (!panel.byLink) return;
  const { title, advice, clock, address } = panel.byLink;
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
  const box = linkBox(say("Link for your friend"), fullAddress(address), "turn-link", {
    pending: () => pending,
    sentence: () => channel.panel.byLink?.sentence ?? "",
  });
  part(sheet, "box").append(box);

  const name = input(sheet, "name");
  part(sheet, "name-field").hidden = !asksName(channel);
  name.addEventListener("input", () => {
    session.app.progress.rename(name.value);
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
    const link = fullAddress(byLink.address);
    if (input(box, "link").value === link) return;
    input(box, "link").value = link;
    fill(box, { done: "" });
  };
  channel.addEventListener("change", follow, { signal: AbortSignal.any([open.signal, session.signal]) });
  let isSharingUnasked = atOnce;
  box.addEventListener("click", ({ isTrusted }) => (isSharingUnasked &&= !isTrusted), { capture: true });
  box.addEventListener("handed", (event) => {
    const { link, shared } = /** @type {CustomEvent} */ (event).detail;
    noteNameAsked(session.app);
    track(session.change("peer_link_sent", { address: link.slice(link.indexOf("#")) }));
    // A share that the player did not ask for here may have gone to the wrong chat, so the link stays at hand.
    if (shared && isSharingUnasked) fill(box, { done: say("Sent.") });
    else if (shared) dialog.close();
    if (dialog.open) dialog.addEventListener("close", () => dispatchEvent(new Event("calm")), { once: true });
    else dispatchEvent(new Event("calm"));
  });
  if (isSharingUnasked) shareNow(box);
};

/** Make the turn final, and show its link. With `atOnce`, the device's share sheet opens with no further tap.
 * @type {(channel: Channel, options?: { atOnce?: boolean }) => Promise<void>} */
export const sendLink = async (channel, { atOnce = true } = {}) => {
  await channel.session.change("peer_commit", {});
  if (!channel.session.signal.aborted) openLinkSheet(channel, atOnce && !asksName(channel));
};
