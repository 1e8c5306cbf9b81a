// The position editor. The position lives in the address, so a reload keeps it and the address can be shared.
// What Undo goes back to, and any text that is being typed, are kept as a draft beside it.
import { Board } from "../../boards/board.js";
import { box, cellOf } from "../../boards/drawing.js";
import { BOARDS } from "../../boards/registry.js";
import { messageOf } from "../../engine/error.js";
import { DraftStore } from "../../storage/drafts.js";
import { choiceGroup } from "../../ui/choices.js";
import { fill, onClick, part, render } from "../../ui/dom.js";
import { go, listingOf, optionsIn, showScreen } from "../../ui/navigation.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { placeKeeper } from "../common/place-keeper.js";
import { openFleets } from "../game/fleets.js";
import { playAFriend } from "../home/friend.js";
import { openNewGame } from "../home/new-game.js";
import { ERASE, MOVE, palette } from "./palette.js";
import { PositionText } from "./position-text.js";

/** @import { App, Listing, Screen } from "../../app.js" */
/** @import { Intention, Painter } from "../../boards/types.js" */
/** @import { Draft, Edit } from "../../engine/protocol.js" */
/** @typedef {Record<string, string>} Tags */

const PLAYS = ["analyse", "computer", "friend"];
const UNDO_STEPS = 100;

