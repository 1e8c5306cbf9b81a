// What the page uses and the oldest supported browsers lack. A bundler lowers syntax, but it adds no features.
import "@lwc/aria-reflection"; // `element.role`, `element.ariaLabel` and the like, before Firefox 119.
import { AbortSignal as Ponyfill } from "abortcontroller-polyfill/src/abortsignal-ponyfill.js";

AbortSignal.any ??= Ponyfill.any; // Before Safari 17.4, Chrome 116 and Firefox 124.
