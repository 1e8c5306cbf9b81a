// A reply link opens in a new tab, but the connection waits in the tab that made the invitation.

/** @typedef {{ accepted: boolean, text: string }} Receipt */

const WAIT_MS = 4000; // A phone may have to wake the other tab first.
const openChannel = () => new BroadcastChannel(`breakroom replies ${location.pathname}`);

/**
 * Take replies from other tabs, and from this tab's address bar, until the signal aborts.
 * @param {string} invitation its address. Opening that here by mistake must not end it either.
 * @param {(code: string, here: boolean) => Promise<Receipt | null>} take gives null for a reply to another tab
 * @param {AbortSignal} signal
 */
export function listenForReplies(invitation, take, signal) {
  if (signal.aborted) return;
  const isForThisPage = () => location.hash.startsWith("#/reply/") || location.hash.startsWith(invitation);
  const channel = openChannel();
  channel.onmessage = async ({ data }) => {
    const receipt = typeof data.reply === "string" && (await take(data.reply, false));
    if (receipt && !signal.aborted) channel.postMessage({ answers: data.reply, receipt });
  };
  signal.addEventListener("abort", () => channel.close());
  // Leaving this screen would close the very connection that the reply is for.
  /** @param {HashChangeEvent} event */
  const takeHere = ({ newURL, oldURL }) => {
    if (!isForThisPage()) return;
    history.replaceState(null, "", oldURL);
    take(newURL, true);
  };
  addEventListener("leaving", (event) => isForThisPage() && event.preventDefault(), { signal });
  addEventListener("hashchange", takeHere, { signal });
}

/** Pass a reply to the tab that waits for it. @param {string} code @returns {Promise<Receipt | null>} null if none does */
export async function handOver(code) {
  const channel = openChannel();
  const receipt = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data.answers === code && resolve(data.receipt);
    channel.postMessage({ reply: code });
    setTimeout(resolve, WAIT_MS, null);
  });
  channel.close();
  return receipt;
}
