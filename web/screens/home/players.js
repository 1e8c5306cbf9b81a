// The people who play on this device: the row of faces that changes player, and the sheet that describes one.
import { messageOf } from "../../engine/error.js";
import { choiceGroup } from "../../ui/choices.js";
import { ask, openDialog } from "../../ui/dialog.js";
import { fill, input, onClick, part, render } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { isolated, say } from "../../ui/words.js";
import { faceNames, playerFace, playerName } from "../common/player-faces.js";

/** @import { App } from "../../app.js" */
/** @import { Digest } from "../../engine/protocol.js" */

/** @type {(value: string) => HTMLElement} */
const faceChoice = (value) => {
  const choices = faceNames();
  const group = choiceGroup({ name: "face", label: say("Face"), choices, value });
  group.classList.add("face-choice");
  for (const label of group.querySelectorAll("label")) {
    label.prepend(playerFace(input(label, "radio").value));
    part(label, "text").className = "unseen";
  }
  return group;
};

/** @type {(app: App, player: Digest) => Promise<boolean>} whether the player is gone */
const remove = async ({ progress, games }, player) => {
  const title = say("Remove {name}?", { name: isolated(playerName(player, progress.players)) });
  if (!(await ask(title, say("Their stars, results and saved games are removed too."), say("Remove")))) return false;
  const removed = await progress.change("progress_remove_player", { key: player.key });
  await Promise.all(removed.games.map((id) => games.delete(id)));
  games.dispatchEvent(new Event("elsewhere"));
  return true;
};

/** Somebody who played on a new device before restoring their backup is there twice, and can put that right.
 * @type {(app: App, wish: { key: string, name: string, face: string }) => Promise<boolean>} whether it is done */
const describe = async ({ progress }, wish) => {
  const { namesake } = await progress.change("progress_describe_player", wish);
  if (!namesake) return true;
  const title = say("{name} plays here already. Is that you?", { name: isolated(namesake) });
  if (!(await ask(title, say("The two players become one. This cannot be undone."), say("Join them")))) return false;
  progress.choose((await progress.change("progress_describe_player", { ...wish, join: true })).player);
  return true;
};

/** With no player, it adds one. @type {(app: App, player?: Digest) => void} */
const openPlayer = (app, player) => {
  const { progress, games } = app;
  const form = /** @type {HTMLFormElement} */ (render("player-sheet"));
  Object.assign(input(form, "name"), { value: player?.name ?? "", required: !player });
  part(form, "faces").replaceWith(faceChoice(player?.face ?? progress.nextFace));
  part(form, "remove").hidden = !player || progress.players.length < 2;
  const dialog = openDialog(player ? playerName(player, progress.players) : say("New player"), form);
  const save = async () => {
    const { name, face } = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    await progress.load();
    if (player) return describe(app, { key: player.key || progress.player.key, name, face });
    const added = await progress.change("progress_add_player", { name, face, saved: await games.ids() });
    progress.choose(added.player);
    return true;
  };
  /** @param {() => Promise<boolean>} task */
  const attempt = async (task) => {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      if (await task()) dialog.close();
    } catch (error) {
      fill(form, { fault: messageOf(error) });
    }
    form.ariaBusy = null;
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(save);
  });
  onClick(form, { remove: () => player && attempt(() => remove(app, player)) });
};

/** A tap on another player changes player, and one on the player in play opens their sheet.
 * @type {(app: App, player: Digest) => HTMLElement} */
const chip = (app, player) => {
  const { progress } = app;
  const [name, isInPlay] = [playerName(player, progress.players), player.key === progress.player.key];
  const element = fill(render("player-chip"), { name });
  element.prepend(playerFace(player.face));
  element.ariaCurrent = String(isInPlay);
  element.ariaLabel = isInPlay
    ? say("{name}: change name or face", { name: isolated(name) })
    : say("Play as {name}", { name: isolated(name) });
  element.addEventListener("click", ({ detail }) => {
    if (isInPlay) return detail < 2 && openPlayer(app, player); // The second half of a double tap means nothing.
    progress.choose(player.key);
    announce(say("{name} is playing now.", { name: isolated(name) }));
  });
  return element;
};

/** @type {(app: App, row: HTMLElement, signal: AbortSignal) => void} */
export const showPlayerRow = (app, row, signal) => {
  const { progress } = app;
  const add = render("add-player");
  add.addEventListener("click", () => openPlayer(app));
  let shown = "";
  const show = () => {
    const players = progress.players.length ? progress.players : [progress.player];
    const facts = JSON.stringify(players.map(({ key, name, face }) => [key, name, face, key === progress.player.key]));
    if (facts === shown) return;
    shown = facts;
    const focused = [...row.children].findIndex((each) => each.matches(":focus"));
    row.classList.toggle("several", players.length > 1);
    row.replaceChildren(...players.map((player) => chip(app, player)), add);
    /** @type {HTMLElement | undefined} */ (row.children[focused])?.focus();
  };
  progress.addEventListener("change", show, { signal });
  show();
};
