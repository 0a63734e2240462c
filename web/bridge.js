// The page's half of internal/host/browser_js.go.
import { watchDisplay } from "./display.js";
import { copy, fetchFile, pickFile, saveFile, watchFiles } from "./files.js";
import { glyphs } from "./glyphs.js";
import { watchInput } from "./input.js";
import { memoryInUse } from "./kernel.js";
import { showFailure } from "./loader.js";
import { createMirror } from "./mirror.js";
import { createFrameGate, createPump } from "./pacing.js";
import { newestWork, storage } from "./storage.js";
import { say } from "./words.js";

/**
 * What Go offers. Go must not be called while it is calling out.
 * @typedef {object} Program
 * @property {(event: import("./input.js").InputRecord) => boolean} event reports whether the event was used
 * @property {(width: number, height: number, scale: number, dark: boolean, coarse: boolean, still: boolean) => void} display
 * @property {(visible: boolean) => void} visible
 * @property {() => number} work trains a slice; returns the milliseconds until the next, or less than 0 for none
 * @property {(name: string, content: Uint8Array) => void} open
 * @property {(rgba: Uint8Array, width: number) => void} picture opens a picture
 * @property {(name: string, piece: Uint8Array) => boolean} receive takes a piece of a download; false ends it
 * @property {(name: string, failure: string) => void} received ends a download
 * @property {(key: string, argument: string, failed: boolean) => void} report shows a text from the string table
 * @property {(name: string, json: string, resolve: (json: string) => void, reject: (message: string) => void) => void} call
 */

/** @param {import("./start.js").Options} options */
export function createBridge({ embedded, source, attributes = [], announce }) {
  const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
  root.classList.toggle("embedded", embedded);
  const mirror = createMirror(root);
  const frames = createFrameGate();
  const timing = new URLSearchParams(location.search).has("timing");
  /** @type {Program} */
  let program;
  let drawn = () => {};
  /** @type {Uint8Array<ArrayBuffer> | undefined} the scene, which Go hands over as it panics */
  let lastWords;
  let stopped = false;
  /** @type {Promise<void>} */
  const firstFrame = new Promise((resolve) => { drawn = resolve; });

  /** @param {Program} go */
  function connect(go) {
    const wake = createPump(go.work);
    // Whatever is asked of Go may give it work to do.
    program = /** @type {Program} */ (Object.fromEntries(Object.entries(go).map(([name, call]) => [
      name,
      (/** @type {unknown[]} */ ...args) => {
        if (stopped) return -1;
        wake();
        return Reflect.apply(call, null, args);
      },
    ])));
    watchDisplay(program);
    watchInput(root, program, mirror);
    watchFiles(program);
    const canvas = document.querySelector("canvas");
    canvas?.removeAttribute("tabindex");
    canvas?.setAttribute("aria-hidden", "true");
    frames.want(true);
  }

  /** What Go finds as glassnetBridge. */
  const forGo = {
    embedded,
    source,
    attributes,
    address: new URL(".", import.meta.url).href,
    glyphs,
    storage,
    saveFile,
    mirror: mirror.show,
    wantFrames: frames.want,
    /** @param {Uint8Array<ArrayBuffer>} scene */
    rescue(scene) { lastWords = scene; },
    /** @param {Program} go */
    connect: (go) => queueMicrotask(() => connect(go)),
    pickFile: () => queueMicrotask(() => pickFile(program)),
    /** @param {string} name */
    fetch: (name) => firstFrame.then(() => fetchFile(name, program)),
    /** @param {string} text */
    copy: (text) => copy(text, program),
    /** @param {string} event */
    announce: (event) => queueMicrotask(() => announce(event)),
    /** @param {number} milliseconds how long the frame took */
    drew(milliseconds) {
      if (timing) performance.measure("glassnet-frame", { end: performance.now(), duration: milliseconds, detail: memoryInUse() });
      if (program) drawn();
    },
  };

  return {
    firstFrame,
    /**
     * Runs the program, and rejects if it ever ends.
     * @param {() => Promise<void>} run
     */
    async start(run) {
      Object.assign(globalThis, { glassnetBridge: forGo });
      await frames.during(run);
      stopped = true;
      const error = new Error(say("fault"));
      const scene = lastWords ?? (embedded ? undefined : newestWork());
      showFailure(error, scene && (() => saveFile("rescued.glassnet.json", scene)));
      throw error;
    },
    /** Returns what is on the screen, as an image's address. */
    picture() {
      // A WebGL canvas can be read only just after it is drawn, and Ebitengine draws at once on a resize.
      dispatchEvent(new Event("resize"));
      return document.querySelector("canvas")?.toDataURL();
    },
    /** @param {string} link */
    open: (link) => program.open("", new TextEncoder().encode(link)),
    /**
     * @param {string} name
     * @param {unknown} argument
     */
    call: (name, argument) => new Promise((resolve, reject) => {
      if (stopped) reject(new Error(say("fault")));
      program.call(name, JSON.stringify(argument), (json) => resolve(json ? JSON.parse(json) : undefined), (message) => reject(new Error(message)));
    }),
  };
}
