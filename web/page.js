// Starts the playground: loads the program, and offers the page API as window.glassnet.
import { arrive, setPlace, watchHistory } from "./history.js";
import { start } from "./start.js";

const { workID, link } = arrive();
const playground = start({ embedded: false, source: link, workID, announce, setPlace });
Object.assign(window, { glassnet: playground.api });
watchHistory(playground.visit);

// Where service workers are not allowed, the site merely needs the network.
playground.api.ready.then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => {});

let askedToPersist = false;

/** @param {string} event */
function announce(event) {
  // Firefox puts this to the user, so it waits until there is something to keep.
  if (event !== "keep" || askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist().catch(() => {});
}
