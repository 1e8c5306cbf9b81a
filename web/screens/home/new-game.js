// The new-game sheet. It ends in an address, which is what starts the game.
import { recordAgainst, suggestedLevel } from "../../storage/results.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, input, part, render } from "../../ui/dom.js";
import { levelChoice } from "../../ui/levels.js";
import { go } from "../../ui/navigation.js";
import { say } from "../../ui/words.js";
import { sideAndOptions } from "./game-options.js";

/** @import { App, Listing } from "../../app.js" */

const ABOUT_LEVELS = [
  "{name} is only just learning.",
  "{name} plays for fun.",
  "{name} pays attention.",
  "{name} sets traps.",
  "{name} hardly ever slips.",
];

/** Who the opponent is or, for a friend, where. @typedef {"computer" | "here" | "near" | "far" | "link"} Place */

/** @type {(app: App, listing: Listing, level: number) => string} */
const aboutLevel = ({ preferences }, { name: game, levelNames }, level) => {
  const record = recordAgainst(preferences, game, level);
  const hasPlayed = record.won + record.lost + record.drawn > 0;
  return [
    say(ABOUT_LEVELS[level - 1], { name: levelNames[level - 1] }),
    ...(hasPlayed ? [say("You have won {won}, lost {lost} and drawn {drawn}.", record)] : []),
    ...(level === suggestedLevel(preferences, game) ? [say("Suggested for you.")] : []),
  ].join(" ");
};

/** @type {(app: App, listing: Listing) => HTMLElement} */
const levelGroup = (app, listing) => {
  const suggested = suggestedLevel(app.preferences, listing.name);
  const group = levelChoice(listing, "computer", suggested);
  /** @param {number} level */
  const explain = (level) => fill(group, { help: aboutLevel(app, listing, level) });
  group.addEventListener("change", ({ target }) => explain(Number(/** @type {HTMLInputElement} */ (target).value)));
  return explain(suggested);
};

/** @type {(place: Place) => boolean} */
const isLive = (place) => place === "near" || place === "far";

/** @type {(listing: Listing, place: Place, answers: Record<string, string>) => string} */
const addressOf = ({ name }, place, { own, other, clock: _, ...rest }) => {
  const query = new URLSearchParams(rest);
  query.append("name", own);
  if (place === "here") query.append("name", other);
  if (place === "link" || isLive(place)) query.set(place, "");
  return `#/${isLive(place) ? "host" : "play"}/${name}?${query}`;
};

/** `fixedTags`, such as a position, take the place of the game's options.
 * @type {(app: App, listing: Listing, place: Place, fixedTags?: Record<string, string>) => void} */
export const openNewGame = (app, listing, place, fixedTags) => {
  const { preferences } = app;
  const form = /** @type {HTMLFormElement} */ (render("new-game"));
  const occasion = {
    againstComputer: place === "computer",
    oneDevice: place === "here",
    byLink: place === "link",
    usual: preferences.book("finished")[listing.name] ? {} : listing.firstGame,
  };
  part(form, "fields").append(
    ...(occasion.againstComputer ? [levelGroup(app, listing)] : []),
    ...sideAndOptions(fixedTags ? { ...listing, fields: [] } : listing, occasion),
  );
  const remembered = preferences.book("sheet");
  for (const name of ["own", "other"]) input(form, name).value = remembered[name] ?? "";
  fill(form, { start: say(isLive(place) ? "Invite" : "Start") });
  part(form, "other-field").hidden = !occasion.oneDevice;
  if (!occasion.againstComputer) form.prepend(part(form, "names")); // Between friends, the names matter most.
  Object.assign(part(form, "edit"), {
    href: `#/edit/${listing.name}`,
    hidden: !listing.hasEditor || Boolean(fixedTags),
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const answers = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    preferences.note("sheet", { own: answers.own, other: answers.other });
    navigator.storage?.persist?.().catch(() => {}); // Or a browser may clear the games after a week away.
    go(addressOf(listing, place, { ...answers, ...fixedTags }));
  });
  openDialog(listing.title, form);
  part(form, "start").focus({ preventScroll: true });
};
