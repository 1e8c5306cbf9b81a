// The game screen, with what a friend on another device adds to it.

import { GameScreen } from "../screens/game/screen.js";
import { sideAndOptions } from "../screens/home/new-game.js";
import { choiceGroup } from "../ui/choices.js";
import { ask, closeDialogs, openDialog } from "../ui/dialog.js";
import { part, render } from "../ui/dom.js";
import { guardLeaving, listingOf, renameAddress } from "../ui/navigation.js";
import { say } from "../ui/words.js";
import { Channel } from "./channel.js";
import { Chat } from "./chat.js";
import { PeerPanel } from "./panel.js";

/** @import { Session } from "../session/session.js" */

/** @type {(screen: GameScreen) => void} */
const openNextGame = (screen) => {
  const { app, snapshot } = screen.session;
  const form = /** @type {HTMLFormElement} */ (render("peer-next-game"));
  const choices = Object.fromEntries(app.catalogue.map(({ name, title }) => [name, title]));
  const games = choiceGroup({ name: "game", label: "Game", choices, value: snapshot.game });
  const showFields = () => {
    const listing = listingOf(app, String(new FormData(form).get("game")));
    part(form, "fields").replaceChildren(...sideAndOptions(listing, false));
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
  const text = "This closes the connection. The game stays saved, and a new invitation resumes it.";
  /** @type {(destination: string) => boolean} */
  const matters = (destination) => channel.state === "connected" && !(channel.panel.over && destination === "#/");
  guardLeaving({ matters, confirm: () => ask("Leave the game?", text, "Leave") }, channel.session.signal);
};

/** @type {(channel: Channel) => GameScreen} */
const showGame = (channel) => {
  const { session } = channel;
  session.endScreen();
  closeDialogs();
  renameAddress(`#/game/${session.id}`);
  const another = { label: "Another game", run: () => openNextGame(screen) };
  const draw = { label: "Offer a draw", run: () => screen.change("peer_offer_draw", {}) };
  const title = () => {
    const parts = { headline: session.snapshot.status.headline, game: channel.panel.about.title };
    return say(channel.panel.yourTurn ? "● {headline} · {game}" : "{headline} · {game}", parts);
  };
  /** @type {GameScreen} */
  const screen = new GameScreen(session, {
    panel: new PeerPanel(channel, (task) => screen.attempt(task)).root,
    buttons: () => (channel.panel.over ? [another] : []),
    menu: () => (channel.panel.over ? [] : [draw]),
    rematch: () => screen.change("peer_offer_game", {}),
    title,
  });
  part(screen.root, "more").before(new Chat(channel, (line) => screen.remark(line, "chat")).button);
  confirmLeaving(channel);
  return screen;
};

/** Show the game once it has begun over the connection, and then each game that follows it.
 * @type {(channel: Channel, shown?: string | null) => void} */
export const playWhenConnected = (channel, shown) => {
  const { session } = channel;
  const follow = () => {
    if (shown === session.id || !channel.panel.begun || (!shown && channel.state !== "connected")) return;
    shown = session.id;
    showGame(channel);
  };
  channel.addEventListener("change", follow, { signal: session.visit });
};

/** Show a saved game, which is not connected yet. @type {(session: Session) => GameScreen} */
export const resumeLiveGame = (session) => {
  const channel = new Channel(session);
  playWhenConnected(channel, channel.panel.begun ? session.id : null);
  return showGame(channel);
};
