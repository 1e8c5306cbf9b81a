/** Show a template in place of the page, using nothing that an old browser lacks. @param {string} template */
export function giveUp(template) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(template));
  const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
  screen.textContent = "";
  screen.appendChild(content.cloneNode(true));
  document.documentElement.dataset.engine = "failed";
}
