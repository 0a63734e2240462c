// Ties each entry of the browser's history to the stored work that was shown in it.

/**
 * What an entry of the history holds. The browser keeps it over a reload, a crash and a restart.
 * @typedef {object} State
 * @property {number} entry tells one entry from another
 * @property {string} workID
 */

/** The entry whose work is on the screen. */
let shown = 0;
/** Whether the browser may be fetching another page, or this one again. */
let leaving = false;
/** @type {(() => void) | null} a change of the entry that waits until the page is known to stay */
let postponed = null;

/** @returns {State | null} */
const presentState = () => (history.state?.entry ? history.state : null);

/** Returns what the entry that the browser is at leads to, and takes it that this is shown from now on. */
export function arrive() {
  const state = presentState() ?? { entry: Math.random(), workID: "" };
  history.replaceState(state, "");
  shown = state.entry;
  return { workID: state.workID, link: location.hash.length > 1 ? location.hash : "" };
}

/**
 * Calls visit whenever the user goes Back or Forward, or follows a link within the page.
 * @param {(workID: string, link: string) => void} visit
 */
export function watchHistory(visit) {
  function moved() {
    if (presentState()?.entry === shown) return;
    postponed = null;
    leaving = false;
    const { workID, link } = arrive();
    visit(workID, link);
  }
  addEventListener("popstate", moved);
  addEventListener("hashchange", moved);

  function stay() {
    leaving = false;
    postponed?.();
    postponed = null;
  }
  addEventListener("beforeunload", () => { leaving = true; });
  for (const name of ["pageshow", "pointerdown", "keydown"]) addEventListener(name, stay, { capture: true });
}

/** Adds an entry after the one that is shown, for the work that is placed next. */
export function addPlace() {
  if (presentState()?.entry !== shown || leaving) return;
  shown = Math.random();
  history.pushState({ entry: shown, workID: "" }, "");
}

/**
 * Makes the entry that is shown lead to stored work.
 * @param {string} workID
 * @param {boolean} keepLink false once the link in the address no longer says what is on the screen
 */
export function setPlace(workID, keepLink) {
  // The browser changes the entry before it says so, and a new entry's link must not be lost.
  if (presentState()?.entry !== shown) return;
  // A reload that finds its entry changed starts without the entry's state.
  if (leaving) {
    postponed = () => setPlace(workID, keepLink);
    return;
  }
  // A frame that was given its page as text has an address that cannot be changed, and no link in it.
  const address = keepLink || !location.hash ? null : location.href.split("#")[0];
  history.replaceState({ entry: shown, workID }, "", address);
}
