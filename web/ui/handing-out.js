// Giving the player a file or a link.
import { fill, input, onClick, part, render } from "./dom.js";

/** @type {(fileName: string, content: string | Blob) => void} */
export const download = (fileName, content) => {
  const file = content instanceof Blob ? content : new Blob([content], { type: "text/plain;charset=utf-8" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

/**
 * A read-only link with Copy and, where the device has it, Share. After either it fires `handed`
 * (detail: the `link`, and whether it was `shared`).
 * @param {string} label @param {string} link @param {string} testId
 * @param {() => Promise<unknown> | null} [pending] a change that is on its way into the link, and must be waited for
 */
export const linkBox = (label, link, testId, pending = () => null) => {
  const element = render("link-box");
  const field = Object.assign(input(element, "link"), { value: link, ariaLabel: label });
  /** @type {(link: string, shared?: boolean) => unknown} */
  const handed = (link, shared = false) =>
    element.dispatchEvent(new CustomEvent("handed", { bubbles: true, detail: { link, shared } }));
  field.dataset.testid = testId;
  field.addEventListener("focus", () => field.select());
  field.addEventListener("copy", () => handed(field.value));
  part(element, "share").hidden = !navigator.share;
  part(element, "share").classList.toggle("primary", Boolean(navigator.share));
  part(element, "copy").classList.toggle("primary", !navigator.share);
  // Safari lets a page copy or share only straight after a tap, so nothing is awaited without need.
  onClick(element, {
    async copy() {
      if (pending()) await pending();
      try {
        await navigator.clipboard.writeText(field.value);
        fill(element, { done: "Copied." });
        handed(field.value);
      } catch {
        field.focus();
        fill(element, { done: "This browser does not let the page copy. The link is selected: copy it yourself." });
      }
    },
    async share() {
      if (pending()) await pending();
      const url = field.value;
      await navigator.share({ url }).then(
        () => handed(url, true),
        () => {},
      ); // Closing the share sheet rejects.
    },
  });
  return element;
};
