// The game screen, with what a friend on another device adds to it.

import { choiceGroup } from "../../ui/choices.js";
import { ask, closeDialogs, openDialog } from "../../ui/dialog.js";
import { part, render } from "../../ui/dom.js";
import { guardLeaving, listingOf, renameAddress } from "../../ui/navigation.js";
import { say } from "../../ui/words.js";
import { follow } from "../arrivals/receive.js";
import { reportTable } from "../game/progress.js";
import { GameScreen } from "../game/screen.js";
import { sideAndOptions } from "../home/game-options.js";
import { handicapChoice } from "../home/handicap-choice.js";
import { Channel } from "./channel.js";
import { Chat } from "./chat.js";
import { sendLink } from "./link/sheet.js";
import { PeerPanel } from "./panel.js";

/** @import { Session } from "../../session/session.js" */

/** @type {WeakMap<Channel, Chat>} */
const chats = new WeakMap();

/** Live, it is an offer. By link it simply starts. With no game chosen, it is a rematch.
 * @type {(screen: GameScreen, chosen?: { game: string, side: string, options: Record<string, string> }) => Promise<unknown>} */
const nextGame = async (screen, chosen) => {
  const { session } = screen;
  const prefixes = session.panel?.byLink?.prefixes;
  if (!prefixes) return screen.change("peer_offer_game", { ...chosen });
  await session.change("peer_commit", {});
  await reportTable(session, { endedHere: true });
  follow(await session.app.games.admit(prefixes, (saved) => session.ask("peer_next_by_link", { saved, ...chosen })));
};

/** @type {(screen: GameScreen) => void} */
const openNextGame = (screen) => {
  const { app, snapshot } = screen.session;
  const form = /** @type {HTMLFormElement} */ (render("peer-next-game"));
  const choices = Object.fromEntries(app.catalogue.map(({ name, title }) => [name, title]));
  const games = choiceGroup({ name: "game", label: say("Game"), choices, value: snapshot.game });
  const showFields = () => {
    const listing = listingOf(app, String(new FormData(form).get("game")));
    part(form, "fields").replaceChildren(
      ...sideAndOptions(listing, {
        usual: app.progress.of(listing).options,
        byLink: Boolean(screen.session.panel?.byLink),
      }),
      handicapChoice(listing, { own: say("Me"), other: say("My friend") }),
    );
  };
  part(form, "games").append(games);
  games.addEventListener("change", showFields);
  showFields();
  const dialog = openDialog(say("Another game"), form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const {
      game,
      side,
      clock: _,
      ...options
    } = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    dialog.close();
    screen.attempt(() => nextGame(screen, { game, side, options }));
  });
};

/** One stray tap must not cost two people a new invitation. Going home after the end is the usual way to part.
 * @type {(channel: Channel) => void} */
const confirmLeaving = (channel) => {
  const text = say("This closes the connection. The game stays saved, and you can go on later, live or by link.");
  /** @type {(destination: string) => boolean} */
  const matters = (destination) => channel.state === "connected" && !(channel.panel.over && destination === "#/");
  guardLeaving({ matters, confirm: () => ask(say("Leave the game?"), text, say("Leave")) }, channel.session.signal);
};

/** @type {(channel: Channel, disown?: () => unknown) => GameScreen} */
const showGame = (channel, disown) => {
  const { session } = channel;
  session.endScreen();
  const chat = chats.get(channel) ?? new Chat(channel);
  chats.set(channel, chat);
  const wasChatting = chat.isOpen;
  closeDialogs();
  // A first link keeps its address until it is answered, so that its welcome outlasts a reload or the lesson.
  const address = location.hash;
  const settle = () =>
    (disown && channel.panel.byLink?.isInvited) || (location.hash === address && renameAddress(`#/game/${session.id}`));
  settle();
  channel.addEventListener("change", settle, { signal: session.signal });
  const another = { label: say("Another game"), run: () => openNextGame(screen) };
  const draw = { label: say("Offer a draw"), run: () => screen.change("peer_offer_draw", {}) };
  const byLink = { label: say("Carry on by link"), run: () => channel.carryOnByLink() };
  const sendNow = { label: say("Send a link now"), run: () => sendLink(channel, { atOnce: false }) };
  const title = () => {
    const parts = { headline: session.snapshot.status.headline, game: channel.panel.about.title };
    return channel.panel.yourTurn ? say("● {headline} · {game}", parts) : say("{headline} · {game}", parts);
  };
  /** @type {GameScreen} */
  const screen = new GameScreen(session, {
    panel: new PeerPanel(channel, (task) => screen.attempt(task), disown).root,
    buttons: () => (channel.panel.over ? [another] : []),
    menu: () => [
      ...(channel.panel.begun && !channel.panel.over ? [draw] : []),
      channel.panel.byLink ? sendNow : byLink,
    ],
    rematch: (chosen) => nextGame(screen, chosen),
    title,
  });
  chat.onUnseen = (line) => screen.remark(line, "chat");
  part(screen.root, "more").before(chat.button);
  if (wasChatting) chat.open();
  confirmLeaving(channel);
  return screen;
};

/** Show the game once it has begun over the connection or goes on by link, and then each game that follows it.
 * @type {(channel: Channel, shown?: string | null) => void} */
export const playWhenConnected = (channel, shown) => {
  const { session } = channel;
  const show = () => {
    if (shown === session.id) return;
    shown = session.id;
    showGame(channel);
  };
  const showIfBegun = () => {
    if (channel.panel.begun && (shown || channel.state === "connected")) show();
  };
  const goOnByLink = () => {
    closeDialogs();
    show();
    if (channel.panel.byLink?.due) sendLink(channel, { atOnce: false });
  };
  const signal = session.visit;
  channel.addEventListener("change", showIfBegun, { signal });
  channel.addEventListener("bylink", goOnByLink, { signal });
};

/** Show a game that is not connected. With `send`, any link that is due is shown at once.
 * `disown` is for a player who finds that the link which they opened is their own.
 * @type {(session: Session, options?: { send?: boolean, disown?: () => unknown }) => GameScreen} */
export const resumeGame = (session, { send = false, disown } = {}) => {
  const channel = new Channel(session);
  playWhenConnected(channel, channel.panel.begun ? session.id : null);
  const screen = showGame(channel, disown);
  if (send && channel.panel.byLink?.due) screen.attempt(() => sendLink(channel, { atOnce: false }));
  return screen;
};
