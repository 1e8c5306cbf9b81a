// Asks for the computer's turn whenever it is due, and drops the thinking as soon as the position changes.
import { isKind } from "./session.js";

/** @import { Session } from "./session.js" */

const PAUSE_MS = 350; // An answer that comes at once looks like part of the player's own move.

/**
 * @param {Session} session
 * @param {object} screen
 * @param {() => Promise<void>} screen.atRest
 * @param {(text: string, signal: AbortSignal) => Promise<void>} screen.onOffer resolves when the offer has gone
 * @param {(text: string) => void} screen.onSaying
 * @param {(error: unknown) => void} screen.onError
 */
export const seatComputer = (session, { atRest, onOffer, onSaying, onError }) => {
  let thinking = new AbortController();
  const think = async () => {
    thinking.abort();
    thinking = new AbortController();
    const { signal } = thinking;
    const { awaitsComputer, position } = session.snapshot;
    if (!awaitsComputer || session.signal.aborted) return;
    try {
      // Under a clock the pause would be at the computer's own cost.
      const isTimed = session.clock?.running && session.clock.faces.length > 1;
      const paused = isTimed || atRest().then(() => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)));
      const { takebacks } = session.app.progress.player.guides;
      const turn = session.ask("computer_turn", { position, takebacks }, { signal });
      const [{ actions, says, offer }] = await Promise.all([turn, paused]);
      if (offer && !signal.aborted) await onOffer(offer, signal);
      if (signal.aborted) return;
      await session.report("act_for_computer", { actions, position });
      if (says) onSaying(says);
    } catch (error) {
      if (!signal.aborted && !isKind(error, "stale", "closed", "crashed")) onError(error);
    }
  };
  session.addEventListener("snapshot", think, { signal: session.signal });
  session.signal.addEventListener("abort", () => thinking.abort());
  think();
};
