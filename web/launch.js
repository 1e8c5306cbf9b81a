// Loads the start of Python and the screens side by side, and says so if either cannot be loaded.
import { giveUp } from "./give-up.js";

if (document.documentElement.dataset.engine !== "failed") {
  Promise.all([import("./startup.js").then(({ startUp }) => startUp()), import("./main.js")])
    .then(([startup, { main }]) => main(startup))
    .catch((error) => {
      console.error(error);
      giveUp("failure-page");
    });
}
