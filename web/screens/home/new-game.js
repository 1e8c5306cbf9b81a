// The new-game sheet. It ends in an address, which is what starts the game.
import { recordAgainst, suggestedLevel } from "../../storage/results.js";
import { choiceGroup } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, input, part, render } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";

import { clockChoice } from "./clock-choice.js";

/** @import { App, Listing } from "../../app.js" */

const LEVEL_NAMES = ["Beginner", "Casual", "Keen", "Strong", "Master"];

/** @type {Record<string, { label: string, help: string }>} */
const PLACES = {
  here: { label: "This device", help: "Take turns on this screen." },
  live: { label: "Two devices", help: "Play live, each on your own screen. You send an invitation next." },
  link: { label: "By link", help: "Take your turn, send a link, and get one back. Take as long as you like." },
};

/** @type {(app: App, game: string, level: number) => string} */
const aboutLevel = ({ preferences }, game, level) => {
  const { won, lost, drawn } = recordAgainst(preferences, game, level);
  const record = won + lost + drawn ? `You have won ${won}, lost ${lost} and drawn ${drawn}.` : "Not played yet.";
  const suggested = level === suggestedLevel(preferences, game) ? " Suggested for you." : "";
  return `${LEVEL_NAMES[level - 1]}. ${record}${suggested}`;
};

/** @type {(app: App, listing: Listing, againstComputer: boolean) => HTMLElement} */
const opponentGroup = (app, { name, levels, hasSecrets }, againstComputer) => {
  if (againstComputer) {
    const choices = Object.fromEntries(levels.map((level) => [level, String(level)]));
    return choiceGroup({
      name: "computer",
      label: "Level",
      choices,
      value: String(suggestedLevel(app.preferences, name)),
    });
  }
  const places = Object.entries(PLACES).filter(([place]) => place !== "link" || !hasSecrets);
  const choices = Object.fromEntries(places.map(([place, { label }]) => [place, label]));
  return choiceGroup({ name: "place", label: "Where", choices, value: "here" });
};

/** @type {(listing: Listing, answers: Record<string, string>) => string} */
const addressOf = ({ name }, { place, own, other, clock: _, ...rest }) => {
  const query = new URLSearchParams(rest);
  query.append("name", own);
  if (place === "here" || place === "link") query.append("name", other);
  if (place === "link") query.delete("TimeControl");
  if (place === "link") query.set("link", "");
  return `#/${place === "live" ? "host" : "play"}/${name}?${query}`;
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

/** @type {(app: App, listing: Listing, againstComputer: boolean) => void} */
export const openNewGame = (app, listing, againstComputer) => {
  const form = /** @type {HTMLFormElement} */ (render("new-game"));
  const opponent = opponentGroup(app, listing, againstComputer);
  part(form, "fields").append(opponent, ...sideAndOptions(listing, againstComputer));
  const remembered = app.preferences.book("sheet");
  for (const name of ["own", "other"]) input(form, name).value = remembered[name] ?? "";

  const answers = () => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const explain = () => {
    const { computer, place } = answers();
    fill(opponent, { help: computer ? aboutLevel(app, listing.name, Number(computer)) : PLACES[place].help });
    fill(form, { start: place === "live" ? "Invite" : "Start" });
    form
      .querySelector("[name=clock]")
      ?.closest("fieldset")
      ?.toggleAttribute("hidden", place === "link");
    part(form, "other-field").hidden = againstComputer || place === "live";
  };
  explain();
  form.addEventListener("change", explain);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { own, other } = answers();
    app.preferences.note("sheet", { own, other });
    navigator.storage?.persist?.().catch(() => {}); // Or a browser may clear the games after a week away.
    go(addressOf(listing, answers()));
  });
  openDialog(listing.title, form);
  part(form, "start").focus({ preventScroll: true });
};
