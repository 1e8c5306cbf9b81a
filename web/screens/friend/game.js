// The game screen, with what a friend on another device adds to it.

import { rememberFriend } from "../../storage/friends.js";
import { choiceGroup } from "../../ui/choices.js";
import { ask, closeDialogs, openDialog } from "../../ui/dialog.js";
import { part, render } from "../../ui/dom.js";
import { go, guardLeaving, listingOf, renameAddress } from "../../ui/navigation.js";
import { say } from "../../ui/words.js";
import { GameScreen } from "../game/screen.js";
import { sideAndOptions } from "../home/game-options.js";
import { Channel } from "./channel.js";
import { Chat } from "./chat.js";
import { openLinkSheet } from "./link/sheet.js";
import { PeerPanel } from "./panel.js";

/** @import { Session } from "../../session/session.js" */

/** @type {(screen: GameScreen) => void} */
const openNextGame = (screen) => {
  const { app, snapshot } = screen.session;
  const form = /** @type {HTMLFormElement} */ (render("peer-next-game"));
  const choices = Object.fromEntries(app.catalogue.map(({ name, title }) => [name, title]));
  const games = choiceGroup({ name: "game", label: "Game", choices, value: snapshot.game });
  const showFields = () => {
    const listing = listingOf(app, String(new FormData(form).get("game")));
    part(form, "fields").replaceChildren(...sideAndOptions(listing));
  };
  part(form, "games").append(games);
  games.addEventListener("change", showFields);
  showFields();
  const dialog = openDialog("Another game", form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const {
      game,
      side,
      clock: _,
      ...options
    } = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    dialog.close();
    screen.change("peer_offer_game", { game, side, options });
  });
};

/** One stray tap must not cost two people a new invitation. Going home after the end is the usual way to part.
 * @type {(channel: Channel) => void} */
const confirmLeaving = (channel) => {
  const text = "This closes the connection. The game stays saved, and you can go on later, live or by link.";
  /** @type {(destination: string) => boolean} */
  const matters = (destination) => channel.state === "connected" && !(channel.panel.over && destination === "#/");
  guardLeaving({ matters, confirm: () => ask("Leave the game?", text, "Leave") }, channel.session.signal);
};

/** By link, both players may start the rematch, and either may have done so before.
 * @type {(screen: GameScreen) => Promise<unknown>} */
const rematch = async (screen) => {
  const key = screen.session.panel?.byLink?.rematch;
  return key && (await screen.session.app.games.get(key)) ? go(`#/game/${key}`) : screen.change("peer_offer_game", {});
};

/** @type {(channel: Channel) => GameScreen} */
const showGame = (channel) => {
  const { session } = channel;
  session.endScreen();
  closeDialogs();
  renameAddress(`#/game/${session.id}`);
  const another = { label: "Another game", run: () => openNextGame(screen) };
  const draw = { label: "Offer a draw", run: () => screen.change("peer_offer_draw", {}) };
  const byLink = { label: "Carry on by link", run: () => channel.carryOnByLink() };
  const sendNow = { label: "Send a link now", run: () => openLinkSheet(channel) };
  const title = () => {
    const parts = { headline: session.snapshot.status.headline, game: channel.panel.about.title };
    return say(channel.panel.yourTurn ? "● {headline} · {game}" : "{headline} · {game}", parts);
  };
  /** @type {GameScreen} */
  const screen = new GameScreen(session, {
    panel: new PeerPanel(channel, (task) => screen.attempt(task)).root,
    buttons: () => (channel.panel.over ? [another] : []),
    menu: () => [
      ...(channel.panel.begun && !channel.panel.over ? [draw] : []),
      channel.panel.byLink ? sendNow : byLink,
    ],
    rematch: () => rematch(screen),
    title,
  });
  part(screen.root, "more").before(new Chat(channel, (line) => screen.remark(line, "chat")).button);
  confirmLeaving(channel);
  return screen;
};

/** Show the game once it has begun over the connection or goes on by link, and then each game that follows it.
 * @type {(channel: Channel, shown?: string | null) => void} */
export const playWhenConnected = (channel, shown) => {
  const { session } = channel;
  const first = session.id;
  const show = () => {
    if (shown === session.id) return;
    shown = session.id;
    showGame(channel);
  };
  const follow = () => {
    const { begun, byLink } = channel.panel;
    if ((begun && (shown || channel.state === "connected")) || (byLink && session.id !== first)) show();
  };
  const goOnByLink = () => {
    closeDialogs();
    show();
    if (channel.panel.byLink?.due) openLinkSheet(channel);
  };
  const signal = session.visit;
  channel.addEventListener("change", follow, { signal });
  channel.addEventListener("bylink", goOnByLink, { signal });
  session.addEventListener("panel", () => rememberFriend(session), { signal });
};

/** Show a game that is not connected. With `send`, any link that is due is shown at once.
 * @type {(session: Session, options?: { send?: boolean }) => GameScreen} */
export const resumeGame = (session, { send = false } = {}) => {
  const channel = new Channel(session);
  playWhenConnected(channel, channel.panel.begun ? session.id : null);
  const screen = showGame(channel);
  if (send && channel.panel.byLink?.due) openLinkSheet(channel);
  return screen;
};
