// Friends on other devices, by name: what was last played with each, and the running score.

/** @import { Session } from "../session/session.js" */
/** @import { Preferences } from "./preferences.js" */
/**
 * @typedef {object} Friend
 * @property {string} name
 * @property {string} game
 * @property {URLSearchParams} again the side and the options for the next game, and `link` if it is played by link
 */
/** @typedef {{ won: number, lost: number, drawn: number }} Score */

/** Each result is kept under its game, so that no reload, second tab or restored backup counts one twice.
 * @type {(preferences: Preferences, name: string) => { id: string, result: string }[]} */
const resultsAgainst = (preferences, name) =>
  Object.entries(preferences.book("scores")).flatMap(([id, entry]) => {
    const [result] = entry.split(" ");
    return entry === `${result} ${name}` ? [{ id, result }] : [];
  });

/** @type {(preferences: Preferences, name: string) => Score} */
export const scoreAgainst = (preferences, name) => {
  const results = resultsAgainst(preferences, name);
  /** @param {keyof Score} kind */
  const count = (kind) => results.filter(({ result }) => result === kind).length;
  return { won: count("won"), lost: count("lost"), drawn: count("drawn") };
};

/** Note the friend of a game, once they have a name, and the result if there is one. @type {(session: Session) => void} */
export const rememberFriend = ({ app: { preferences }, id, panel }) => {
  if (!id || !panel?.friend) return;
  const { friend, about, again, byLink, result } = panel;
  const query = new URLSearchParams({ ...again, ...(byLink && { link: "" }) });
  const [last] = friendsIn(preferences);
  // This runs after every move, and each write makes the boards of all tabs repaint.
  if (last?.name !== friend || last.game !== about.game || `${last.again}` !== `${query}`) {
    preferences.note("friends", { [friend]: `${Date.now()} ${about.game} ${query}` });
  }
  if (result) preferences.note("scores", { [id]: `${result} ${friend}` });
};

/** The most recent first. @type {(preferences: Preferences) => Friend[]} */
export const friendsIn = (preferences) =>
  Object.entries(preferences.book("friends"))
    .map(([name, entry]) => {
      const [time, game, query] = entry.split(" ");
      return { name, time: Number(time) || 0, game, again: new URLSearchParams(query) };
    })
    .sort((one, other) => other.time - one.time);

/** @type {(preferences: Preferences, name: string) => void} */
export const forgetFriend = (preferences, name) => {
  preferences.forget(
    "scores",
    resultsAgainst(preferences, name).map(({ id }) => id),
  );
  preferences.forget("friends", [name]);
};
