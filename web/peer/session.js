// A game with a friend on another device. Each step of the engine is saved, then sent, then shown, in that order.

import { isKind, Session } from "../session/session.js";
import { Conflict } from "../storage/games.js";
import { stayAwake } from "./connection/awake.js";

/** @import { App, Save, SavedGame, Snapshot } from "../app.js" */
/** @import { Connection } from "./connection/connection.js" */
/** @typedef {{ game: string, title: string, seat: string, options: { label: string, value: string }[] }} About */
/**
 * @typedef {object} Panel all that is not on the board
 * @property {string} friend
 * @property {boolean} begun
 * @property {boolean} over
 * @property {boolean} yourTurn
 * @property {{ terms: string, name: string, host: boolean, resumes: boolean }} invitation
 * @property {About} about
 * @property {string | null} asked the friend's offer
 * @property {number | null} askedNumber
 * @property {string | null} offered this player's
 * @property {string | null} notice
 * @property {string | null} refusal
 * @property {boolean} flooded
 * @property {{ result: string, text: string } | null} verdict
 * @property {{ mine: boolean, stamp: number, text: string }[]} chat
 */
/** @typedef {{ table: string, id: string, save: Save[], send: string | null, panel: Panel, snapshot: Snapshot | null, left: number }} Step */

const STEP_MS = 1000;
const MOST_WAITING = 250; // More than the engine's own limit on a burst, so that it is the one to name a flood.
const MOST_CHARACTERS = 20_000; // Likewise past its limit on size.

/** More events: `panel` (it or the link's state has changed). */
export class PeerSession extends Session {
  /** @type {Connection | null} */ link = null;
  #visit;
  #screen = new AbortController();
  #linking = new AbortController();
  #waiting = 0;
  #left = 0;
  #unsaved = false;

  /**
   * Set a table with one of the engine's commands for that.
   * @param {App} app @param {string} command @param {{ saved?: SavedGame, [name: string]: unknown }} args
   * @param {AbortSignal} signal closes the table and the link
   */
  static async start(app, command, args, signal) {
    const step = await app.engine.call(command, { ...args, now: Date.now() });
    const session = Object.assign(new PeerSession(app, step, signal), { saved: args.saved ?? null });
    signal.throwIfAborted();
    return session;
  }

  /** @param {App} app @param {Step & { snapshot: Snapshot }} step @param {AbortSignal} signal */
  constructor(app, step, signal) {
    super(app, step.snapshot, signal);
    this.id = step.id;
    this.panel = step.panel;
    this.#visit = signal;
    signal.addEventListener("abort", () => this.link?.close());
    addEventListener("pagehide", () => this.link?.close(), { signal }); // So that the friend learns of it at once.
  }

  /** Aborted when the player leaves. `signal` is that of the present screen, which the next game replaces. */
  get visit() {
    return this.#visit;
  }

