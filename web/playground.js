// Starts the whole playground, and offers the page API as window.glassnet.
import { addPlace, arrive, setPlace, watchHistory } from "./history.js";
import { start } from "./start.js";

/**
 * @param {Promise<string>} [heldScene] that of a one-file page
 * @returns {Promise<void>} settled once the first frame is drawn
 */
export function startPlayground(heldScene) {
  const { workID, link } = arrive();
  const playground = start({ embedded: false, source: link, workID, heldScene, announce, setPlace, addPlace });
  Object.assign(window, { glassnet: playground.api });
  watchHistory(playground.visit);
  return playground.api.ready;
}

let askedToPersist = false;

/** @param {string} event */
function announce(event) {
  // Firefox puts this to the user, so it waits until there is something to keep.
  if (event !== "keep" || askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
