// Loads and runs the Go program, and wraps its calls in promises.
import { createBridge } from "./bridge.js";
import { inFront, reloadWith, takeKept } from "./context.js";
import { loadProgram, showFailure } from "./loader.js";
import { say } from "./words.js";

/**
 * @typedef {object} Options
 * @property {boolean} embedded whether this is a figure in someone else's page
 * @property {string} source the scene or link to start with, or ""
 * @property {(event: string) => void} announce hears "change" and "progress", and "keep" when edited work is saved
 * @property {string} [workID] the stored work to start with, which wins over the source
 * @property {(workID: string, keepLink: boolean) => void} [setPlace] hears which stored work is on the screen
 * @property {() => void} [addPlace] hears that the user has gone to another part of Glassnet
 * @property {string[][]} [attributes] the names and values of an embed's attributes
 * @property {Promise<string>} [heldScene] the scene of a one-file page
 * @property {() => void} [onLoss] hears that the WebGL context is lost. Without it, the page then reloads itself
 */

/** @param {Options} options */
export function start(options) {
  const kept = takeKept();
  const bridge = createBridge(kept ? { ...options, workID: "" } : options, options.onLoss ?? comeBack);
  const ready = launch();
  ready.catch(showFailure);

  async function launch() {
    const [run, heldScene = ""] = await Promise.all([loadProgram(options.embedded), options.heldScene]);
    await Promise.race([bridge.start(run, heldScene), bridge.firstFrame]);
    if (kept) await bridge.call("resume", kept);
    document.getElementById("loading")?.classList.add("done");
  }

  async function comeBack() {
    await inFront();
    const work = bridge.autosaves() ? null : await call("suspend").catch(() => null);
    bridge.rejectCalls(new Error(say("restarting")));
    reloadWith(work);
  }

  /**
   * @param {string} name
   * @param {unknown} [argument]
   * @returns {Promise<any>}
   */
  async function call(name, argument = null) {
    await ready;
    return bridge.call(name, argument);
  }

  return {
    call,
    picture: bridge.picture,
    /** The page API; docs/page.md describes it. */
    api: {
      ready,
      /** @param {string | object} sceneOrLink */
      load: (sceneOrLink) => call("load", sceneOrLink),
      scene: () => call("scene"),
      link: () => call("link"),
      /** @param {Record<string, unknown>} settings */
      set: (settings) => call("set", settings),
      play: () => call("play"),
      pause: () => call("pause"),
      /** @param {number} epochs */
      train: (epochs) => call("train", epochs),
      /** @param {{vary?: Record<string, unknown[]>, repeats?: number, renew?: string, epochs?: number}} plan */
      sweep: (plan) => call("sweep", plan),
      status: () => call("status"),
      handIn: () => call("handIn"),
    },
    /**
     * Shows what belongs to an entry of the history. What is wrong with its link shows on the screen.
     * @param {string} workID
     * @param {string} link
     */
    visit: (workID, link) => ready.then(() => bridge.visit(workID, link), () => {}),
  };
}
