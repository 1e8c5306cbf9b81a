/** @type {(app: import("../app.js").App) => Promise<unknown>} */
export const refreshSuggestions = (app) => app.progress.load();
