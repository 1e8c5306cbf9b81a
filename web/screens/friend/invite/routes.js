// The addresses of a game on two devices: inviting, joining, and a reply that was opened as a link.

import { Session } from "../../../session/session.js";
import { fill, part, render } from "../../../ui/dom.js";
import { linkBox } from "../../../ui/handing-out.js";
import { go, listingOf, optionsIn } from "../../../ui/navigation.js";
import { notify } from "../../../ui/notices.js";
import { say } from "../../../ui/words.js";
import { openAnything } from "../../home/door.js";
import { Channel, reopenUnsaved } from "../channel.js";
import { playWhenConnected } from "../game.js";
import { readInvitation, readReply } from "./codes.js";
import { Guest } from "./guest.js";
import { handOver } from "./handover.js";
import { Inviter } from "./host.js";
import { codeEntry, showInvitePage } from "./parts.js";

/** @import { App, Screen } from "../../../app.js" */

/** @type {Screen} */
export const showHost = async (app, { path, query, signal }) => {
  const listing = listingOf(app, path[0]);
  const first = await app.engine.call("peer_host", {
    game: listing.name,
    side: query.get("side"),
    name: query.get("name") ?? app.preferences.book("sheet").own,
    options: optionsIn(listing, query),
  });
  const channel = new Channel(await Session.start(app, first, { signal, reopen: reopenUnsaved }));
  const inviter = new Inviter(channel);
  showInvitePage(`Invite a friend to ${listing.title}`, channel.panel.about, inviter.root);
  playWhenConnected(channel);
  await inviter.begin(query.has("far") ? "far" : "near", { settled: query.has("far") || query.has("near") });
};

/** @param {App} app */
const askForInvitation = (app) => {
  /** @param {string} text */
  const take = (text) => openAnything(app, text, { replace: true });
  const view = render("invite-enter");
  view.append(codeEntry("Paste the invitation", "invite-entry", take));
  showInvitePage("Join a friend's game", null, view);
};

/** @type {Screen} */
export const showJoin = async (app, { path, signal }) => {
  signal.throwIfAborted();
  if (!path[0]) return askForInvitation(app);
  const invitation = readInvitation(`#/join/${path[0]}`);
  const { terms, host, resumes, name } = invitation;
  const { id, about } = await app.engine.call("peer_preview", { terms, host }, { signal });
  const inviters = await app.engine.call("peer_preview", { terms, host: !host }, { signal });
  const [saved, asInviter] = await Promise.all([app.games.get(id), app.games.get(inviters.id)]);
  signal.throwIfAborted();
  // A new invitation may be opened on purpose, for two tabs to play each other.
  if (!saved?.peer && asInviter?.peer && (resumes || asInviter.summary.count)) {
    go(`#/game/${inviters.id}`, { replace: true });
    return notify(say("This is your own invitation. Send it to your friend, from the tab where you made it."));
  }
  // The first link of a game may carry a move, so an inviter can be that far on and not have met anybody.
  if (saved?.summary.count && !resumes && !(await app.engine.call("peer_is_by_link", { saved }))) {
    go(`#/game/${id}`, { replace: true });
    return notify(say("That invitation has been used. If the game is not open in another tab, reconnect from here."));
  }
  const own = app.preferences.book("sheet").own;
  const first = await app.engine.call("peer_join", { terms, host, resumes, saved, name: own });
  const channel = new Channel(await Session.start(app, first, { signal, saved, reopen: reopenUnsaved }));
  const title = `${name || "A friend"} invites you ${resumes ? "back " : ""}to ${about.title}`;
  showInvitePage(title, channel.panel.about, new Guest(channel, invitation).root);
  playWhenConnected(channel);
};

/** @type {Screen} */
export const showReply = async (_app, { path, signal }) => {
  const address = `#/reply/${path[0] ?? ""}`;
  readReply(address);
  const receipt = await handOver(address);
  signal.throwIfAborted();
  const view = render("invite-receipt");
  if (receipt?.accepted) {
    fill(view, { text: "The game opens in the tab where you made the invitation. Go back to it, and close this one." });
  } else if (receipt) {
    fill(view, { text: receipt.text });
  } else {
    fill(view, {
      text:
        "No tab of this browser is waiting for this reply. If your invitation is open in another browser or in the " +
        "installed app, copy the reply and paste it there. If you closed or reloaded it, send a new invitation.",
    });
    part(view, "link").append(linkBox("The reply", location.href, "reply-copy"));
  }
  showInvitePage(receipt?.accepted ? "The reply has been passed on" : "This reply cannot be used here", null, view);
};
