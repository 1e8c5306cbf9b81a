// The box for typing a move.
import { input, part } from "../../ui/dom.js";

export class MoveEntry {
  #hasCautions = false;
  #root;
  #field;

  /** @param {HTMLElement} root @param {import("./screen.js").GameScreen} screen */
  constructor(root, screen) {
    this.#root = root;
    this.#field = input(root, "typed");
    // The warning comes while the move is being typed, so Enter need not ask again.
    this.#field.addEventListener("input", () => this.#hasCautions && screen.attempt(() => this.#warn(screen)));
    part(root, "entry").addEventListener("submit", async (event) => {
      event.preventDefault();
      const typed = this.#field.value;
      if (!typed.trim()) return;
      this.clear();
      if ((await screen.play([typed])) || this.#field.value || screen.session.snapshot.cover) return;
      this.#field.value = typed; // A refused move comes back to be corrected, or typed over.
      this.#field.setSelectionRange(0, typed.length);
    });
  }

  /** @param {import("./screen.js").GameScreen} screen */
  async #warn(screen) {
    const typed = this.#field.value;
    const caution = await screen.session.ask("caution", { typed }, { signal: screen.showing });
    if (caution && typed === this.#field.value) screen.remark(caution, "refusal");
  }

  get hasFocus() {
    return document.activeElement === this.#field;
  }

  /** @param {string[]} legal @param {Record<string, string>} cautions */
  show(legal, cautions) {
    this.#hasCautions = Object.keys(cautions).length > 0;
    const list = /** @type {HTMLDataListElement} */ (part(this.#root, "legal"));
    const options = [...list.options]; // Reused, since making a hundred would take a whole frame.
    for (const spare of options.slice(legal.length)) spare.remove();
    for (const [index, value] of legal.entries()) {
      const option = options[index] ?? list.appendChild(new Option());
      if (option.value !== value) option.value = value;
      const caution = cautions[value] ?? "";
      if (option.textContent !== caution) option.textContent = caution;
    }
  }

  clear() {
    this.#field.value = "";
  }

  /** The box is out of sight until it is asked for. */
  open() {
    this.#root.classList.add("typing");
    this.#field.focus();
  }
}
