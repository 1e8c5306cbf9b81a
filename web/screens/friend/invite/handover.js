// A friend's link opens in a new tab, but the connection waits in the tab that made the invitation.

/** @import { Panel } from "../../../engine/protocol.js" */
/** @typedef {{ accepted: boolean, text: string }} Receipt */

const WAIT_MS = 4000; // A phone may have to wake the other tab first.
const openChannel = () => new BroadcastChannel(`breakroom replies ${location.pathname}`);

/** A tab holds this lock while it invites from one side of a game. @type {(panel: Panel) => string} */
const lockOf = ({ terms, host }) => `breakroom invitation ${location.pathname} ${terms} ${host}`;

/**
 * Take links from other tabs, and from this tab's address bar, until the signal aborts.
 * @param {object} listener
 * @param {Panel} listener.panel
 * @param {(address: string) => boolean} listener.isForHere
 * @param {(text: string) => unknown} listener.takeHere
 * @param {(text: string) => Promise<Receipt | null>} listener.takeFromTab gives null for a link to another tab
 * @param {AbortSignal} signal
 */
export function listenForLinks({ panel, isForHere, takeHere, takeFromTab }, signal) {
  if (signal.aborted) return;
  const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
  navigator.locks?.request(lockOf(panel), { mode: "shared" }, () => ended).catch(() => {}); // Storage may be blocked.
  const channel = openChannel();
  channel.onmessage = async ({ data }) => {
    const isMine = typeof data.link === "string" && (data.to ?? lockOf(panel)) === lockOf(panel);
    const receipt = isMine && (await takeFromTab(data.link));
    if (receipt && !signal.aborted) channel.postMessage({ answers: data.link, receipt });
  };
  ended.then(() => channel.close());
  // Leaving this screen would close the very connection that the link is for.
  const before = location.hash;
  /** @param {HashChangeEvent} event */
  const intercept = ({ oldURL }) => {
    const address = location.hash;
    if (!isForHere(address)) return;
    history.replaceState(null, "", oldURL || before);
    takeHere(address);
  };
  addEventListener("leaving", (event) => isForHere(location.hash) && event.preventDefault(), { signal });
  addEventListener("hashchange", intercept, { signal });
}

/** Pass a link to the tab that waits for it.
 * @param {string} link @param {string} [to] that tab's lock @returns {Promise<Receipt | null>} null if none does */
export async function handOver(link, to) {
  const channel = openChannel();
  const receipt = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data.answers === link && resolve(data.receipt);
    channel.postMessage({ link, to });
    setTimeout(resolve, WAIT_MS, null);
  });
  channel.close();
  return receipt;
}

/** Tell whether another tab has invited the friend to this game, with an invitation that stands in place of theirs.
 * @param {string} invitation @param {Panel} panel */
export async function isOutranked(invitation, panel) {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const isInviting = locks?.held?.some(({ name }) => name === lockOf(panel));
  return Boolean(isInviting && (await handOver(invitation, lockOf(panel)))?.accepted);
}
