// The analysis board: the game screen with a tree for its move list, the computer's lines, and a game's review.
import { fill, onClick, part, render } from "../../ui/dom.js";
import { go, listingOf } from "../../ui/navigation.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { openPlayOn } from "../game/play-on.js";
import { ReviewGraph } from "../game/review-graph.js";
import { GameScreen } from "../game/screen.js";
import { Evaluation } from "./evaluation.js";
import { MoveTree } from "./move-tree.js";
import { openNotes } from "./notes.js";

/** @import { StudyPlace } from "../../engine/protocol.js" */
/** @import { Session } from "../../session/session.js" */

export class AnalysisBoard {
  #panel = render("analysis");
  #tools = render("analysis-tools");
  #reviewing = new AbortController();
  #openedAs;
  #close;
  #evaluation;

  /** `close` goes back to the game that the board lies over.
   * @param {Session} session @param {{ isSaved: boolean, close?: () => void }} origin */
  constructor(session, { isSaved, close }) {
    this.#close = close;
    this.screen = new GameScreen(session, {
      panel: this.#panel,
      moves: (screen) => new MoveTree(screen),
      title: () => say("Analysis · {game}", { game: listingOf(session.app, session.snapshot.game).title }),
      review: () => this.review(),
      menu: () => [
        { label: say("Play on from here"), run: () => openPlayOn(this.screen) },
        { label: say("Edit this position"), run: () => this.#edit() },
      ],
      shortcuts: [
        ["e", say("Switch the computer on or off"), () => this.#evaluation.toggle()],
        ["s", say("Say the computer's best lines"), () => this.#evaluation.speak()],
        ["x", say("Play the computer's best turn"), () => this.#evaluation.play(0)],
        ["v", say("Go to the next variation of this turn"), (screen) => screen.change("study_switch", { offset: 1 })],
        ["n", say("Comment on, promote or delete this turn"), openNotes],
      ],
    });
    const { screen } = this;
    this.#openedAs = this.place.revision;
    screen.root.classList.add("analysing");
    onClick(this.#tools, { notes: () => openNotes(screen), computer: () => this.#evaluation.toggle() });
    const toggle = part(this.#tools, "computer");
    part(screen.root, "undo").after(...this.#tools.children);
    this.#evaluation = new Evaluation(screen, this.#panel, toggle);
    if (close) this.#offerWayBack(close);
    const showComment = () => fill(this.#panel, { "own-comment": this.place.comment });
    screen.onSnapshot(showComment);
    showComment();
    if (!isSaved) this.#tellOfSaving();
    this.#keepPlace();
  }

  get place() {
    return /** @type {StudyPlace} */ (this.screen.session.snapshot.study);
  }

  /** Whether it differs from what was opened. From then on it is saved. */
  get isChanged() {
    return this.place.revision !== this.#openedAs;
  }

  /** Draw the graph of the main line, and mark its mistakes. */
  review() {
    const { screen } = this;
    const { session } = screen;
    this.#reviewing.abort();
    const closing = new AbortController();
    this.#reviewing = closing;
    const graph = new ReviewGraph(screen, AbortSignal.any([closing.signal, session.signal]), {
      judge: (options) => session.ask("study_review", {}, options),
      look: (count) => screen.change("study_go_in_game", { count }),
      shown: () => (this.place.isInGame ? screen.display.shown : null),
      isAdvising: () => !this.#evaluation.isOn,
      leave: this.#close ?? (() => closing.abort()),
    });
    part(this.#panel, "lines").before(graph.root);
    screen.attempt(() => graph.run());
  }

  /** In place of the way home, which is one step further. @param {() => void} close */
  #offerWayBack(close) {
    const back = render("analysis-back");
    back.addEventListener("click", close);
    this.screen.root.querySelector("a[href='#/']")?.replaceWith(back);
  }

  #tellOfSaving() {
    const told = new AbortController();
    this.screen.onSnapshot(() => {
      if (!this.isChanged) return;
      told.abort();
      const text = this.#close
        ? say("Saved as a study, on the home screen. The game stays as it was.")
        : say("Saved as a study, on the home screen.");
      fill(this.#panel, { saved: text });
      announce(text);
      this.screen.onSnapshot(() => fill(this.#panel, { saved: "" }));
    }, told.signal);
  }

  /** When another tab changes the study, or the engine restarts, the table is set afresh at the end of the main line. */
  #keepPlace() {
    const { session } = this.screen;
    let { entry } = this.place;
    this.screen.onSnapshot(() => {
      if (!this.place.isFresh) ({ entry } = this.place);
    });
    session.addEventListener("reopened", () => this.screen.change("study_go", { entry }), { signal: session.signal });
  }

  async #edit() {
    const { session, listing } = this.screen;
    go(`#/edit/${listing.name}?${new URLSearchParams(await session.ask("study_position", {}))}`);
  }
}
