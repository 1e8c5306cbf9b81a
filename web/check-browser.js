// Says why the page cannot start, where that is plain at once. It is a classic script, lowered to ES2015, because a
// page opened as a file may load no modules, and an old browser cannot read ours.
import { giveUp } from "./give-up.js";

/** Pyodide refuses any other kind of worker. Only a browser that has them reads the `type` option. */
function hasModuleWorkers() {
  let asked = false;
  try {
    new Worker("", {
      /** @returns {never} */
      get type() {
        asked = true;
        throw new Error("No worker is wanted.");
      },
    });
  } catch {
    // Thrown above, so that no worker starts.
  }
  return asked;
}

const isRecent = () =>
  "CompressionStream" in window && // Safari 16.4
  CSS.supports("color", "color-mix(in srgb, red, blue)") && // Chrome 111
  hasModuleWorkers(); // Firefox 114

if (location.protocol === "file:") giveUp("failure-file");
else if (!isRecent()) giveUp("failure-old");
