// The addresses of a game with a friend: a new one, live or by link, and any link that is opened.
import { Session } from "../../session/session.js";
import { fill, part, render } from "../../ui/dom.js";
import { linkBox } from "../../ui/link-box.js";
import { listingOf, optionsIn } from "../../ui/navigation.js";
import { isolated, say } from "../../ui/words.js";
import { questionView } from "../arrivals/question.js";
import { follow, receive } from "../arrivals/receive.js";
import { finishLanding, invites } from "../common/landing.js";
import { reportTable } from "../game/progress.js";
import { Channel, reopenUnsaved } from "./channel.js";
import { playWhenConnected, resumeGame } from "./game.js";
import { Guest } from "./invite/guest.js";
import { handOver, isOutranked } from "./invite/handover.js";
import { Inviter } from "./invite/host.js";
import { showFinder } from "./invite/join.js";
import { showInvitePage } from "./invite/parts.js";

/** @import { App, Screen, Visit } from "../../app.js" */
/** @import { Invited, Panel } from "../../engine/protocol.js" */

/** @param {App} app @param {Visit} visit */
const newGameIn = async (app, { path, query }) => {
  const listing = listingOf(app, path[0]);
  const { id, name } = await app.progress.identity();
  const options = optionsIn(listing, query);
  return { game: listing.name, side: query.get("side"), name: query.get("name") ?? name, player: id, options };
};

/** @type {Screen} */
export const showNewByLink = async (app, visit) => {
  const friend = { friend: visit.query.getAll("name")[1], friend_id: visit.query.get("friend") ?? "" };
  const first = await app.engine.call("peer_host_by_link", { ...(await newGameIn(app, visit)), ...friend });
  resumeGame(await Session.start(app, first, { signal: visit.signal }));
};

/** @type {Screen} */
export const showHost = async (app, visit) => {
  const { query, signal } = visit;
  const first = await app.engine.call("peer_host", await newGameIn(app, visit));
  const channel = new Channel(await Session.start(app, first, { signal, reopen: reopenUnsaved }));
  const inviter = new Inviter(channel);
  const { about } = channel.panel;
  showInvitePage(say("Invite a friend to {game}", { game: about.title }), about, inviter.root);
  playWhenConnected(channel);
  await inviter.begin(query.has("far") ? "far" : "near", { settled: query.has("far") || query.has("near") });
};

/** @type {(session: Session, invited: Invited) => void} */
const answerInvitation = (session, invited) => {
  const channel = new Channel(session);
  const { about, hasMet } = channel.panel;
  const [name, game] = [isolated(invited.name), about.title];
  const title = hasMet && name ? say("{name} invites you back to {game}", { name, game }) : invites(name, game);
  showInvitePage(title, about, new Guest(channel, invited).root);
  playWhenConnected(channel);
};

/** Let a newcomer finish with the landing, and give the game the name that they typed there.
 * @type {(session: Session, invited: Invited | null) => Promise<void>} */
const welcome = async (session, invited) => {
  const { app } = session;
  const { byLink, hasMet, friend, name, about } = /** @type {Panel} */ (session.panel);
  if (invited ? hasMet : !byLink?.isInvited) return;
  await finishLanding(session.visit, invited ? isolated(invited.name) : friend, listingOf(app, about.game));
  const player = await app.progress.identity();
  if (!name && player.name) await session.change("peer_name", { name: player.name });
};

const showOutranked = () => {
  const text = say("Yours is the one to use. Go back to the tab where you made it, and close this one.");
  showInvitePage(say("You have both sent an invitation"), null, fill(render("invite-receipt"), { text }));
};

/** An answer to a question starts afresh, because another tab may have changed the saved games meanwhile.
 * @type {(app: App, text: string, signal: AbortSignal, choice?: string) => Promise<void>} */
const openLink = async (app, text, signal, choice) => {
  const source = { text, choice };
  const found = await app.engine.call("library_read", { source }, { signal });
  const reception = await receive(app, source, found, { signal });
  const { question, table, invited } = reception;
  if (question) {
    const view = questionView(question, (chosen) => openLink(app, text, signal, chosen));
    view.classList.add("step");
    showInvitePage(question.title, question.about, view);
  } else if (table) {
    const saved = await app.games.get(table.id ?? "");
    const session = await Session.start(app, table, { signal, saved, reopen: reopenUnsaved });
    await welcome(session, invited);
    const isCrossed = invited && (await isOutranked(text, /** @type {Panel} */ (session.panel)));
    signal.throwIfAborted();
    if (isCrossed) showOutranked();
    else if (invited) answerInvitation(session, invited);
    else resumeGame(session, { disown: () => openAgainAsSender(app, text) });
    if (reception.games.length) await reportTable(session, { endedHere: true });
  }
  follow(reception, { replace: true });
};

/** @type {(app: App, text: string) => Promise<void>} */
const openAgainAsSender = async (app, text) => {
  const source = { text, choice: "mine" };
  follow(await receive(app, source, await app.engine.call("library_read", { source })), { replace: true });
};

/** @type {Screen} */
export const showLink = (app, { signal }) => openLink(app, location.hash, signal);

/** @type {Screen} */
export const showJoin = (app, visit) => (visit.path[0] ? showLink(app, visit) : showFinder(app, visit.signal));

/** The tab that waits for the reply reads it, so this one need not wait for Python. @type {Screen} */
export const showReply = async (app, { signal }) => {
  const text = location.hash;
  const receipt = await handOver(text);
  if (!receipt) await app.engine.call("library_read", { source: { text } }, { signal }); // It names any damage.
  signal.throwIfAborted();
  const view = render("invite-receipt");
  if (receipt?.accepted) {
    fill(view, {
      text: say("The game opens in the tab where you made the invitation. Go back to it, and close this one."),
    });
  } else if (receipt) {
    fill(view, { text: receipt.text });
  } else {
    fill(view, {
      text: say(
        "No tab of this browser is waiting for this reply. If your invitation is open in another browser or in the installed app, copy the reply and paste it there. If you closed or reloaded it, send a new invitation.",
      ),
    });
    part(view, "link").append(linkBox(say("The reply"), location.href, "reply-copy"));
  }
  showInvitePage(
    receipt?.accepted ? say("The reply has been passed on") : say("This reply cannot be used here"),
    null,
    view,
  );
};
