// The banner that shows how far a restore has got.
import { part, render } from "../../ui/dom.js";
import { announce, dismiss } from "../../ui/notices.js";

/** It stays until its topic, "restoring", is dismissed. @type {() => (share: number) => void} */
export const showRestoring = () => {
  const banner = render("restoring");
  for (const topic of ["passing", "restoring"]) dismiss(topic);
  document.getElementById("notices")?.append(banner);
  announce(part(banner, "text").textContent ?? "");
  return (share) => void Object.assign(part(banner, "progress"), { value: share });
};
