// The opponent's face and its few words. The engine chooses both.
import { fill, render } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

const SAID_MS = 4000;

/** @type {import("./parts.js").Part} */
export const showCharacter = (screen) => {
  const { root, session } = screen;
  const { preferences } = session.app;
  const bubble = render("saying");
  const said = new Set();
  let timer = 0;
  const show = () => {
    const { character, players } = session.snapshot;
    const bar = root.querySelector(`.players > [data-seat="${character?.seat}"]`);
    const face = /** @type {SVGElement | null | undefined} */ (bar?.querySelector(".face"));
    const isQuiet = preferences.setting("chatter") === "off";
    if (!character || isQuiet) bubble.remove();
    if (!character || !face) return;
    face.dataset.mood = isQuiet ? "calm" : character.mood;
    const text = character.says;
    if (isQuiet || !text || said.has(text)) return;
    said.add(text);
    bar?.append(fill(bubble, { text }));
    const name = players.find(({ seat }) => seat === character.seat)?.name ?? "";
    announce(say("{name} says: “{text}”", { name, text }));
    clearTimeout(timer);
    timer = setTimeout(() => bubble.remove(), SAID_MS);
  };
  // It reacts to what the board has shown, and so neither spoils a turn nor delays the answer to a tap.
  screen.onSnapshot(async () => {
    const { showing } = screen;
    await screen.board.atRest();
    requestAnimationFrame(() => setTimeout(() => showing.aborted || show()));
  });
  preferences.addEventListener("change", show, { signal: session.signal });
};
