// The camera's view, beside a picture of what to point it at.
import { messageOf } from "../../../engine/error.js";
import { fill, part, render } from "../../../ui/dom.js";
import { scanQr } from "./qr.js";

/** Film into `place` until the signal aborts or a code is taken. Rejects if the camera cannot be used.
 * @param {HTMLElement} place
 * @param {(text: string) => Promise<unknown>} take rejects with the reason why a code will not do
 * @param {AbortSignal} signal */
export async function scanInto(place, take, signal) {
  const view = render("invite-scanner");
  const done = new AbortController();
  let refused = "";
  place.replaceChildren(view);
  try {
    const video = /** @type {HTMLVideoElement} */ (part(view, "video"));
    for await (const text of scanQr(video, AbortSignal.any([signal, done.signal]))) {
      if (text === refused) continue;
      try {
        return void (await take(text));
      } catch (error) {
        refused = text;
        fill(view, { refusal: messageOf(error) });
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    done.abort();
    view.remove();
  }
}
