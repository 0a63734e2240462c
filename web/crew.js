// Starts the Web Workers of internal/job/crew.
import { site } from "./downloads.js";
import { loadWorkersProgram } from "./loader.js";
import { createPort } from "./port.js";

/** Go knows this kind of packet as crew.Lost. */
const lost = 0;
/** Each worker has its own copy of the data, and a phone has little memory. */
const mostWorkers = matchMedia("(pointer: coarse)").matches ? 4 : 8;

/** A one-file page has no room for the workers' program. */
export const crewSize = () => (site.isHeld ? 0 : Math.min(navigator.hardwareConcurrency ?? 1, mostWorkers));

/** @type {ReturnType<typeof loadWorkersProgram> | undefined} */
let loading;
/** @type {Set<ReturnType<typeof createPort>>} */
const ports = new Set();

/** Returns the bytes that the workers have taken from the browser. */
export const workersMemory = () => [...ports].reduce((sum, port) => sum + port.othersMemory(), 0);

/**
 * Returns the port of a new worker at once. Whatever keeps the worker from running arrives there as its loss.
 * @param {() => void} wake hears that a packet has arrived
 * @param {Promise<void>} firstFrame nothing is downloaded before this
 */
export function openWorker(wake, firstFrame) {
  const { port1: pagesEnd, port2: workersEnd } = new MessageChannel();
  const starting = firstFrame.then(start);
  const port = createPort(pagesEnd, wake, close);
  ports.add(port);
  starting.catch(lose);

  function close() {
    ports.delete(port);
    starting.then((worker) => worker.terminate(), () => {});
  }

  function lose() {
    port.receive({ kind: lost, content: new Uint8Array(), memory: 0 });
  }

  async function start() {
    loading ??= loadWorkersProgram();
    const program = await loading;
    const worker = new Worker(new URL("./crew-worker.js", import.meta.url), { type: "module", name: "glassnet" });
    worker.onerror = lose;
    worker.postMessage(program, [workersEnd]);
    return worker;
  }

  return port;
}