/** @type {(one: Tags, other: Tags) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

class PositionEditor {
  root = render("editor");
  /** Each change starts from the result of the one before. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The positions that Undo goes back through. @type {Tags[]} */ #earlier = [];
  /** The text in the box, while it is the player's own. @type {string | null} */ #typed = null;
  /** A run of keystrokes is one step for Undo. */
  #isTypingNoted = false;
  /** @type {DraftStore<{ tags: Tags, earlier: Tags[], typed: string | null }>} */ #kept;
  #keepAddress;
  #text;
  #app;
  #listing;
  #draft;
  #palette;
  #board;
  #signal;

  /** @param {App} app @param {Listing} listing @param {Draft} draft @param {AbortSignal} signal */
  constructor(app, listing, draft, signal) {
    const { root } = this;
    this.#app = app;
    this.#listing = listing;
    this.#draft = draft;
    this.#signal = signal;
    this.#kept = new DraftStore(`editor ${listing.name}`);
    this.#keepAddress = placeKeeper(signal);
    root.dataset.game = listing.name;
    this.#palette = palette(draft.palette, (piece, event) => this.#drop(piece, event));
    part(root, "palette").append(this.#palette.root);
    const listeners = { onIntention: (/** @type {Intention} */ meant) => this.#follow(meant), onFrame() {} };
    this.#board = new Board(part(root, "board"), this.#painter(), listeners, signal);
    part(root, "grid").addEventListener("keydown", ({ key, target }) => {
      const take = /** @type {HTMLElement} */ (target).dataset.cell;
      if (key === "Delete" || key === "Backspace") this.#change({ take });
      else if (key === "Escape") this.#board.deselect();
    });
    this.#offerOptions();
    this.#text = new PositionText(root, (text) => this.#change({ text }));
    onClick(root, {
      reset: () => this.#change({ reset: true }),
      clear: () => this.#change({ clear: true }),
      undo: () => this.#undo(),
      analyse: () => this.#play(() => go(this.#address("analyse"))),
      computer: () => this.#play(() => openNewGame(app, listing, "computer", this.#draft.tags)),
      friend: () => this.#play(() => playAFriend(app, listing, this.#draft.tags)),
      fleets: () => openFleets(app, listing.name, { placeable: {}, savable: this.#draft.fleets }),
    });
  }

  start() {
    const kept = this.#kept.read();
    const isResumed = kept && isSame(kept.tags, this.#draft.tags);
    if (isResumed) this.#earlier = kept.earlier;
    this.#show();
    if (isResumed && kept.typed !== null) this.#change({ text: kept.typed });
  }

  #show() {
    const { root } = this;
    const { position, view, grid, problem, mover, tags, fleets } = this.#draft;
    this.#board.show({ position, view, grid });
    this.#board.deselect();
    this.#keepAddress(this.#address("edit"));
    fill(root, { problem: problem ?? "" });
    this.#text.show(this.#typed ?? position);
    for (const name of PLAYS) part(root, name).toggleAttribute("disabled", Boolean(problem));
    part(root, "undo").ariaDisabled = String(!this.#earlier.length && this.#typed === null);
    this.#offerRestrictions();
    /** @type {Tags} */
    const chosen = { ...tags, mover, restriction: this.#draft.restriction };
    for (const radio of part(root, "settings").querySelectorAll("input"))
      radio.checked = radio.value === chosen[radio.name];
    if (fleets.length) part(root, "fleets").hidden = false;
  }

  /** The last change may still be on its way. @param {() => unknown} start */
  async #play(start) {
    await this.#queue;
    if (!this.#draft.problem && !this.#signal.aborted) start();
  }

  /** @param {string} screen */
  #address(screen) {
    return `#/${screen}/${this.#listing.name}?${new URLSearchParams(this.#draft.tags)}`;
  }

  /** The game's own painter, with taps that mean the chosen tool. @returns {Painter<unknown>} */
  #painter() {
    const { painter } = BOARDS[this.#listing.name];
    return {
      ...painter,
      paint(context, scene) {
        painter.paint(context, scene);
        const { selected, drag, hover } = scene.touch;
        for (const cell of [selected, drag && hover]) {
          if (cell) box(context, cellOf(scene.layout, cell), 8, { stroke: "#ffd23f", width: 7 });
        }
      },
      tap: (cell, _view, { selected }) => {
        if (this.#palette.tool() !== MOVE) return { explain: { origin: null, target: cell } };
        if (selected) return cell === selected ? { select: null } : { explain: { origin: selected, target: cell } };
        return this.#draft.pieces[cell] ? { select: cell } : { tip: say("Choose a piece to put there, or move one.") };
      },
    };
  }

  /** @param {Intention} intention */
  async #follow({ explain: cells, tip }) {
    if (tip) fill(this.root, { problem: tip });
    if (!cells) return;
    const tool = this.#palette.tool();
    if (cells.origin) await this.#change({ take: cells.origin, put: cells.target });
    else await this.#change(tool === ERASE ? { take: cells.target } : { piece: tool, put: cells.target });
  }

  /** @param {string} piece @param {PointerEvent} event */
  #drop(piece, event) {
    const put = this.#board.cellUnder(event);
    if (put && this.#draft.pieces[put] !== piece) this.#change({ piece, put });
  }

  #offerOptions() {
    const { keptOptions, tags, mover } = this.#draft;
    const kept = this.#listing.fields.filter(({ tag }) => keptOptions.includes(tag));
    part(this.root, "restrictions").before(
      choiceGroup({ name: "mover", label: say("Who moves"), choices: this.#listing.labels, value: mover }),
      ...kept.map(({ tag, label, choices }) => choiceGroup({ name: tag, label, choices, value: tags[tag] })),
    );
    part(this.root, "settings").addEventListener("change", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      if (name === "mover") this.#change({ mover: value });
      else if (name === "restriction") this.#change({ restriction: value });
      else this.#change({}, { [name]: value });
    });
  }

  #offerRestrictions() {
    const { restrictions, restrictionLabel: label, restriction: value } = this.#draft;
    const holder = part(this.root, "restrictions");
    const offered = Object.keys(restrictions).join();
    holder.hidden = !offered;
    if (offered === holder.dataset.offered) return;
    holder.dataset.offered = offered;
    const choices = { "": say("None"), ...restrictions };
    holder.replaceChildren(...(offered ? [choiceGroup({ name: "restriction", label, choices, value })] : []));
  }

  /** @param {Edit} change @param {Tags} [tags] in place of the draft's own */
  #change(change, tags = {}) {
    this.#typed = change.text ?? null;
    this.#keep();
    return this.#enqueue(async () => {
      const before = this.#draft.tags;
      await this.#apply({ ...before, ...tags }, change);
      const isTyping = change.text !== undefined;
      const isStep = !isSame(before, this.#draft.tags) && !(isTyping && this.#isTypingNoted);
      if (isStep) this.#earlier = [...this.#earlier, before].slice(-UNDO_STEPS);
      this.#isTypingNoted = isTyping && (this.#isTypingNoted || isStep);
      const cell = change.put ?? change.take;
      if (cell) announce(this.#draft.grid.find((row) => cell in row)?.[cell] ?? "");
    });
  }

  /** Text that never became a position is all that its Undo takes back. */
  #undo() {
    this.#enqueue(async () => {
      const isOnlyText = this.#typed !== null && !this.#isTypingNoted && this.#draft.problem;
      this.#typed = null;
      this.#isTypingNoted = false;
      await this.#apply((isOnlyText ? undefined : this.#earlier.pop()) ?? this.#draft.tags, {});
    });
  }

  /** @param {Tags} tags @param {Edit} change */
  async #apply(tags, change) {
    const args = { game: this.#listing.name, tags, change };
    this.#draft = await this.#app.engine.call("editor_change", args, { signal: this.#signal });
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    const run = async () => {
      await task();
      this.#keep();
      this.#show();
    };
    this.#queue = this.#queue.then(run).catch((error) => {
      this.#board.deselect();
      fill(this.root, { problem: messageOf(error) });
    });
    return this.#queue;
  }

  #keep() {
    this.#kept.write({ tags: this.#draft.tags, earlier: this.#earlier, typed: this.#typed });
  }
}

/** @type {Screen} */
export const showEditor = async (app, { path, query, signal }) => {
  const listing = listingOf(app, path[0]);
  const args = { game: listing.name, tags: optionsIn(listing, query), change: {} };
  const editor = new PositionEditor(app, listing, await app.engine.call("editor_change", args, { signal }), signal);
  const title = say("{game}: set up a position", { game: listing.title });
  showScreen(fill(editor.root, { title }), title);
  editor.start();
};
