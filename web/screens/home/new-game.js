// The new-game sheet. It ends in an address, which is what starts the game.
import { openDialog } from "../../ui/dialog.js";
import { fill, input, part, render } from "../../ui/dom.js";
import { levelChoice } from "../../ui/levels.js";
import { go } from "../../ui/navigation.js";
import { say, sayCount } from "../../ui/words.js";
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
const aboutLevel = ({ progress }, listing, level) => {
  const { level: suggested, scores } = progress.of(listing);
  const { won = 0, lost = 0, drawn = 0, helped = 0, bothLost = 0 } = scores[level] ?? {};
  const sentences = [
    say(ABOUT_LEVELS[level - 1], { name: listing.levelNames[level - 1] }),
    won + lost + drawn && say("You have won {won}, lost {lost} and drawn {drawn}.", { won, lost, drawn }),
    helped && sayCount(helped, "You have {count} win with help.", "You have {count} wins with help."),
    bothLost && sayCount(bothLost, "You both lost {count} game.", "You both lost {count} games."),
    level === suggested && say("Suggested for you."),
  ];
  return sentences.filter(Boolean).join(" ");
};

/** @type {(app: App, listing: Listing) => HTMLElement} */
const levelGroup = (app, listing) => {
  const suggested = app.progress.of(listing).level;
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
  const { preferences, progress } = app;
  const form = /** @type {HTMLFormElement} */ (render("new-game"));
  const occasion = {
    againstComputer: place === "computer",
    oneDevice: place === "here",
    byLink: place === "link",
  };
  const showChoices = () => {
    const { options: usual, fleets } = progress.of(listing);
    const offered = fixedTags ? { ...listing, fields: [] } : listing;
    part(form, "fields").replaceChildren(
      ...(occasion.againstComputer ? [levelGroup(app, listing)] : []),
      ...sideAndOptions(offered, { ...occasion, usual, hasFleets: fleets.length > 0 }),
    );
  };
  const showName = () => (input(form, "own").value = progress.name);
  // The progress may arrive after the sheet has opened. It fills in whatever the player has not touched.
  const closed = new AbortController();
  for (const [name, show] of Object.entries({ fields: showChoices, own: showName })) {
    const touched = new AbortController();
    for (const type of ["pointerdown", "focusin", "input"])
      part(form, name).addEventListener(type, () => touched.abort());
    progress.addEventListener("change", show, { signal: AbortSignal.any([closed.signal, touched.signal]) });
    show();
  }
  input(form, "other").value = preferences.fields().other ?? "";
  fill(form, { start: isLive(place) ? say("Invite") : say("Start") });
  part(form, "other-field").hidden = !occasion.oneDevice;
  if (!occasion.againstComputer) form.prepend(part(form, "names")); // Between friends, the names matter most.
  Object.assign(part(form, "edit"), {
    href: `#/edit/${listing.name}`,
    hidden: !listing.hasEditor || Boolean(fixedTags),
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const answers = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    preferences.setFields({ other: answers.other });
    progress.rename(answers.own);
    navigator.storage?.persist?.().catch(() => {}); // Or a browser may clear the games after a week away.
    go(addressOf(listing, place, { ...answers, ...fixedTags }));
  });
  openDialog(listing.title, form).addEventListener("close", () => closed.abort());
  part(form, "start").focus({ preventScroll: true });
};
