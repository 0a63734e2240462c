// Starts the playground: loads the program, and offers the page API as window.glassnet.
import { start } from "./start.js";
import { hasWorkToResume } from "./storage.js";

// Work that was saved only as the page went away has left its link in the address.
if (hasWorkToResume()) announce("autosave");

const playground = start({ embedded: false, source: location.hash.length > 1 ? location.hash : "", announce });
Object.assign(window, { glassnet: playground.api });

// Where service workers are not allowed, the site merely needs the network.
playground.api.ready.then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => {});

addEventListener("hashchange", () => {
  if (location.hash.length > 1) playground.visit("", location.hash);
});

/** @param {string} event */
function announce(event) {
  // From now on a reload must bring back the work, and not the link that it began as.
  if (event === "autosave" && location.hash) history.replaceState(null, "", location.pathname + location.search);
}
