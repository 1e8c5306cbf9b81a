// The warning that the other side could win next turn. It has a line of its own, and shows while the threat stands.
import { fill } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";

/** @type {import("./parts.js").Part} */
export const showWarnings = (screen) => {
  const { session, root } = screen;
  const { preferences } = session.app;
  let known = { position: "", warning: "" };
  const update = async () => {
    const { position, legal } = session.snapshot;
    const wanted = screen.isLive && legal.length > 0 && preferences.setting("warnings") === "on";
    fill(root, { warning: wanted && known.position === position ? known.warning : "" });
    if (!wanted || known.position === position) return;
    const warning = (await session.ask("threat", { position }, { signal: screen.showing })) ?? "";
    if (warning && warning !== known.warning) announce(warning);
    if (warning) session.tell("help", "warning");
    known = { position, warning };
    await update();
  };
  screen.onDisplay(() => screen.attempt(update));
  preferences.addEventListener("change", () => screen.attempt(update), { signal: session.signal });
};
