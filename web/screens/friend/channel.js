// Carries a session's messages to and from a friend's device, over whichever connection is current.

import { stayAwake } from "../../peer/awake.js";
import { isKind } from "../../session/session.js";

/** @import { Panel, Update } from "../../engine/protocol.js" */
/** @import { Change, TableArgs } from "../../session/commands.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Connection } from "../../peer/connection.js" */

const TICK_MS = 1000;
const MOST_WAITING = 250; // More than the engine's own limit on a burst, so that it is the one to name a flood.
const MOST_CHARACTERS = 20_000; // Likewise past its limit on size.

/** Set a table again that was never saved. Nothing of it has been sent, so new secrets will do.
 * @type {(session: Session) => Promise<Update>} */
export const reopenUnsaved = async ({ app, panel }) => {
  const { terms, host, name } = /** @type {Panel} */ (panel);
  return app.engine.call("peer_afresh", { terms, host, name, player: (await app.progress.identity()).id });
};

/** Event: `change` (the panel or the state of the connection has changed); `bylink` (the player has chosen links). */
export class Channel extends EventTarget {
  /** @type {Connection | null} */ connection = null;
  #current = new AbortController();
  #waiting = 0;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.session = session;
    const signal = session.visit;
    let flooded = false;
    session.addEventListener("send", (event) => this.connection?.send(/** @type {CustomEvent} */ (event).detail));
    session.addEventListener("reopened", () => this.state === "connected" && this.#reportState());
    session.addEventListener("panel", () => {
      if (this.panel.flooded && !flooded) this.connection?.close();
      flooded = this.panel.flooded;
      this.#changed();
    });
    signal.addEventListener("abort", () => this.connection?.close());
    addEventListener("pagehide", () => this.connection?.close(), { signal }); // So that the friend learns of it at once.
  }

  get panel() {
    return /** @type {Panel} */ (this.session.panel);
  }

  get state() {
    return this.connection?.state ?? "closed";
  }

  /** Talk over this connection from now on.
   * @param {Connection} connection @returns {AbortSignal} aborted when another replaces it */
  use(connection) {
    this.connection?.close();
    this.#current.abort();
    this.#current = new AbortController();
    const signal = AbortSignal.any([this.session.visit, this.#current.signal]);
    this.connection = connection;
    const timer = setInterval(() => this.state === "connected" && !this.#waiting && this.#report("tick", {}), TICK_MS);
    const open = new AbortController();
    open.signal.addEventListener("abort", () => clearInterval(timer));
    signal.addEventListener("abort", () => open.abort());
    stayAwake(open.signal);
    /** @param {Event} event */
    const receive = (event) => {
      const text = /** @type {MessageEvent} */ (event).data.slice(0, MOST_CHARACTERS);
      // The rate is judged by when messages came, not by when there was time for them.
      if (this.#waiting < MOST_WAITING) this.#report("peer_receive", { text, arrived: this.session.now() });
    };
    const follow = () => {
      if (connection.state === "closed") open.abort();
      this.#reportState();
      this.#changed();
    };
    connection.addEventListener("message", receive, { signal });
    connection.addEventListener("state", follow, { signal });
    if (signal.aborted) {
      connection.close();
      open.abort();
    }
    this.#changed();
    return signal;
  }

  /** Give up on the connection. It is closed first, so that no message of it can arrive after a later link. */
  async carryOnByLink() {
    this.connection?.close();
    await this.session.change("peer_carry_on_by_link", {});
    this.dispatchEvent(new Event("bylink"));
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  #reportState() {
    this.#report("peer_connected", { connected: this.state === "connected" });
  }

  /** The protocol repeats itself, so a call that is lost to a restart of the engine costs nothing.
   * @template {Change} C @param {C} command @param {TableArgs<C>} args */
  #report(command, args) {
    const { session } = this;
    this.#waiting++;
    session
      .report(command, args)
      .catch(
        (error) => session.visit.aborted || isKind(error, "crashed", "closed") || session.tell("notice", error.message),
      )
      .finally(() => this.#waiting--);
  }
}
