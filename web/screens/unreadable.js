// Telling the player that stored progress or settings could not be read.
import { download } from "../ui/download.js";
import { notify } from "../ui/notices.js";
import { say } from "../ui/words.js";

/** @type {(message: string, text: string) => void} */
const offerCopy = (message, text) =>
  notify(message, {
    topic: "unreadable",
    button: { label: say("Save the damaged copy"), onClick: () => download("breakroom-damaged.txt", text) },
  });

/** @type {(app: import("../app.js").App) => void} */
export const warnOfUnreadable = ({ preferences, progress }) => {
  if (preferences.damaged) {
    offerCopy(say("The settings on this device are damaged. Restore a backup to get them back."), preferences.damaged);
  }
  progress.addEventListener("unreadable", (event) => {
    const { cause, text } = /** @type {CustomEvent} */ (event).detail;
    if (cause === "damaged") {
      offerCopy(say("Your results on this device are damaged. Restore a backup to get them back."), text);
    } else {
      const advice = say("Your results were saved by a newer Breakroom. Update this one, or new results are not kept.");
      notify(advice, { topic: "unreadable" });
    }
  });
};
