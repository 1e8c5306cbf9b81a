// What the inviter's screen and the guest's have in common.
import { messageOf } from "../../../engine/error.js";
import { fill, input, onClick, part, render, textElement } from "../../../ui/dom.js";
import { linkBox } from "../../../ui/link-box.js";
import { fullAddress, showScreen } from "../../../ui/navigation.js";
import { say } from "../../../ui/words.js";
import { serverNames, serverSettings } from "../../common/servers.js";
import { drawQr } from "./qr.js";

/** @import { Preferences } from "../../../storage/preferences.js" */
/** @import { About, Contact } from "../../../engine/protocol.js" */
/** @import { ConnectionState } from "../../../peer/connection.js" */
/** How the two devices learn of each other. @typedef {"scan" | "link"} Way */

/** @type {(title: string, about: About | null, content: HTMLElement) => void} */
export const showInvitePage = (title, about, content) => {
  const page = fill(render("invite-page"), { title, about: about ? [about.seat, ...about.options].join(" · ") : "" });
  page.append(content);
  if (about) page.dataset.game = about.game;
  showScreen(page, title);
};

/** Show only what belongs to one way: see `data-for` in the templates. @type {(root: HTMLElement, way: Way) => void} */
export const showWay = (root, way) => {
  root.dataset.way = way;
};

/** An invitation that is sent as a link says so, so that its reply goes back the same way. @type {(address: string) => string} */
export const sentAsLink = (address) => `${address}${address.includes("?") ? "&" : "?"}sent`;

/** @type {(address: string) => Way} */
export const wayOf = (address) => (/[?&]sent/.test(address) ? "link" : "scan");

/** Fill the parts `qr` and `link` with a code or, while there is none, with the words alone.
 * @type {(root: HTMLElement, words: string, code?: { address: string, link?: string, testId: string }) => void} */
export const showCode = (root, words, code) => {
  if (!code) {
    for (const name of ["qr", "link"]) part(root, name).replaceChildren(textElement("p", words));
    return;
  }
  const canvas = /** @type {HTMLCanvasElement} */ (render("invite-qr"));
  drawQr(canvas, fullAddress(code.address));
  part(root, "qr").replaceChildren(canvas);
  part(root, "link").replaceChildren(linkBox(words, fullAddress(code.link ?? code.address), code.testId));
};

/** A box to paste into. `take` rejects with the reason why a text will not do.
 * @type {(label: string, testId: string, take: (text: string) => Promise<unknown>) => HTMLElement} */
export const codeEntry = (label, testId, take) => {
  const form = render("invite-entry");
  const field = Object.assign(input(form, "pasted"), { ariaLabel: label, placeholder: label });
  field.dataset.testid = testId;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(form, { problem: "" });
    take(field.value).catch((error) => {
      fill(form, { problem: messageOf(error) });
      field.select();
    });
  });
  return form;
};

/** Ask before a server is contacted. It names the server, and lets the player change it.
 * @type {(preferences: Preferences, answer: (agreed: boolean) => unknown) => HTMLElement} */
export const consentStep = (preferences, answer) => {
  const step = render("invite-consent");
  const explain = () =>
    fill(step, {
      why: say(
        "To reach your friend on another network, this device asks a public server ({servers}) for its own address. The server sees that address, and nothing of the game.",
        { servers: serverNames(preferences) },
      ),
    });
  step.append(serverSettings(preferences, explain));
  onClick(step, { agree: () => answer(true), refuse: () => answer(false) });
  return Object.assign(explain(), { hidden: true });
};

/** @type {(contact: Contact, distant: boolean) => string} */
export const warningAbout = ({ candidates }, distant) =>
  distant && candidates.every(({ type }) => type === "host")
    ? say("No server answered, so this may work only on the same Wi-Fi. Check the internet connection.")
    : "";

/** Why two devices that have each other's details might not connect. @type {(distant: boolean) => string} */
export const likelyCause = (distant) =>
  distant
    ? say(
        "One of the two networks probably blocks direct connections, as mobile, office and VPN networks often do. You can carry on by link instead, or try again from another network.",
      )
    : say(
        "Check that both devices are on the same Wi-Fi, with both pages still open. If not, invite again with “Somewhere else”. Some networks hide devices from each other: allowing the camera, which lets the browser give its real address, or a phone's hotspot gets round that. On a Mac, the browser must also be switched on in System Settings, under Privacy & Security, then Local Network.",
      );

/** @type {(state: ConnectionState) => string} */
export const stateInWords = (state) =>
  ({
    waiting: say("Waiting for the reply"),
    connecting: say("Connecting…"),
    connected: say("Connected"),
    interrupted: say("Connection lost. Trying again…"),
    closed: say("Not connected"),
  })[state];

/** @type {(element: HTMLElement, state: string, words: string) => void} */
export const showConnection = (element, state, words) => {
  element.dataset.state = state;
  if (element.textContent !== words) element.textContent = words;
};
