// The new-game sheet. It ends in an address, which is what starts the game.
import { openDialog } from "../../ui/dialog.js";
import { fill, input, onClick, part, render } from "../../ui/dom.js";
import { levelChoice } from "../../ui/levels.js";
import { go } from "../../ui/navigation.js";
import { say, sayCount } from "../../ui/words.js";
import { playerFace } from "../common/player-faces.js";
import { optionGroups } from "./game-options.js";
import { handicapChoice } from "./handicap-choice.js";

/** @import { App, Listing } from "../../app.js" */

/** @type {(level: number, name: string) => string} */
const character = (level, name) =>
  [
    say("{name} is just learning, like you.", { name }),
    say("{name} knows a trick or two.", { name }),
    say("{name} plays for fun.", { name }),
    say("{name} pays attention.", { name }),
    say("{name} sets traps.", { name }),
    say("{name} hardly ever slips.", { name }),
  ][level];

/** Who the opponent is or, for a friend, where. @typedef {"computer" | "here" | "near" | "far" | "link"} Place */

/** @type {(app: App, listing: Listing, level: number) => string} */
const aboutLevel = ({ progress }, listing, level) => {
  const { level: suggested, scores } = progress.of(listing);
  const { won = 0, lost = 0, drawn = 0, helped = 0, bothLost = 0 } = scores[level] ?? {};
  const sentences = [
    character(level, listing.levelNames[listing.levels.indexOf(level)]),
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

/** The other players of this device, each a tap away from the seat opposite.
 * @type {(app: App, form: HTMLElement) => void} */
const offerRivals = ({ progress, preferences }, form) => {
  const field = input(form, "other");
  const rivals = progress.players.filter(({ key, name }) => name && key !== progress.player.key);
  const chips = rivals.map(({ name, face }) => {
    const chip = fill(render("player-chip"), { name });
    part(chip, "pencil").remove();
    chip.prepend(playerFace(face));
    chip.addEventListener("click", () => {
      field.value = name;
      mark();
    });
    return chip;
  });
  const mark = () => {
    for (const [at, chip] of chips.entries()) chip.ariaPressed = String(rivals[at].name === field.value);
  };
  const last = preferences.fields().other ?? "";
  field.value = last && last !== progress.name ? last : (rivals[0]?.name ?? "");
  field.addEventListener("input", mark);
  part(form, "rivals").append(...chips);
  mark();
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
  const showRest = () => {
    part(form, "rest").hidden = false;
    part(form, "more").ariaExpanded = "true"; // It stays, so that a double tap cannot land on Start.
  };
  const showChoices = () => {
    const { options: usual, fleets } = progress.of(listing);
    const offered = fixedTags ? { ...listing, fields: [] } : listing;
    const { main, rest, isUnusual } = optionGroups(offered, { ...occasion, usual, hasFleets: fleets.length > 0 });
    part(form, "fields").replaceChildren(...(occasion.againstComputer ? [levelGroup(app, listing)] : []), ...main);
    part(form, "more-fields").replaceChildren(...rest);
    if (isUnusual) showRest();
  };
  const showName = () => {
    input(form, "own").value = progress.name;
    input(form, "own").readOnly = progress.players.length > 1 && Boolean(progress.name); // Whose game it is, is chosen at home.
  };
  // The progress may arrive after the sheet has opened. It fills in whatever the player has not touched.
  const closed = new AbortController();
  for (const [show, names] of new Map([
    [showChoices, ["fields", "more-fields"]],
    [showName, ["own"]],
  ])) {
    const touched = new AbortController();
    for (const type of ["pointerdown", "focusin", "input"]) {
      for (const name of names) part(form, name).addEventListener(type, () => touched.abort());
    }
    progress.addEventListener("change", show, { signal: AbortSignal.any([closed.signal, touched.signal]) });
    show();
  }
  if (occasion.oneDevice) offerRivals(app, form);
  const people = { own: say("Me"), other: occasion.againstComputer ? say("The computer") : say("My friend") };
  if (!fixedTags) part(form, "more-fields").before(handicapChoice(listing, people));
  fill(form, { start: isLive(place) ? say("Invite") : say("Start") });
  part(form, "other-field").hidden = !occasion.oneDevice;
  if (occasion.againstComputer) part(form, "edit").before(part(form, "names")); // A name matters only between friends.
  onClick(form, {
    more() {
      showRest();
      part(form, "rest").scrollIntoView({ block: "start" });
      part(form, "rest").querySelector("input")?.focus({ preventScroll: true });
    },
  });
  Object.assign(part(form, "edit"), {
    href: `#/edit/${listing.name}`,
    hidden: !listing.hasEditor || Boolean(fixedTags),
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const answers = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    if (occasion.oneDevice) preferences.setFields({ other: answers.other });
    progress.rename(answers.own);
    navigator.storage?.persist?.().catch(() => {}); // Or a browser may clear the games after a week away.
    go(addressOf(listing, place, { ...answers, ...fixedTags }));
  });
  openDialog(listing.title, form).addEventListener("close", () => closed.abort());
  part(form, "start").focus({ preventScroll: true });
};
