// The new-game sheet. It ends in an address, which is what starts the game.
import { recordAgainst, suggestedLevel } from "../../storage/results.js";
import { choiceGroup } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, input, part, render } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";

import { clockChoice } from "./clock-choice.js";

/** @import { App, Listing } from "../../app.js" */

const LEVEL_NAMES = ["Beginner", "Casual", "Keen", "Strong", "Master"];

/** Who the opponent is or, for a friend, where. @typedef {"computer" | "here" | "near" | "far" | "link"} Place */

/** @type {(app: App, game: string, level: number) => string} */
const aboutLevel = ({ preferences }, game, level) => {
  const { won, lost, drawn } = recordAgainst(preferences, game, level);
  const record = won + lost + drawn ? `You have won ${won}, lost ${lost} and drawn ${drawn}.` : "Not played yet.";
  const suggested = level === suggestedLevel(preferences, game) ? " Suggested for you." : "";
  return `${LEVEL_NAMES[level - 1]}. ${record}${suggested}`;
};

/** @type {(app: App, listing: Listing) => HTMLElement} */
const levelGroup = (app, { name, levels }) => {
  const choices = Object.fromEntries(levels.map((level) => [level, String(level)]));
  const value = suggestedLevel(app.preferences, name);
  const group = choiceGroup({ name: "computer", label: "Level", choices, value: String(value) });
  /** @param {number} level */
  const explain = (level) => fill(group, { help: aboutLevel(app, name, level) });
  group.addEventListener("change", ({ target }) => explain(Number(/** @type {HTMLInputElement} */ (target).value)));
  return explain(value);
};

/** @type {(place: Place) => boolean} */
const isLive = (place) => place === "near" || place === "far";

/** @type {(listing: Listing, place: Place, answers: Record<string, string>) => string} */
const addressOf = ({ name }, place, { own, other, clock: _, ...rest }) => {
  const query = new URLSearchParams(rest);
  query.append("name", own);
  if (place === "here") query.append("name", other);
  if (place === "link") query.delete("TimeControl");
  if (place === "link" || isLive(place)) query.set(place, "");
  return `#/${isLive(place) ? "host" : "play"}/${name}?${query}`;
};

/** The groups named `side` and after each option's tag.
 * @type {(listing: Listing, againstComputer: boolean) => HTMLElement[]} */
export const sideAndOptions = (listing, againstComputer) => {
  const sides = { ...listing.labels, toss: "Toss a coin" };
  const options = listing.fields.map(({ tag, initial, againstComputer: instead, ...field }) =>
    choiceGroup({ ...field, name: tag, value: (againstComputer && instead) || initial }),
  );
  const side = choiceGroup({ name: "side", label: "You play", choices: sides, value: listing.seats[0] });
  return [side, ...options, ...(listing.hasClocks ? [clockChoice()] : [])];
};

/** `fixedTags`, such as a position, take the place of the game's options.
 * @type {(app: App, listing: Listing, place: Place, fixedTags?: Record<string, string>) => void} */
export const openNewGame = (app, listing, place, fixedTags) => {
  const form = /** @type {HTMLFormElement} */ (render("new-game"));
  const againstComputer = place === "computer";
  part(form, "fields").append(
    ...(againstComputer ? [levelGroup(app, listing)] : []),
    ...sideAndOptions(fixedTags ? { ...listing, fields: [] } : listing, againstComputer),
  );
  const remembered = app.preferences.book("sheet");
  for (const name of ["own", "other"]) input(form, name).value = remembered[name] ?? "";
  fill(form, { start: isLive(place) ? "Invite" : "Start" });
  form
    .querySelector("[name=clock]")
    ?.closest("fieldset")
    ?.toggleAttribute("hidden", place === "link");
  part(form, "other-field").hidden = place !== "here";

  const answers = () => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { own, other } = answers();
    app.preferences.note("sheet", { own, other });
    navigator.storage?.persist?.().catch(() => {}); // Or a browser may clear the games after a week away.
    go(addressOf(listing, place, { ...answers(), ...fixedTags }));
  });
  openDialog(listing.title, form);
  part(form, "start").focus({ preventScroll: true });
};
