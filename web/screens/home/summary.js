// The words for a saved game's summary. What is stored may come from any release, or be damaged.
import { isolated, say, sayCount } from "../../ui/words.js";

/** @import { App, SavedGame } from "../../app.js" */
/** @import { SavedSeating, Summary } from "../../engine/protocol.js" */

/** @type {(app: App, game: SavedGame) => string} */
export const titleOf = (app, { title, summary }) =>
  (typeof title === "string" && title) ||
  (app.catalogue.find(({ name }) => name === summary?.game)?.title ?? say("Unknown game"));

/** @type {(time: number) => string} */
const dayOf = (time) => {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return time > 0 && date.getTime() ? date.toLocaleDateString(undefined, { day: "numeric", month: "short", year }) : "";
};

/** @type {(app: App, summary: Summary, seating: SavedSeating) => { players: string, status: string }} */
const fromFacts = (app, { game, names, toAct, winner, drawn, over, waitsFor, study }, { sitters, level }) => {
  const [listing] = app.catalogue.filter(({ name }) => name === game);
  const people = listing.seats.filter((seat) => sitters[seat] === "person");
  const you = people.length === 1 ? people[0] : null;
  const computer = listing.levelNames[(level ?? 1) - 1];
  /** @type {(seat: string) => string} */
  const label = (seat) => listing.labels[seat];
  const [first, second] = listing.seats.map((seat) => {
    if (sitters[seat] === "computer") return say("{name}, level {level}", { name: computer, level: String(level) });
    return isolated(names[seat]) || (seat === you ? say("You") : label(seat));
  });
  const players = say("{first} v {second}", { first, second });
  if (study) {
    const variations = sayCount(study.variations, "1 variation", "{count} variations");
    const notes = sayCount(study.notes, "1 note", "{count} notes");
    const isNamed = listing.seats.some((seat) => names[seat]);
    return { players: isNamed ? players : "", status: say("{variations}, {notes}", { variations, notes }) };
  }
  if (waitsFor === "link") return { players, status: say("Link not sent yet") };
  if (waitsFor === "friend") {
    const name = isolated(names[listing.seats.find((seat) => seat !== you) ?? ""]);
    return { players, status: name ? say("Waiting for {name}", { name }) : say("Waiting for your friend") };
  }
  const seat = winner ?? toAct;
  if (!seat)
    return { players, status: say(over ? (drawn ? "Drawn" : "Both players lose") : "A card or a coin is due") };
  const [playing, winning] =
    seat === you
      ? ["Your turn ({seat})", "You win as {seat}!"]
      : sitters[seat] === "computer"
        ? ["{computer} ({seat}) to play", "{computer} ({seat}) wins"]
        : names[seat]
          ? ["{name} ({seat}) to play", "{name} ({seat}) wins"]
          : ["{seat} to play", "{seat} wins"];
  return {
    players,
    status: say(winner ? winning : playing, { computer, seat: label(seat), name: isolated(names[seat]) }),
  };
};

/** @type {(app: App, game: SavedGame) => { players: string, status: string } | null} */
const wordsOf = (app, { summary, seating }) => {
  try {
    // The first release stored its sentences.
    if ("players" in summary && "status" in summary)
      return { players: `${summary.players}`, status: `${summary.status}` };
    return fromFacts(app, summary, seating);
  } catch {
    return null;
  }
};

/** `trouble` takes the place of the game's state.
 * @type {(app: App, game: SavedGame, trouble?: string) => { players: string, status: string, isWhole: boolean }} */
export const describe = (app, game, trouble) => {
  const words = wordsOf(app, game);
  const status = [trouble ?? words?.status, dayOf(game.updated)].filter(Boolean).join(" · ");
  return { players: words?.players ?? "", status, isWhole: Boolean(words) };
};
