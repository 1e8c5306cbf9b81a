// The review that teaches: a finished game's moments, one to a page, on a table of their own in front of the game's.
import { Session } from "../../session/session.js";
import { fill, onClick, part, render } from "../../ui/dom.js";
import { go, listingOf } from "../../ui/navigation.js";
import { announce } from "../../ui/notices.js";
import { sound } from "../../ui/sound.js";
import { say } from "../../ui/words.js";
import { numberIn } from "../common/place-keeper.js";
import { GameScreen } from "../game/screen.js";
import { layOver, offerWayBack } from "./lay-over.js";

/** @import { CoachingPlace, Practice } from "../../engine/protocol.js" */
/** @import { Button } from "../game/buttons.js" */
/** @import { ReviewVisit } from "../game/review.js" */

const ARROW_MS = 1100; // Long enough to find the arrow before its turn is played.

class Coaching {
  #panel = render("coaching");
  #steps = render("coaching-steps");
  /** @type {Practice | null} */ #practice = null;
  #step;
  #visit;
  #screen;
  #session;
  #turnTo;

  /** @param {Session} session @param {ReviewVisit} visit @param {(seat: string) => Promise<void>} turnTo */
  constructor(session, visit, turnTo) {
    this.#session = session;
    this.#visit = visit;
    this.#turnTo = turnTo;
    this.#step = numberIn(visit.query, "step") ?? 0;
    const screen = new GameScreen(session, {
      panel: this.#panel,
      buttons: () => this.#buttons(),
      title: () => say("Review · {game}", { game: listingOf(session.app, session.snapshot.game).title }),
    });
    this.#screen = screen;
    screen.root.classList.add("lesson", "coaching");
    Object.assign(part(screen.root, "players"), { hidden: true }).after(this.#steps);
    offerWayBack(screen, visit.leave);
    const tools = render("coaching-tools");
    onClick(tools, { again: () => this.#go(this.#step), analyse: () => screen.attempt(visit.analyse) });
    part(screen.root, "undo").after(...tools.children);
    screen.onSnapshot(() => this.#follow());
    this.#follow();
  }

  get #place() {
    return /** @type {CoachingPlace} */ (this.#session.snapshot.coaching);
  }

  /** @param {number} step */
  #go(step) {
    return this.#screen.change("review_go", { step });
  }

  /** @returns {Button[]} */
  #buttons() {
    const { stage, step, other } = this.#place;
    /** @type {(shown: boolean) => () => unknown} */
    const retry = (shown) => () => this.#screen.change("review_try", { is_shown: shown });
    const next = { label: say("Next"), run: () => this.#go(step + 1), primary: true };
    const skip = { label: say("Skip"), run: next.run };
    const tryAgain = { label: say("Try again"), run: retry(false), primary: true };
    const showMe = { label: say("Show me"), run: retry(true) };
    const otherSide = other ? [{ label: other.label, run: () => this.#turnTo(other.seat) }] : [];
    return {
      looking: [],
      summary: [{ ...next, label: say("Start") }, ...otherSide],
      mistake: [tryAgain, skip],
      trying: [showMe, skip],
      judging: [showMe, skip],
      wrong: [tryAgain, showMe],
      right: [next],
      best: [next],
      end: [this.#whatNext(), ...otherSide, { label: say("Done"), run: this.#visit.leave }],
    }[stage];
  }

  /** @returns {Button} */
  #whatNext() {
    const path = `#/path/${this.#session.snapshot.game}`;
    if (!this.#practice) return { label: say("Go to your path"), run: () => go(path), primary: true };
    const { stop, title } = this.#practice;
    return { label: say("Practise: {title}", { title }), run: () => go(`${path}/${stop}`), primary: true };
  }

  #follow() {
    const screen = this.#screen;
    const { stage, step, seat, arrows, instruction, isPlaying } = this.#place;
    screen.root.dataset.stage = stage;
    screen.board.suggest(arrows);
    if (instruction) announce(instruction);
    this.#showSteps();
    this.#showAccuracy();
    part(screen.root, "again").hidden = !["mistake", "trying", "judging", "wrong", "right", "best"].includes(stage);
    if (stage === "looking") return screen.attempt(() => this.#look());
    this.#step = step;
    this.#visit.keep(new URLSearchParams({ review: "", step: String(step), side: seat }));
    if (stage === "judging") screen.change("review_judge", {});
    if (stage === "right") sound("win");
    if (isPlaying) this.#playOn();
  }

  async #look() {
    const bar = /** @type {HTMLProgressElement} */ (part(this.#panel, "looked"));
    /** @param {number} value */
    const onProgress = (value) => Object.assign(bar, { value });
    this.#practice = await this.#session.ask("review_look", {}, { onProgress, signal: this.#screen.showing });
    await this.#go(this.#step);
  }

  async #playOn() {
    const { showing, board } = this.#screen;
    const { position } = this.#session.snapshot;
    await board.atRest();
    await new Promise((resolve) => setTimeout(resolve, ARROW_MS));
    if (!showing.aborted) await this.#screen.change("review_advance", { position });
  }

  #showAccuracy() {
    const { stage, accuracy } = this.#place;
    const shown = accuracy !== null && (stage === "summary" || stage === "end");
    const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
    fill(this.#panel, { figure: shown ? percent.format(accuracy / 100) : "" });
    Object.assign(part(this.#panel, "meter"), { value: accuracy ?? 0 });
    part(this.#panel, "accuracy").hidden = !shown;
    part(this.#panel, "looked").hidden = stage !== "looking";
    this.#panel.hidden = !shown && stage !== "looking";
  }

  #showSteps() {
    const { steps, step: current } = this.#place;
    for (const [index, { kind, label, isSolved }] of steps.entries()) {
      let element = /** @type {HTMLElement} */ (this.#steps.children[index]);
      if (!element) {
        element = this.#steps.appendChild(render("coaching-step"));
        element.addEventListener("click", () => this.#go(index));
      }
      element.dataset.kind = isSolved ? "solved" : kind;
      element.ariaLabel = isSolved ? say("{page}, put right", { page: label }) : label;
      element.ariaCurrent = index === current ? "step" : null;
    }
  }
}

/** @type {(game: GameScreen, visit: ReviewVisit) => Promise<void>} */
export const coachGame = async (game, visit) => {
  const { session } = game;
  if (!session.snapshot.status.winner) return visit.leave();
  layOver(game, visit);
  game.onSnapshot(({ status }) => status.winner || visit.leave(), visit.signal);
  let showing = new AbortController();
  /** @param {URLSearchParams} query */
  const show = async (query) => {
    showing.abort();
    showing = new AbortController();
    const signal = AbortSignal.any([showing.signal, visit.signal]);
    const open = async () => (await session.ask("review_open", { seat: query.get("side") })).first;
    // After a restart of the engine, the game has to be on its table first.
    const reopen = () => session.reload().then(open);
    const own = await Session.start(session.app, await open(), { signal, reopen });
    new Coaching(own, { ...visit, query }, (side) => show(new URLSearchParams({ side })));
  };
  await show(visit.query);
};
