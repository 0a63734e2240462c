// Starts the site's own page.
import { startPlayground } from "./playground.js";

// Where service workers are not allowed, the site merely needs the network.
startPlayground().then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => {});
