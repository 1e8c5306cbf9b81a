// The board as a real grid in the DOM, lying invisibly over the canvas: for screen readers and the keyboard cursor.
import { say } from "../ui/words.js";
import { middle } from "./drawing.js";

/** @import { Layout } from "./types.js" */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Grid {
  /** @type {Map<string, HTMLElement>} */ #cells = new Map();
  /** @type {string[][]} */ #rows = [];
  /** @type {Layout | null} */ #layout = null;
  /** @type {WeakMap<HTMLElement, string>} */ #places = new WeakMap();
  #cursor = "";
  #root;

  /**
   * @param {HTMLElement} root
   * @param {{ onPick: (cell: string, press: Event) => void, onCursor: (cell: string | null) => void }} listeners
   */
  constructor(root, { onPick, onCursor }) {
    this.#root = Object.assign(root, { role: "grid", ariaLabel: say("Board") });
    /** @type {(event: Event) => string} */
    const named = (event) => /** @type {HTMLElement} */ (event.target).dataset.cell ?? "";
    root.addEventListener("click", (event) => onPick(named(event), event)); // Only assistive technology clicks here.
    root.addEventListener("focusin", (event) => {
      this.#setCursor(named(event));
      onCursor(this.#cursor);
    });
    root.addEventListener("focusout", () => onCursor(null));
    root.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") onPick(this.#cursor, event);
      else if (!this.#move(event.key)) return;
      event.preventDefault();
    });
  }

  /** Cells are reused while the board keeps its shape, so that the focus stays put.
   * @param {Record<string, string>[]} rows @param {string | null} selected */
  show(rows, selected) {
    const names = rows.map((row) => Object.keys(row));
    if (names.join("/") !== this.#rows.join("/")) this.#build(names);
    for (const [name, text] of rows.flatMap((row) => Object.entries(row))) {
      const cell = this.#cells.get(name);
      if (cell && cell.textContent !== text) cell.textContent = text;
      if (cell && cell.ariaSelected !== String(name === selected)) cell.ariaSelected = String(name === selected);
    }
  }

  /** @param {Layout} layout */
  arrange(layout) {
    this.#layout = layout;
    for (const [name, cell] of this.#cells) {
      const rect = layout.cells.get(name);
      const place = rect && [rect.x, rect.y, rect.width, rect.height, layout.width, layout.height].join();
      if (!place || place === this.#places.get(cell)) continue; // Nearly every action leaves the cells where they are.
      this.#places.set(cell, place);
      cell.style.left = `${(100 * rect.x) / layout.width}%`;
      cell.style.top = `${(100 * rect.y) / layout.height}%`;
      cell.style.width = `${(100 * rect.width) / layout.width}%`;
      cell.style.height = `${(100 * rect.height) / layout.height}%`;
    }
  }

  /** @param {string} name */
  textOf(name) {
    return this.#cells.get(name)?.textContent ?? name;
  }

  /** Where a cell is in the window. @param {string} name */
  boxOf(name) {
    return this.#cells.get(name)?.getBoundingClientRect() ?? null;
  }

  get hasFocus() {
    return this.#root.contains(document.activeElement);
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#cells.get(this.#cursor)?.focus(options);
  }

  /** @param {string[][]} names */
  #build(names) {
    const hadFocus = this.hasFocus;
    this.#rows = names;
    this.#cells.clear();
    const rows = names.map((row) => {
      const element = Object.assign(document.createElement("div"), { role: "row" });
      for (const name of row) {
        const cell = Object.assign(document.createElement("div"), { role: "gridcell", tabIndex: -1 });
        cell.dataset.cell = name;
        this.#cells.set(name, element.appendChild(cell));
      }
      return element;
    });
    this.#root.replaceChildren(...rows);
    this.#root.hidden = !rows.length;
    if (!rows.length) return;
    if (this.#layout) this.arrange(this.#layout);
    const centre = names[Math.floor(names.length / 2)];
    const fallback = this.#cursor ? names[names.length - 1][0] : centre[Math.floor(centre.length / 2)];
    this.#setCursor(this.#cells.has(this.#cursor) ? this.#cursor : fallback);
    if (hadFocus) this.focus();
  }

  /** @param {string} name */
  #setCursor(name) {
    this.#cells.get(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cursor = name;
    this.#cells.get(name)?.setAttribute("tabindex", "0");
  }

  /** @param {string} key @returns {boolean} whether the key is one that moves the cursor */
  #move(key) {
    const rowIndex = this.#rows.findIndex((row) => row.includes(this.#cursor));
    const row = this.#rows[rowIndex];
    const [down, across] = (STEPS[key] ?? [0, 0]).map((step) => (this.#layout?.flipped ? -step : step));
    let target;
    if (key === "Home" || key === "End") target = row.at(key === "Home" ? 0 : -1);
    else if (across) target = row[row.indexOf(this.#cursor) + across];
    else if (down) target = this.#nearest(this.#rows[rowIndex + down] ?? []);
    else return false;
    this.#cells.get(target ?? "")?.focus();
    return true;
  }

  /** Rows differ in length, so going up or down keeps to the place on the screen. @param {string[]} row */
  #nearest(row) {
    /** @type {(name: string) => number} */
    const across = (name) => {
      const rect = this.#layout?.cells.get(name);
      return rect ? middle(rect).x : 0;
    };
    const from = across(this.#cursor);
    return row.toSorted((a, b) => Math.abs(across(a) - from) - Math.abs(across(b) - from))[0];
  }
}
