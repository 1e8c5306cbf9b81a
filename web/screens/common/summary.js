// The words for a saved game's summary. What is stored may come from any release, or be damaged.
import { isolated, locale, say, sayCount } from "../../ui/words.js";

/** @import { App, SavedGame } from "../../app.js" */
/** @import { SavedSeating, Summary } from "../../engine/protocol.js" */

/** @type {(app: App, game: SavedGame) => string} */
export const titleOf = (app, { title, summary }) =>
  (typeof title === "string" && title) ||
  (app.catalogue.find(({ name }) => name === summary?.game)?.title ?? say("Unknown game"));

/** Two games of one day differ by their time. @type {(time: number) => string} */
const whenOf = (time) => {
  const date = new Date(time);
  if (!(time > 0 && date.getTime())) return "";
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    year,
    hour: "numeric",
    minute: "2-digit",
  });
};

/** @type {(app: App, summary: Summary, seating: SavedSeating) => { players: string, status: string }} */
const fromFacts = (app, { game, names, computers, toAct, winner, drawn, over, waitsFor, study }, { sitters }) => {
  const [listing] = app.catalogue.filter(({ name }) => name === game);
  const people = listing.seats.filter((seat) => sitters[seat] === "person");
  const you = people.length === 1 ? people[0] : null;
  /** @type {(seat: string) => string} */
  const nameOf = (seat) =>
    isolated(names[seat]) || (listing.levelNames[listing.levels.indexOf(computers?.[seat])] ?? "");
  const isOneNamed = !you && listing.seats.filter(nameOf).length === 1;
  /** @type {(seat: string) => string} */
  const label = (seat) => listing.labels[seat];
  const [first, second] = listing.seats.map((seat) => {
    const name = nameOf(seat);
    if (name && !names[seat]) return say("{name}, level {level}", { name, level: computers[seat] });
    if (name && isOneNamed) return say("{name} ({seat})", { name, seat: label(seat) });
    return name || (seat === you ? say("You") : label(seat));
  });
  const players = say("{first} v {second}", { first, second });
  if (study) {
    const variations = sayCount(study.variations, "1 variation", "{count} variations");
    const notes = sayCount(study.notes, "1 note", "{count} notes");
    const isNamed = listing.seats.some(nameOf);
    return { players: isNamed ? players : "", status: say("{variations}, {notes}", { variations, notes }) };
  }
  if (waitsFor === "link") return { players, status: say("Link not sent yet") };
  if (waitsFor === "delivery") return { players, status: say("Your friend may not have this yet") };
  if (waitsFor === "friend") {
    const name = isolated(names[listing.seats.find((seat) => seat !== you) ?? ""]);
    return { players, status: name ? say("Waiting for {name}", { name }) : say("Waiting for your friend") };
  }
  const seat = winner ?? toAct;
  if (!seat && !over) return { players, status: say("A card or a coin is due") };
  if (!seat) return { players, status: drawn ? say("Drawn") : say("Both players lose") };
  const facts = { seat: label(seat), name: nameOf(seat) };
  if (seat === you)
    return { players, status: winner ? say("You win as {seat}!", facts) : say("Your turn ({seat})", facts) };
  if (facts.name)
    return { players, status: winner ? say("{name} ({seat}) wins", facts) : say("{name} ({seat}) to play", facts) };
  return { players, status: winner ? say("{seat} wins", facts) : say("{seat} to play", facts) };
};

/** @type {(app: App, game: SavedGame) => { players: string, status: string } | null} */
const wordsOf = (app, { summary, seating }) => {
  try {
    return fromFacts(app, summary, seating);
  } catch {
    return null;
  }
};

/** @type {(game: SavedGame) => string} */
const copyLabel = ({ summary, fromBackup }) => {
  const number = (summary?.copy ?? 0) + 1;
  if (fromBackup) return say("Copy {number}, from a backup", { number });
  return number > 1 ? say("Copy {number}", { number }) : "";
};

/** `trouble` takes the place of the game's state.
 * @type {(app: App, game: SavedGame, trouble?: string) => { players: string, status: string, copy: string, isWhole: boolean }} */
export const describe = (app, game, trouble) => {
  const words = wordsOf(app, game);
  const { turn = 0, over = 0 } = game.summary ?? {};
  const status = [
    trouble ?? words?.status,
    game.updated && turn && over !== 1 ? say("Turn {turn}", { turn }) : "",
    whenOf(game.updated),
  ]
    .filter(Boolean)
    .join(" · ");
  return { players: words?.players ?? "", status, copy: copyLabel(game), isWhole: Boolean(words) };
};
