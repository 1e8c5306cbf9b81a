// Says why the page cannot start, where that is plain at once. It is a classic script, lowered to ES2015, because a
// page opened as a file may load no modules, and an old browser cannot read ours.
import { giveUp } from "./give-up.js";

const isRecent = () =>
  "CompressionStream" in window && // Safari 16.4
  CSS.supports("color", "color-mix(in srgb, red, blue)") && // Chrome 111
  "toSorted" in Array.prototype; // Firefox 115

if (location.protocol === "file:") giveUp("failure-file");
else if (!isRecent()) giveUp("failure-old");
