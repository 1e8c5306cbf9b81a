// A classic script, because a page opened as a file may load no modules, and must still be able to say so.
{
  /** @param {string} template */
  const giveUp = (template) => {
    const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(template));
    document.getElementById("screen")?.replaceChildren(content.cloneNode(true));
    document.documentElement.dataset.engine = "failed";
  };
  if (location.protocol === "file:") giveUp("failure-file");
  else {
    Promise.all([import("./startup.js").then(({ startUp }) => startUp()), import("./main.js")])
      .then(([startup, { main }]) => main(startup))
      .catch((error) => {
        console.error(error);
        giveUp("failure-page");
      });
  }
}
