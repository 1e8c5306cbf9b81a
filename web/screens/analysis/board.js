// The analysis board: the game screen with a tree for its move list, the computer's lines, and a game's review.
import { DraftStore } from "../../storage/drafts.js";
import { fill, onClick, part, render } from "../../ui/dom.js";
import { go, listingOf } from "../../ui/navigation.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { openPlayOn } from "../game/play-on.js";
import { ReviewGraph } from "../game/review-graph.js";
import { GameScreen } from "../game/screen.js";
import { Evaluation } from "./evaluation.js";
import { offerWayBack } from "./lay-over.js";
import { MoveTree } from "./move-tree.js";
import { openNotes, recoverNote } from "./notes.js";

/** @import { StudyPlace } from "../../engine/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { TypedNote } from "./notes.js" */

export class AnalysisBoard {
  #panel = render("analysis");
  #tools = render("analysis-tools");
  /** @type {AbortController | null} */ #reviewing = null;
  /** @type {(() => void)[]} */ #placeListeners = [];
  #source;
  #close;
  #evaluation;

  /** `source` names what a study that is not saved yet was made from. `close` goes back to the game underneath.
   * @param {Session} session @param {{ source?: string, close?: () => void }} origin */
  constructor(session, { source, close }) {
    this.#source = source;
    this.#close = close;
    this.screen = new GameScreen(session, {
      panel: this.#panel,
      moves: (screen) => new MoveTree(screen),
      title: () => say("Analysis · {game}", { game: listingOf(session.app, session.snapshot.game).title }),
      review: () => this.review(),
      menu: () => [
        ...(this.place.canPlayOn ? [{ label: say("Play on from here"), run: () => openPlayOn(this.screen) }] : []),
        { label: say("Edit this position"), run: () => this.#edit() },
      ],
      shortcuts: [
        ["e", say("Switch the computer on or off"), () => this.#evaluation.toggle()],
        ["s", say("Say the computer's best lines"), () => this.#evaluation.speak()],
        ["x", say("Play the computer's best turn"), () => this.#evaluation.play(0)],
        ["v", say("Go to the next variation of this turn"), (screen) => screen.change("study_switch", { offset: 1 })],
        ["n", say("Comment on, promote or delete this turn"), () => this.#openNotes()],
      ],
    });
    const { screen } = this;
    screen.root.classList.add("analysing");
    onClick(this.#tools, { notes: () => this.#openNotes(), computer: () => this.#evaluation.toggle() });
    const toggle = part(this.#tools, "computer");
    part(screen.root, "undo").after(...this.#tools.children);
    this.#evaluation = new Evaluation(screen, this.#panel, toggle);
    if (close) offerWayBack(screen, close);
    this.#showNotes();
    if (source) this.#tellOfSaving();
    this.#keepPlace();
    recoverNote(screen, this.#drafts);
  }

  get place() {
    return /** @type {StudyPlace} */ (this.screen.session.snapshot.study);
  }

  /** A study is saved from its first change on. */
  get isSaved() {
    return !this.#source;
  }

  get isReviewing() {
    return Boolean(this.#reviewing);
  }

  /** Call back when the board has moved, or its review has opened or closed. @param {() => void} listener */
  onPlace(listener) {
    this.#placeListeners.push(listener);
  }

  /** Draw the graph of the main line, and mark its mistakes. */
  review() {
    const { screen } = this;
    const { session } = screen;
    this.#reviewing?.abort();
    const closing = new AbortController();
    this.#reviewing = closing;
    const graph = new ReviewGraph(screen, AbortSignal.any([closing.signal, session.signal]), {
      judge: (options) => session.ask("study_review", {}, options),
      look: (count) => screen.change("study_go_in_game", { count }),
      canPlayOn: async () => this.place.canPlayOn,
      shown: () => (this.place.isInGame ? screen.display.shown : null),
      isAdvising: () => !this.#evaluation.isOn,
      blame: (gestures) => this.#evaluation.blame(gestures),
      leave: this.#close ?? (() => this.#endReview()),
    });
    part(this.#panel, "lines").before(graph.root);
    screen.attempt(() => graph.run());
    this.#tellOfPlace();
  }

  #endReview() {
    this.#reviewing?.abort();
    this.#reviewing = null;
    this.#tellOfPlace();
  }

  #tellOfPlace() {
    for (const listener of this.#placeListeners) listener();
  }

  /** @returns {DraftStore<TypedNote>} */
  get #drafts() {
    return new DraftStore(`note ${this.#source ?? this.screen.session.id}`);
  }

  #openNotes() {
    return this.screen.attempt(() => openNotes(this.screen, this.#drafts));
  }

  #showNotes() {
    const { comment, notesAloud } = this.place;
    fill(this.#panel, { "own-comment": comment });
    if (notesAloud.length) announce(...notesAloud);
  }

  #tellOfSaving() {
    const told = new AbortController();
    const openedAs = this.place.revision;
    this.screen.onSnapshot(() => {
      if (this.place.revision === openedAs) return;
      this.#source = undefined;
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
    let chosen = this.place;
    this.screen.onSnapshot(() => {
      this.#showNotes();
      if (this.place.isFresh) return;
      chosen = this.place;
      this.#tellOfPlace();
    });
    const goBack = () =>
      this.screen.change("study_return", { turn: chosen.turn, entry: chosen.entry, begun: chosen.begun });
    session.addEventListener("reopened", goBack, { signal: session.signal });
  }

  async #edit() {
    const { session, listing } = this.screen;
    go(`#/edit/${listing.name}?${new URLSearchParams(await session.ask("study_position", {}))}`);
  }
}
