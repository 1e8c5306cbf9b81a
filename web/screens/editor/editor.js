// The position editor. The position lives in the address, so a reload keeps it and the address can be shared.
import { Board } from "../../boards/board.js";
import { box, cellOf } from "../../boards/drawing.js";
import { BOARDS } from "../../boards/registry.js";
import { messageOf } from "../../engine/error.js";
import { choiceGroup } from "../../ui/choices.js";
import { fill, input, onClick, part, render } from "../../ui/dom.js";
import { go, listingOf, optionsIn, renameAddress, showScreen } from "../../ui/navigation.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { openFleets } from "../game/fleets.js";
import { playAFriend } from "../home/friend.js";
import { openNewGame } from "../home/new-game.js";
import { ERASE, MOVE, palette } from "./palette.js";

/** @import { App, Listing, Screen } from "../../app.js" */
/** @import { Intention, Painter } from "../../boards/types.js" */
/** @import { Draft, Edit } from "../../engine/protocol.js" */

const PLAYS = ["analyse", "computer", "friend"];

class PositionEditor {
  root = render("editor");
  /** Each change starts from the result of the one before. @type {Promise<unknown>} */
  #queue = Promise.resolve();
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
    this.#offerText();
    onClick(root, {
      reset: () => this.#change({ reset: true }),
      clear: () => this.#change({ clear: true }),
      analyse: () => go(this.#address("analyse")),
      computer: () => openNewGame(app, listing, "computer", this.#draft.tags),
      friend: () => playAFriend(app, listing, this.#draft.tags),
      fleets: () => openFleets(app, listing.name, { placeable: {}, savable: this.#draft.fleets }),
    });
  }

  show() {
    const { root } = this;
    const { position, view, grid, problem, mover, fleets } = this.#draft;
    this.#board.show({ position, view, grid });
    this.#board.deselect();
    renameAddress(this.#address("edit"));
    fill(root, { problem: problem ?? "" });
    input(root, "position").value = position;
    for (const name of PLAYS) part(root, name).toggleAttribute("disabled", Boolean(problem));
    for (const radio of root.querySelectorAll("input"))
      if (radio.name === "mover") radio.checked = radio.value === mover;
    if (fleets.length) part(root, "fleets").hidden = false;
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
    part(this.root, "settings").append(
      choiceGroup({ name: "mover", label: say("Who moves"), choices: this.#listing.labels, value: mover }),
      ...kept.map(({ tag, label, choices }) => choiceGroup({ name: tag, label, choices, value: tags[tag] })),
    );
    part(this.root, "settings").addEventListener("change", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      if (name === "mover") this.#change({ mover: value });
      else this.#change({}, { [name]: value });
    });
  }

  #offerText() {
    const field = input(this.root, "position");
    field.addEventListener("focus", () => field.select());
    field.addEventListener("input", (event) => {
      if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste")
        this.#change({}, { Position: field.value });
    });
    field.addEventListener("change", () => this.#change({}, { Position: field.value }));
    part(this.root, "form").addEventListener("submit", (event) => event.preventDefault()); // `change` has read it.
    onClick(this.root, {
      copy: () =>
        navigator.clipboard.writeText(this.#draft.position).then(
          () => fill(this.root, { copy: say("Copied") }),
          () => field.focus(), // Selected, for the player to copy.
        ),
    });
  }

  /** @param {Edit} change @param {Record<string, string>} [tags] in place of the draft's own */
  #change(change, tags = {}) {
    const apply = async () => {
      const args = { game: this.#listing.name, tags: { ...this.#draft.tags, ...tags }, change };
      this.#draft = await this.#app.engine.call("editor_change", args, { signal: this.#signal });
      this.show();
      fill(this.root, { copy: say("Copy") });
      const cell = change.put ?? change.take;
      if (cell) announce(this.#draft.grid.find((row) => cell in row)?.[cell] ?? "");
    };
    this.#queue = this.#queue.then(apply).catch((error) => fill(this.root, { problem: messageOf(error) }));
    return this.#queue;
  }
}

/** @type {Screen} */
export const showEditor = async (app, { path, query, signal }) => {
  const listing = listingOf(app, path[0]);
  const args = { game: listing.name, tags: optionsIn(listing, query), change: {} };
  const editor = new PositionEditor(app, listing, await app.engine.call("editor_change", args, { signal }), signal);
  const title = say("{game}: set up a position", { game: listing.title });
  showScreen(fill(editor.root, { title }), title);
  editor.show();
};
