// The autosave's store. Its calls throw where storage is blocked or full, and Go reports that.

const prefix = "glassnet/";
const handover = `${prefix}resume`;

/** Reports whether this is a reload of a tab that has work of its own. */
export function hasWorkToResume() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    return visit?.type === "reload" && Boolean(sessionStorage.getItem(handover));
  } catch {
    return false;
  }
}

export const storage = {
  keys: () => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
  /** @param {string} key */
  read: (key) => localStorage.getItem(prefix + key) ?? "",
  /**
   * @param {string} key
   * @param {string} text
   */
  write: (key, text) => localStorage.setItem(prefix + key, text),
  /** @param {string} key */
  remove: (key) => localStorage.removeItem(prefix + key),

  /**
   * Returns the key that this tab owned before a reload, or "". The key is handed over only while
   * the page is away, so that a duplicated tab does not come to own it too.
   * @param {() => string} own saves what is unsaved, and returns the key that the tab then owns
   */
  resume(own) {
    try {
      const key = sessionStorage.getItem(handover) ?? "";
      sessionStorage.removeItem(handover);
      addEventListener("pagehide", () => sessionStorage.setItem(handover, own()));
      addEventListener("pageshow", () => sessionStorage.removeItem(handover));
      return key;
    } catch {
      return "";
    }
  },
};
