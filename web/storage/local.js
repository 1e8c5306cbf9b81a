// localStorage, which a browser may block or which may be full. The store of games is the one that warns of either.

/** @type {(key: string) => string | null} */
export const readLocal = (key) => {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
};

/** Returns whether it is stored. @type {(key: string, text: string) => boolean} */
export const writeLocal = (key, text) => {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
};

/** Keep a damaged text under another key, so that its own can be used again. @type {(key: string, text: string) => boolean} */
export const setAside = (key, text) => writeLocal(`${key} damaged ${Date.now()}`, text);

/** @type {(text: string | null) => Record<string, unknown> | null} */
export const objectIn = (text) => {
  try {
    const value = JSON.parse(text ?? "null");
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
};

/** A text that each tab keeps for itself through a reload. A new tab starts with the one that was last written.
 * @type {(key: string) => { read: () => string | null, write: (text: string) => void }} */
export const tabMemory = (key) => ({
  read() {
    try {
      const text = sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "";
      sessionStorage.setItem(key, text);
      return text;
    } catch {
      return readLocal(key);
    }
  },
  write(text) {
    try {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(key, text);
    } catch {} // It then lasts until the page is closed.
  },
});
