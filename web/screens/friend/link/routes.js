// The addresses of a game by link: a new one, and a link from the friend.
import { messageOf } from "../../../engine/error.js";
import { Session } from "../../../session/session.js";
import { rememberFriend } from "../../../storage/friends.js";
import { go, listingOf, optionsIn } from "../../../ui/navigation.js";
import { notify } from "../../../ui/notices.js";
import { isolated, say } from "../../../ui/words.js";
import { resumeGame } from "../game.js";
import { showElsewhere } from "./elsewhere.js";

/** @import { App, SavedGame, Screen } from "../../../app.js" */
/** @import { LinkedGame, Panel } from "../../../engine/protocol.js" */

/** @type {Screen} */
export const showNewByLink = async (app, { path, query, signal }) => {
  const listing = listingOf(app, path[0]);
  const [name = app.preferences.book("sheet").own, friend] = query.getAll("name");
  const first = await app.engine.call("peer_host_by_link", {
    game: listing.name,
    side: query.get("side"),
    name,
    friend,
    options: optionsIn(listing, query),
  });
  resumeGame(await Session.start(app, first, { signal }));
};

/**
 * The table is set as the player last saw it, so that the link's turn is shown being played.
 * @param {App} app @param {LinkedGame} game @param {SavedGame | undefined} saved @param {string} link
 * @param {AbortSignal} signal @param {"peer_open_link" | "peer_take_up"} command
 * @returns {Promise<() => void>} what shows the game
 */
const takeIn = async (app, { terms, host }, saved, link, signal, command = "peer_open_link") => {
  const name = app.preferences.book("sheet").own;
  const first = await (saved
    ? app.engine.call("open", { saved, covered: false })
    : app.engine.call("peer_join", { terms, host, resumes: false, name }));
  const session = await Session.start(app, first, { signal, saved });
  const before = /** @type {Panel} */ (session.panel);
  await session.report(command, { link });
  const { refusal, chat, friend, byLink, about } = /** @type {Panel} */ (session.panel);
  signal.throwIfAborted();
  if (refusal && !saved) throw new Error(refusal);
  if (byLink?.data !== before.byLink?.data) rememberFriend(session);
  navigator.storage?.persist?.().catch(() => {}); // Or a browser may clear the game after a week away.
  const said = chat.filter(({ mine, stamp }) => !mine && !before.chat.some((line) => line.stamp === stamp));
  return () => {
    const screen = resumeGame(session);
    const text = isolated(said.map((line) => line.text).join(" "));
    const name = friend || say("Your friend");
    if (text) screen.remark(say("{name}: {text}", { name, text }), "chat");
    else if (!saved && command === "peer_open_link")
      screen.remark(say("{name} invites you to {game}, by link.", { name, game: about.title }));
  };
};

/** @type {(app: App, link: string, signal: AbortSignal, choseToTakeUp?: boolean) => Promise<void>} */
const openTurn = async (app, link, signal, choseToTakeUp = false) => {
  const [game, last] = (await app.engine.call("peer_read_link", { link }, { signal })).reverse();
  const [saved, own, savedLast] = await Promise.all(
    [game.id, game.senderId, last?.id].map((id) => (id ? app.games.get(id) : undefined)),
  );
  signal.throwIfAborted();
  if (!saved?.peer && own?.peer && (await app.engine.call("peer_is_own_link", { link, saved: own }, { signal }))) {
    go(`#/game/${game.senderId}`, { replace: true });
    return notify(say("That is your own link, for your friend to open. Here is the game as it stands."));
  }
  if (saved && !saved.peer) return showElsewhere(game, link);
  const about = await app.engine.call("peer_preview_taking_up", { link, now: Date.now(), saved }, { signal });
  if (about && !choseToTakeUp) {
    // It starts afresh, because another tab may have changed the saved game by the time the player chooses.
    const takeUp = () =>
      openTurn(app, link, signal, true).catch((error) => void (signal.aborted || notify(messageOf(error))));
    return showElsewhere(game, link, {
      about,
      isBehind: Boolean(saved),
      takeUp,
    });
  }
  if (!saved && !game.isNew && !about) return showElsewhere(game, link);
  const showLast = savedLast?.peer ? await takeIn(app, last, savedLast, link, signal) : null;
  const showGame = await takeIn(app, game, saved, link, signal, about ? "peer_take_up" : "peer_open_link");
  if (!showLast || savedLast?.summary.over) return showGame();
  showLast(); // The player has yet to see how that one ended.
  notify(say("{name} has started the next game.", { name: game.name || say("Your friend") }), {
    button: { label: say("Open it"), onClick: () => go(`#/game/${game.id}`) },
  });
};

/** @type {Screen} */
export const showTurn = (app, { path: [link = ""], signal }) => openTurn(app, link, signal);
