// A Web Worker of internal/job/crew. It runs cmd/worker, which the page has compiled for it.
import "./wasm_exec.js";
import { instantiate } from "./kernel.js";
import { createPump } from "./pacing.js";
import { createPort } from "./port.js";

/**
 * @param {import("./loader.js").Compiled} compiled
 * @param {MessagePort} line
 */
async function run({ program, kernel }, line) {
  const go = new Go();
  const instance = await instantiate(go, program, kernel);
  /** @type {() => number} */
  let work;
  const wake = createPump(() => work());
  const glassnetWorker = {
    port: createPort(line, wake, () => {}),
    /** @param {() => number} goWork */
    connect(goWork) { work = goWork; },
  };
  Object.assign(globalThis, { glassnetWorker });
  await go.run(instance);
  throw new Error("The worker's program has ended.");
}

// The page hears of an error, but not of a rejection.
addEventListener("message", ({ data, ports: [line] }) => run(data, line).catch(reportError), { once: true });
