// The end of a game: the status becomes a card with the winner and the score, and a win is celebrated.
import { fill, part, render } from "../../ui/dom.js";
import { faceOf } from "../../ui/levels.js";
import { say } from "../../ui/words.js";
import { offerHandicap } from "./handicap-offer.js";
import { winsOf } from "./score.js";

const CONFETTI = 36;

/** @type {(space: HTMLElement) => void} */
const throwConfetti = (space) => {
  const shower = render("confetti");
  for (let piece = 0; piece < CONFETTI; piece++) {
    const { style } = shower.appendChild(document.createElement("i"));
    for (const name of ["--across", "--late", "--spin"]) style.setProperty(name, Math.random().toFixed(2));
  }
  shower.addEventListener("animationend", ({ target }) => target === shower && shower.remove());
  space.append(shower);
};

/** @type {import("./parts.js").Part} */
export const showResult = (screen) => {
  const { root, session, board } = screen;
  const offers = render("result-offers");
  part(root, "buttons").after(offers);
  part(offers, "path-offer").setAttribute("href", `#/path/${screen.listing.name}`);
  offerHandicap(screen);
  let wasOver = Boolean(session.snapshot.status.winner);
  const showScore = () => {
    const { players, status, can } = session.snapshot;
    const [first, second] = players.map(({ name, label }) => name || label);
    const [one, other] = winsOf(session);
    const score = say("{first} {one} – {other} {second}", { first, one, other, second });
    fill(root, { "series-score": status.winner && can.rematch ? score : "" });
  };
  session.addEventListener("standing", showScore, { signal: session.signal });
  screen.onSnapshot(({ status, players, can }) => {
    const winner = players.find(({ seat }) => seat === status.winner);
    const justEnded = status.winner && !wasOver;
    wasOver = Boolean(status.winner);
    root.classList.toggle("over", wasOver && Boolean(can.rematch));
    part(root, "outcome").dataset.seat = winner?.seat ?? "";
    part(root, "winner").replaceChildren(
      ...(winner ? [winner.level !== null ? faceOf(winner.level) : render("cup")] : []),
    );
    const isAgainstComputer = players.some(({ sitter }) => sitter === "person") && session.snapshot.level !== null;
    part(offers, "path-offer").hidden = !(wasOver && can.rematch && isAgainstComputer) || "stop" in root.dataset;
    showScore();
    if (!justEnded || !can.rematch) return;
    const { showing } = screen;
    const isCheered = winner?.sitter === "person" && document.documentElement.dataset.motion !== "reduced";
    if (isCheered) board.atRest().then(() => showing.aborted || throwConfetti(part(root, "board")));
  });
};