  leaveScreen() {
    this.#screen.abort();
    this.#screen = new AbortController();
    this.signal = AbortSignal.any([this.#visit, this.#screen.signal]);
  }

  /** Talk over this link from now on. @param {Connection} link @returns {AbortSignal} aborted when another replaces it */
  use(link) {
    this.link?.close();
    this.#linking.abort();
    this.#linking = new AbortController();
    const signal = AbortSignal.any([this.#visit, this.#linking.signal]);
    this.link = link;
    const timer = setInterval(() => link.state === "connected" && !this.#waiting && this.#pass("peer_step"), STEP_MS);
    const open = new AbortController();
    open.signal.addEventListener("abort", () => clearInterval(timer));
    signal.addEventListener("abort", () => open.abort());
    stayAwake(open.signal);
    /** @param {Event} event */
    const receive = (event) => {
      const text = /** @type {MessageEvent} */ (event).data.slice(0, MOST_CHARACTERS);
      // The rate is judged by when messages came, not by when there was time for them.
      if (this.#waiting < MOST_WAITING) this.#pass("peer_receive", { text, arrived: Date.now() });
    };
    const follow = () => {
      if (link.state === "closed") open.abort();
      this.#pass("peer_link", { up: link.state === "connected" });
      this.tell("panel");
    };
    link.addEventListener("message", receive, { signal });
    link.addEventListener("state", follow, { signal });
    if (signal.aborted) {
      link.close();
      open.abort();
    }
    this.tell("panel");
    return signal;
  }

  /** Run one of the engine's `peer_` commands. @param {string} command @param {object} [args] */
  run(command, args = {}) {
    return this.enqueue(() => this.#step(command, args));
  }

  /** @override @param {string} command @param {object} args */
  async send(command, args) {
    try {
      await this.#step("peer_step", {}, await this.#call(command, args));
    } catch (error) {
      if (!isKind(error, "stale")) throw error;
    }
  }

  /** @override */
  async tick() {
    await this.run("peer_step");
    return this.#left;
  }

  /** The friend has to agree, so there is no table to go to yet. @override */
  async rematch() {
    await this.run("peer_offer_game");
    return null;
  }

  /** @override */
  reload({ onlyIfNewer = false } = {}) {
    return this.enqueue(() => this.#reopen(onlyIfNewer)).catch((error) => this.tell("notice", error.message));
  }

  /** @override */
  get isUnsaved() {
    return this.#unsaved;
  }

  /** Pass on what no player asked for. The protocol repeats itself, so a call lost to a restart costs nothing.
   * @param {string} command @param {object} [args] */
  #pass(command, args = {}) {
    this.#waiting++;
    this.run(command, args)
      .catch((error) => this.#visit.aborted || isKind(error, "crashed", "closed") || this.tell("notice", error.message))
      .finally(() => this.#waiting--);
  }

  /** @param {string} command @param {object} args */
  #call(command, args) {
    return this.app.engine.call(command, { table: this.snapshot.table, now: Date.now(), ...args });
  }

  /** @param {string} command @param {object} args @param {Snapshot} [own] the player's change, not yet shown */
  async #step(command, args, own) {
    /** @type {Step} */
    const step = await this.#call(command, args);
    try {
      for (const save of step.save) await this.#store(save);
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      await this.#reopen(false);
      if (own) this.tell("notice", "This game had moved on in another tab, so that was not played.");
      return;
    }
    if (step.send) this.link?.send(step.send);
    await this.#show({ ...step, snapshot: step.snapshot ?? own ?? null }, !own);
  }

  /** @param {Step} step @param {boolean} fromOthers */
  async #show({ id, panel, snapshot, left }, fromOthers) {
    const changed = JSON.stringify(panel) !== JSON.stringify(this.panel);
    if (id !== this.id) this.leaveScreen(); // It could not draw another game.
    if (panel.flooded && !this.panel.flooded) this.link?.close();
    this.id = id;
    this.panel = panel;
    this.#left = left;
    if (snapshot)
      await this.accept(snapshot, { fromOthers: fromOthers && snapshot.position !== this.snapshot.position });
    if (changed) this.tell("panel");
  }

  /** @param {Save} save */
  async #store(save) {
    const { game, failure } = await this.app.games.save(save, save.id === this.saved?.id ? this.saved.revision : 0);
    this.saved = game;
    if (Boolean(failure) !== this.#unsaved) this.tell(failure ? "unsaved" : "saved", failure);
    this.#unsaved = Boolean(failure);
  }

  /** Until something is saved nothing has been sent, so new secrets will do. @param {boolean} onlyIfNewer */
  async #reopen(onlyIfNewer) {
    const saved = (await this.app.games.get(this.id)) ?? this.saved;
    if (this.#visit.aborted || (onlyIfNewer && saved?.revision === this.saved?.revision)) return;
    const { invitation } = this.panel;
    const now = Date.now();
    const step = saved
      ? await this.app.engine.call("peer_open", { saved, now, covered: Boolean(this.snapshot.cover) })
      : await this.app.engine.call("peer_join", { ...invitation, host: !invitation.host, now });
    await this.closeTable();
    this.saved = saved;
    await this.#show(step, true);
    if (this.link?.state === "connected") await this.#step("peer_link", { up: true });
  }
}
