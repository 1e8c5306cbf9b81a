// The friends who are remembered, each with the running score and a way to play again.
import { forgetFriend, friendsIn, scoreAgainst } from "../../storage/friends.js";
import { ask } from "../../ui/dialog.js";
import { fill, onClick, part, render } from "../../ui/dom.js";
import { isolated, say } from "../../ui/words.js";

/** @import { App } from "../../app.js" */
/** @import { Friend, Score } from "../../storage/friends.js" */

/** @type {(score: Score) => string} */
const inWords = ({ won, lost, drawn }) => {
  if (!(won + lost + drawn)) return say("No result yet");
  const parts = { won: String(won), lost: String(lost), drawn: String(drawn) };
  return say(drawn ? "You won {won}, lost {lost}, drew {drawn}" : "You won {won}, lost {lost}", parts);
};

/** @type {(app: App, friend: Friend) => string} */
const addressOf = ({ preferences }, { name, game, again }) => {
  const query = new URLSearchParams([...again, ["name", preferences.book("sheet").own ?? ""], ["name", name]]);
  return `#/${again.has("link") ? "play" : "host"}/${encodeURIComponent(game)}?${query}`;
};

/** @type {(app: App, friend: Friend) => HTMLElement} */
const row = (app, friend) => {
  const name = isolated(friend.name);
  const game = app.catalogue.find((listing) => listing.name === friend.game)?.title ?? "";
  const item = fill(render("friend"), {
    name,
    score: inWords(scoreAgainst(app.preferences, friend.name)),
    last: say(friend.again.has("link") ? "{game}, by link" : "{game}, live", { game }),
  });
  part(item, "again").setAttribute("href", addressOf(app, friend));
  part(item, "again").ariaLabel = say("Play again with {name}", { name });
  part(item, "forget").ariaLabel = say("Forget {name}", { name });
  onClick(item, {
    async forget() {
      const text = say("The name and the score are removed from this device. Your saved games stay.");
      if (await ask(say("Forget {name}?", { name }), text, say("Forget"))) forgetFriend(app.preferences, friend.name);
    },
  });
  return item;
};

/** A section that is hidden while there is no friend to show. @type {(app: App, signal: AbortSignal) => HTMLElement} */
export const friendsList = (app, signal) => {
  const section = render("friends");
  const show = () => {
    const friends = friendsIn(app.preferences);
    section.hidden = !friends.length;
    part(section, "list").replaceChildren(...friends.map((friend) => row(app, friend)));
  };
  app.preferences.addEventListener("change", show, { signal });
  show();
  return section;
};
