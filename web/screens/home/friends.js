// The friends who are remembered, each with the running score and a way to play again.
import { ask } from "../../ui/dialog.js";
import { fill, onClick, part, render } from "../../ui/dom.js";
import { isolated, say } from "../../ui/words.js";

/** @import { App } from "../../app.js" */
/** @import { FriendDigest as Friend, Score } from "../../engine/protocol.js" */

/** @type {(score: Score) => string} */
const inWords = ({ won, lost, drawn, bothLost }) => {
  if (!(won + lost + drawn + bothLost)) return say("No result yet");
  const parts = { won, lost, drawn, bothLost };
  if (drawn && bothLost) return say("You won {won}, lost {lost}, drew {drawn}, both lost {bothLost}", parts);
  if (bothLost) return say("You won {won}, lost {lost}, both lost {bothLost}", parts);
  return drawn ? say("You won {won}, lost {lost}, drew {drawn}", parts) : say("You won {won}, lost {lost}", parts);
};

/** @type {(app: App, friend: Friend) => string} */
const addressOf = ({ progress }, { id, name, game, again, byLink }) => {
  const query = new URLSearchParams({ ...again, ...(byLink && { link: "" }), name: progress.name });
  query.append("name", name);
  if (byLink && id) query.set("friend", id);
  return `#/${byLink ? "play" : "host"}/${encodeURIComponent(game)}?${query}`;
};

/** @type {(app: App, friend: Friend) => HTMLElement} */
const row = (app, friend) => {
  const name = isolated(friend.name);
  const game = app.catalogue.find((listing) => listing.name === friend.game)?.title ?? "";
  const item = fill(render("friend"), {
    name,
    score: inWords(friend.score),
    last: friend.byLink ? say("{game}, by link", { game }) : say("{game}, live", { game }),
  });
  part(item, "again").setAttribute("href", addressOf(app, friend));
  part(item, "again").ariaLabel = say("Play again with {name}", { name });
  part(item, "forget").ariaLabel = say("Forget {name}", { name });
  onClick(item, {
    async forget() {
      const text = say("The name and the score are removed from this device. Your saved games stay.");
      if (!(await ask(say("Forget {name}?", { name }), text, say("Forget")))) return;
      await app.progress.change("progress_forget_friend", { key: friend.key });
    },
  });
  return item;
};

/** A section that is hidden while there is no friend to show. @type {(app: App, signal: AbortSignal) => HTMLElement} */
export const friendsList = (app, signal) => {
  const section = render("friends");
  const show = () => {
    const { friends } = app.progress;
    section.hidden = !friends.length;
    part(section, "list").replaceChildren(...friends.map((friend) => row(app, friend)));
  };
  app.progress.addEventListener("change", show, { signal });
  show();
  return section;
};
