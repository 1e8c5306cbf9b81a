// Markup lives in templates. These copy one, and find the parts of it that are marked `data-part`.

/** @type {(id: string) => HTMLElement} */
export const render = (id) => {
  const template = /** @type {HTMLTemplateElement | null} */ (document.getElementById(id));
  if (!template?.content.firstElementChild) throw new Error(`There is no template ${id}.`);
  return /** @type {HTMLElement} */ (document.importNode(template.content.firstElementChild, true));
};

/** @type {(root: Element, name: string) => HTMLElement} */
export const part = (root, name) => {
  const found = root.querySelector(`[data-part="${name}"]`);
  if (!found) throw new Error(`There is no part ${name}.`);
  return /** @type {HTMLElement} */ (found);
};

/** @type {(root: Element, name: string) => HTMLInputElement} */
export const input = (root, name) => /** @type {HTMLInputElement} */ (part(root, name));

/** Write text into parts. It stays text, whoever wrote it.
 * @type {<T extends Element>(root: T, texts: Record<string, string>) => T} */
export const fill = (root, texts) => {
  for (const [name, text] of Object.entries(texts)) {
    const element = part(root, name);
    if (element.textContent !== text) element.textContent = text;
  }
  return root;
};

/** A control whose last press is still being carried out takes no other.
 * @type {(element: HTMLElement, handler: (event: MouseEvent) => unknown) => void} */
const listen = (element, handler) => {
  let freeSince = 0;
  element.addEventListener("click", async (event) => {
    if (event.timeStamp < freeSince) return;
    const result = handler(event);
    if (!(result instanceof Promise)) return;
    freeSince = Infinity;
    await result.finally(() => (freeSince = performance.now()));
  });
};

/** @type {(root: Element, handlers: Record<string, (event: MouseEvent) => unknown>) => void} */
export const onClick = (root, handlers) => {
  for (const [name, handler] of Object.entries(handlers)) listen(part(root, name), handler);
};

/** @type {(label: string, handler: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (label, handler, className = "") => {
  const element = Object.assign(document.createElement("button"), { type: "button", textContent: label, className });
  listen(element, () => handler());
  return element;
};

/** @type {(tag: string, text: string) => HTMLElement} */
export const textElement = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
