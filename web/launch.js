// Starts Python and then the screens, and says so if either cannot be loaded.
import { giveUp } from "./give-up.js";

if (document.documentElement.dataset.engine !== "failed") {
  import("./startup.js")
    .then(async ({ startUp }) => {
      const startup = startUp();
      await startup.language; // A screen's module may make words as it loads.
      await (await import("./main.js")).main(startup);
    })
    .catch((error) => {
      console.error(error);
      giveUp("failure-page");
    });
}
