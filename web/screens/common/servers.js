// The servers that live play between two networks may use, and the form that sets them.
import { fill, input, part, render } from "../../ui/dom.js";
import { listed, say } from "../../ui/words.js";

/** @import { Preferences } from "../../storage/preferences.js" */

const DEFAULTS = { stun: "stun:stun.cloudflare.com:3478", turn: "", turnUser: "", turnPassword: "" };

/** @type {(preferences: Preferences) => typeof DEFAULTS} */
const serversOf = (preferences) => ({ ...DEFAULTS, ...preferences.fields() });

/** @type {(preferences: Preferences) => RTCIceServer[]} */
export const iceServers = (preferences) => {
  const { stun, turn, turnUser, turnPassword } = serversOf(preferences);
  return [{ urls: stun }, { urls: turn, username: turnUser, credential: turnPassword }].filter(({ urls }) => urls);
};

/** @type {(preferences: Preferences) => string} */
export const serverNames = (preferences) =>
  listed(iceServers(preferences).map(({ urls }) => String(urls).replace(/^\w+:|(:\d+)?(\?.*)?$/g, ""))) ||
  say("none is set");

/** @type {(preferences: Preferences, onSaved?: () => unknown) => HTMLElement} */
export const serverSettings = (preferences, onSaved) => {
  const element = render("invite-servers");
  const names = /** @type {(keyof typeof DEFAULTS)[]} */ (Object.keys(DEFAULTS));
  for (const name of names) input(element, name).value = serversOf(preferences)[name];
  part(element, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    preferences.setFields(Object.fromEntries(names.map((name) => [name, input(element, name).value.trim()])));
    fill(element, { done: say("Saved on this device.") });
    onSaved?.();
  });
  return element;
};
