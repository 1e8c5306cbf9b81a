// The game screen, with what a friend on another device adds to it.

import { goToNewTable } from "../screens/game/routes.js";
import { GameScreen } from "../screens/game/screen.js";
import { sideAndOptions } from "../screens/home/new-game.js";
import { choiceGroup } from "../ui/choices.js";
import { ask, closeDialogs, openDialog } from "../ui/dialog.js";
import { part, render } from "../ui/dom.js";
import { guardLeaving, listingOf, renameAddress } from "../ui/navigation.js";
import { Chat } from "./chat.js";
import { PeerPanel } from "./panel.js";
import { PeerSession } from "./session.js";

/** @import { App, SavedGame, Visit } from "../app.js" */

/** @type {(session: PeerSession, offer: (choices: object) => unknown) => void} */
const openNextGame = ({ app, snapshot }, offer) => {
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
    const { game, side, ...options } = Object.fromEntries(new FormData(form));
    dialog.close();
    offer({ game, side, options });
  });
};

/** One stray tap must not cost two people a new invitation. Going home after the end is the usual way to part.
 * @type {(session: PeerSession) => void} */
const confirmLeaving = (session) => {
  const text = "This closes the connection. The game stays saved, and a new invitation resumes it.";
  /** @type {(destination: string) => boolean} */
  const matters = (destination) => session.link?.state === "connected" && !(session.panel.over && destination === "#/");
  guardLeaving({ matters, confirm: () => ask("Leave the game?", text, "Leave") }, session.signal);
};

/** @type {(session: PeerSession) => GameScreen} */
const showGame = (session) => {
  session.leaveScreen();
  closeDialogs();
  renameAddress(`#/game/${session.id}`);
  /** @type {(command: string, args?: object) => unknown} */
  const run = (command, args) => screen.attempt(() => session.run(command, args));
  const another = { label: "Another game", run: () => openNextGame(session, (game) => run("peer_offer_game", game)) };
  const draw = { label: "Offer a draw", run: () => run("peer_offer_draw") };
  const screen = new GameScreen(session, {
    panel: new PeerPanel(session, run).root,
    buttons: () => (session.panel.over ? [another] : []),
    menu: () => (session.panel.over ? [] : [draw]),
    title: () =>
      `${session.panel.yourTurn ? "● " : ""}${session.snapshot.status.headline} · ${session.panel.about.title}`,
    onNewTable: (next) => goToNewTable(session.app, next),
  });
  part(screen.root, "more").before(new Chat(session, (line) => screen.remark(line, "chat")).button);
  confirmLeaving(session);
  return screen;
};

/** Show the game once it has begun over the link, and then each game that follows it.
 * @type {(session: PeerSession, shown?: string) => void} */
export const playWhenConnected = (session, shown) => {
  const follow = () => {
    if (shown === session.id || !session.panel.begun || (!shown && session.link?.state !== "connected")) return;
    shown = session.id;
    showGame(session);
  };
  session.addEventListener("panel", follow, { signal: session.visit });
};

/** @type {(app: App, saved: SavedGame, visit: Visit) => Promise<void>} */
export const showSavedPeerGame = async (app, saved, { query, signal }) => {
  const session = await PeerSession.start(app, "peer_open", { saved }, signal);
  const screen = showGame(session);
  if (query.has("replay")) screen.look(session.snapshot.earliest);
  playWhenConnected(session, session.panel.begun ? session.id : undefined);
};
