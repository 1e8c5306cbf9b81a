// The words for a saved game's summary. What is stored may come from any release, or be damaged.
import { titled } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @import { App, SavedGame } from "../../app.js" */
/** @import { SavedSeating, Summary } from "../../engine/protocol.js" */

/** @type {(app: App, game: SavedGame) => string} */
export const titleOf = (app, { title, summary }) =>
  (typeof title === "string" && title) ||
  (app.catalogue.find(({ name }) => name === summary?.game)?.title ?? "Unknown game");

/** @type {(time: number) => string} */
const dayOf = (time) => {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return time > 0 && date.getTime() ? date.toLocaleDateString(undefined, { day: "numeric", month: "short", year }) : "";
};

/** @type {(app: App, summary: Summary, seating: SavedSeating) => { players: string, status: string }} */
const fromFacts = (app, { game, names, toAct, winner, drawn, over }, { sitters, level }) => {
  const [listing] = app.catalogue.filter(({ name }) => name === game);
  const people = listing.seats.filter((seat) => sitters[seat] === "person");
  const you = people.length === 1 ? people[0] : null;
  /** @type {(seat: string) => string} */
  const label = (seat) => titled(seat);
  const [first, second] = listing.seats.map((seat) => {
    if (sitters[seat] === "computer") return say("Computer, level {level}", { level: String(level) });
    return names[seat] || (seat === you ? "You" : label(seat));
  });
  const players = say("{first} v {second}", { first, second });
  const seat = winner ?? toAct;
  if (!seat) return { players, status: over ? (drawn ? "Drawn" : "Both players lose") : "A card or a coin is due" };
  const [playing, winning] =
    seat === you
      ? ["Your turn ({seat})", "You win as {seat}!"]
      : sitters[seat] === "computer"
        ? ["The computer ({seat}) to play", "The computer ({seat}) wins"]
        : names[seat]
          ? ["{name} ({seat}) to play", "{name} ({seat}) wins"]
          : ["{seat} to play", "{seat} wins"];
  return { players, status: say(winner ? winning : playing, { seat: label(seat), name: names[seat] }) };
};

/** @type {(app: App, game: SavedGame) => { players: string, status: string }} */
const wordsOf = (app, { summary, seating }) => {
  try {
    // The first release stored its sentences.
    if ("players" in summary && "status" in summary)
      return { players: `${summary.players}`, status: `${summary.status}` };
    return fromFacts(app, /** @type {any} */ (summary), seating);
  } catch {
    return { players: "", status: "Not yet checked" };
  }
};

/** `trouble` takes the place of the game's state.
 * @type {(app: App, game: SavedGame, trouble?: string) => { players: string, status: string }} */
export const describe = (app, game, trouble) => {
  const { players, status } = wordsOf(app, game);
  return { players, status: [trouble ?? status, dayOf(game.updated)].filter(Boolean).join(" · ") };
};
