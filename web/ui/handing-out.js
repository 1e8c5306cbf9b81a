// Giving the player a file or a link.
import { fill, input, onClick, part, render } from "./dom.js";

/** @type {(fileName: string, text: string) => void} */
export const download = (fileName, text) => {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

/** A read-only link with Copy and, where the device has it, Share.
 * @type {(label: string, link: string, testId: string) => HTMLElement} */
export const linkBox = (label, link, testId) => {
  const element = render("link-box");
  const field = Object.assign(input(element, "link"), { value: link, ariaLabel: label });
  field.dataset.testid = testId;
  field.addEventListener("focus", () => field.select());
  part(element, "share").hidden = !navigator.share;
  onClick(element, {
    async copy() {
      try {
        await navigator.clipboard.writeText(link);
        fill(element, { done: "Copied." });
      } catch {
        field.focus();
        fill(element, { done: "This browser does not let the page copy. The link is selected: copy it yourself." });
      }
    },
    share: () => navigator.share({ url: link }).catch(() => {}), // Closing the share sheet rejects.
  });
  return element;
};
