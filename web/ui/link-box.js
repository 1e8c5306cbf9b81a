// Giving the player a link.
import { fill, input, onClick, part, render } from "./dom.js";
import { say } from "./words.js";

/** On Windows, `navigator.share` resolves even if the person closes the share sheet. */
const isSharingReported = () => !navigator.userAgent.includes("Windows");

/** Safari writes to the clipboard only during the tap itself, but takes a promise of the text.
 * @type {(text: () => string, pending: Promise<unknown> | null) => Promise<void>} */
const copy = async (text, pending) => {
  if (pending && "ClipboardItem" in window) {
    const blob = pending.then(() => new Blob([text()], { type: "text/plain" }));
    return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  }
  if (pending) await pending;
  return navigator.clipboard.writeText(text());
};

/**
 * A read-only link with Copy and, where the device has it, Share. After either it fires `handed`
 * (detail: the `link`, and whether it was `shared`).
 * @param {string} label @param {string} link @param {string} testId
 * @param {object} [options]
 * @param {() => Promise<unknown> | null} [options.pending] a change that is on its way into the link, and must be waited for
 * @param {() => string} [options.sentence] goes out in front of the link
 */
export const linkBox = (label, link, testId, { pending = () => null, sentence = () => "" } = {}) => {
  const element = render("link-box");
  const field = Object.assign(input(element, "link"), { value: link, ariaLabel: label });
  let lastShared = "";
  /** @param {string} done @param {{ asks?: boolean }} [options] */
  const report = (done, { asks = false } = {}) => {
    part(element, "sent").hidden = !asks;
    fill(element, { done });
  };
  /** @type {(link: string, shared?: boolean) => unknown} */
  const handed = (link, shared = false) =>
    element.dispatchEvent(new CustomEvent("handed", { bubbles: true, detail: { link, shared } }));
  field.dataset.testid = testId;
  field.addEventListener("focus", () => field.select());
  field.addEventListener("copy", () => handed(field.value));
  part(element, "share").hidden = !navigator.share;
  part(element, "share").classList.toggle("primary", Boolean(navigator.share));
  part(element, "copy").classList.toggle("primary", !navigator.share);
  onClick(element, {
    async copy() {
      try {
        await copy(() => `${sentence()}\n${field.value}`.trim(), pending());
        report(say("Copied."));
        handed(field.value);
      } catch {
        field.focus();
        report(say("This browser does not let the page copy. The link is selected: copy it yourself."));
      }
    },
    async share() {
      if (pending()) await pending(); // Safari may refuse after a wait, so there is none without need.
      lastShared = field.value;
      try {
        await navigator.share({ url: lastShared, ...(sentence() && { text: sentence() }) });
      } catch (error) {
        const wasClosed = error instanceof DOMException && error.name === "AbortError";
        return report(wasClosed ? "" : say("The link was not shared. Press Share again, or copy it."));
      }
      if (isSharingReported()) handed(lastShared, true);
      else report(say("Did you send the link?"), { asks: true });
    },
    sent() {
      report("");
      part(element, "share").focus();
      handed(lastShared, true);
    },
  });
  return element;
};

/** Open the device's share sheet, if it has one, as a press of the box's Share would. @type {(box: HTMLElement) => void} */
export const shareNow = (box) => {
  if (!part(box, "share").hidden) part(box, "share").dispatchEvent(new MouseEvent("click"));
};
