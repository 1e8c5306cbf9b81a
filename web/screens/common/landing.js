// What a friend's first link or invitation shows while Python starts: who invites, to what, and the aim of the game.
// The address's query is only a preview. The engine's reading of the link corrects it, or replaces the page.
import { fill, input, part, render } from "../../ui/dom.js";
import { setTitle, showScreen } from "../../ui/navigation.js";
import { isolated, say } from "../../ui/words.js";

/** @import { App, Listing, Visit } from "../../app.js" */

const MOST_NAME_CHARACTERS = 40;

/** By the signal of their visit. @type {WeakMap<AbortSignal, { root: HTMLElement, pressed: Promise<unknown> | null }>} */
const landings = new WeakMap();

/** A player is asked once, and may stay nameless. @type {(app: App) => boolean} */
export const needsName = ({ progress, preferences }) => !progress.name && !preferences.fields().nameAsked;

/** @type {(app: App) => void} */
export const noteNameAsked = ({ preferences }) => void preferences.setFields({ nameAsked: "yes" });

/** @type {(name: string, game: string) => string} */
export const invites = (name, game) =>
  name ? say("{name} invites you to {game}", { name, game }) : say("A friend invites you to {game}", { game });

/** Fill the parts `picture`, `aim` and `learn`. The lesson leads back to `then`.
 * @type {(root: HTMLElement, listing: Listing, then: string) => void} */
export const showAim = (root, { name, blurb }, then) => {
  fill(root, { aim: blurb });
  part(root, "picture").setAttribute("src", `web/pictures/aim-${name}.svg`);
  part(root, "learn").setAttribute("href", `#/learn/${name}?${new URLSearchParams([["then", then]])}`);
};

/** @type {(root: HTMLElement, name: string, listing: Listing) => void} */
const describe = (root, name, listing) => {
  const title = invites(name, listing.title);
  showAim(fill(root, { title }), listing, location.hash);
  root.dataset.game = listing.name;
  setTitle(title);
};

/** Show the landing, if the address has a preview. @type {(app: App, visit: Visit) => HTMLElement | undefined} */
export const showLanding = (app, { query, signal }) => {
  const game = query.get("game")?.match(/^[a-z]+/)?.[0]; // A chat app may have added the sentence's full stop.
  const listing = app.catalogue.find(({ name }) => name === game);
  if (!listing) return;
  const root = render("landing");
  const isNewcomer = needsName(app);
  for (const name of ["name-field", "play"]) part(root, name).hidden = !isNewcomer;
  const keepName = async () => {
    const { value } = input(root, "name");
    if (value) await app.progress.rename(value);
  };
  part(root, "name").addEventListener("change", keepName);
  part(root, "learn").addEventListener("click", () => isNewcomer && noteNameAsked(app));
  const pressed = new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(keepName()));
    part(root, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      noteNameAsked(app);
      fill(root, { play: say("Getting ready…") });
      resolve(keepName());
    });
  });
  const landing = { root, pressed: /** @type {Promise<unknown> | null} */ (null) };
  const wait = () => (landing.pressed = pressed);
  if (isNewcomer) for (const touch of ["pointerdown", "keydown", "input"]) root.addEventListener(touch, wait);
  landings.set(signal, landing);
  showScreen(root, "");
  describe(root, isolated((query.get("from") ?? "").slice(0, MOST_NAME_CHARACTERS)), listing);
  return root;
};

/** Put the link's own facts on the landing, if there is one. A newcomer who has touched it is waited for.
 * @type {(signal: AbortSignal, name: string, listing: Listing) => Promise<void>} */
export const finishLanding = async (signal, name, listing) => {
  const landing = landings.get(signal);
  if (!landing?.pressed) return;
  describe(landing.root, name, listing);
  landing.root.classList.add("ready");
  await landing.pressed;
  signal.throwIfAborted();
};
