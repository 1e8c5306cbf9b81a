// What the inviter's screen and the guest's have in common.
import { messageOf } from "../../engine/error.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, input, onClick, part, render } from "../../ui/dom.js";
import { linkBox } from "../../ui/handing-out.js";
import { fullAddress, showScreen } from "../../ui/navigation.js";
import { drawQr, scanQr } from "./qr.js";

/** @import { App } from "../../app.js" */
/** @import { Contact } from "../connection/sdp.js" */
/** @import { About } from "../../engine/protocol.js" */

const SERVER_DEFAULTS = { stun: "stun:stun.cloudflare.com:3478", turn: "", turnUser: "", turnPassword: "" };

/** @type {(title: string, about: About | null, content: HTMLElement) => void} */
export const showInvitePage = (title, about, content) => {
  const options = about?.options.map(({ label, value }) => `${label}: ${value}`) ?? [];
  const page = fill(render("invite-page"), { title, about: about ? [about.seat, ...options].join(" · ") : "" });
  page.append(content);
  showScreen(page, title);
};

/** @type {(label: string, address: string, testId: string) => HTMLElement} */
export const linkAndQr = (label, address, testId) => {
  const element = render("invite-code");
  part(element, "link").append(linkBox(label, fullAddress(address), testId));
  drawQr(/** @type {HTMLCanvasElement} */ (part(element, "qr")), fullAddress(address));
  return element;
};

/** @type {(take: (text: string) => Promise<unknown>) => Promise<void>} */
const openScanner = async (take) => {
  const view = render("invite-scanner");
  const dialog = openDialog("Scan a QR code", view);
  const closing = new AbortController();
  dialog.addEventListener("close", () => closing.abort());
  /** @param {unknown} error */
  const advise = (error) => fill(view, { advice: messageOf(error) });
  try {
    for await (const text of scanQr(/** @type {HTMLVideoElement} */ (part(view, "video")), closing.signal)) {
      await take(text).then(() => dialog.close(), advise);
    }
  } catch (error) {
    part(view, "video").hidden = true;
    advise(error);
  }
};

/** A box to paste into and a button to scan with. `take` rejects with the reason why a text will not do.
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
  onClick(form, { scan: () => openScanner(take) });
  return form;
};

/** @type {(app: App) => typeof SERVER_DEFAULTS} */
const serversOf = ({ preferences }) => ({ ...SERVER_DEFAULTS, ...preferences.book("sheet") });

/** @type {(app: App) => RTCIceServer[]} */
export const iceServers = (app) => {
  const { stun, turn, turnUser, turnPassword } = serversOf(app);
  return [{ urls: stun }, { urls: turn, username: turnUser, credential: turnPassword }].filter(({ urls }) => urls);
};

/** @type {(app: App) => string} */
export const serverNames = (app) =>
  iceServers(app)
    .map(({ urls }) => String(urls).replace(/^\w+:|(:\d+)?(\?.*)?$/g, ""))
    .join(" and ") || "none is set";

/** @type {(app: App, onSaved: () => unknown) => HTMLElement} */
export const serverSettings = (app, onSaved) => {
  const element = render("invite-servers");
  const names = /** @type {(keyof typeof SERVER_DEFAULTS)[]} */ (Object.keys(SERVER_DEFAULTS));
  for (const name of names) input(element, name).value = serversOf(app)[name];
  part(element, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    app.preferences.note("sheet", Object.fromEntries(names.map((name) => [name, input(element, name).value.trim()])));
    fill(element, { done: "Saved on this device." });
    onSaved();
  });
  return element;
};

/** @type {(contact: Contact, distant: boolean) => string} */
export const warningAbout = ({ candidates }, distant) =>
  distant && candidates.every(({ type }) => type === "host")
    ? "No server answered, so this may work only on the same Wi-Fi. Check the internet connection and the servers."
    : "";

/** Why two devices that have each other's details might not connect. @type {(distant: boolean) => string} */
export const likelyCause = (distant) =>
  distant
    ? "One of the two networks probably blocks direct connections, as mobile, office and VPN networks often do. " +
      "Try a phone's hotspot for both devices, or add a TURN server and carry a new reply within two minutes."
    : "Check that both devices are on the same Wi-Fi, with both pages still open. If not, invite again with " +
      "“Different networks”. Some networks hide devices from each other: allowing the camera, which lets the browser " +
      "give its real address, or a phone's hotspot gets round that. On a Mac, the browser must also be switched on " +
      "in System Settings, under Privacy & Security, then Local Network.";

/** @type {(element: HTMLElement, state: string, words: string) => void} */
export const showConnection = (element, state, words) => {
  element.dataset.state = state;
  if (element.textContent !== words) element.textContent = words;
};
