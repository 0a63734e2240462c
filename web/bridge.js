// The page's half of internal/host/browser_js.go.
import { watchContext } from "./context.js";
import { crewSize, openWorker, workersMemory } from "./crew.js";
import { watchDisplay } from "./display.js";
import { site } from "./downloads.js";
import { fetchFile, pickFile, readSiteFile, watchFiles } from "./files.js";
import { glyphs } from "./glyphs.js";
import { watchInput } from "./input.js";
import { memoryInUse } from "./kernel.js";
import { showFailure } from "./loader.js";
import { createMirror } from "./mirror.js";
import { createFrameGate, createPump } from "./pacing.js";
import { copy, saveFile } from "./saving.js";
import { leaveUnfinishedWrites, shelves, storedScene } from "./shelves.js";
import { say } from "./words.js";

/**
 * What Go offers. Go must not be called while it is calling out.
 * @typedef {object} Program
 * @property {(event: import("./input.js").InputRecord) => boolean} event reports whether the event was used
 * @property {(display: import("./display.js").Display) => void} display
 * @property {(visible: boolean) => void} visible
 * @property {() => number} work trains a slice; returns the milliseconds until the next, or less than 0 for none
 * @property {(name: string, content: Uint8Array) => void} open
 * @property {(rgba: Uint8Array, width: number) => void} picture opens a picture
 * @property {(workID: string, link: string) => void} visit shows what belongs to an entry of the history
 * @property {() => void} flush autosaves now
 * @property {() => void} close autosaves, and leaves the work to other tabs
 * @property {(ticket: number, result: unknown, failure: string) => void} answer ends useShelf or readSiteFile
 * @property {(name: string, piece: Uint8Array) => boolean} receive takes a piece of a download; false ends it
 * @property {(name: string, failureKey: string) => void} received ends a download
 * @property {(key: string, argument: string, failed: boolean) => void} report shows a text from the string table
 * @property {(name: string, json: string, resolve: (json: string) => void, reject: (why: string) => void) => void} call
 */

/**
 * @param {import("./start.js").Options} options
 * @param {() => void} onLoss hears that the WebGL context is lost, and that no more frames will be drawn
 */
export function createBridge({ embedded, source, workID = "", attributes = [], announce, setPlace, addPlace }, onLoss) {
  const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
  root.classList.toggle("embedded", embedded);
  const mirror = createMirror(root);
  const context = watchContext(() => {
    onLoss();
    connected.then(markDrawn);
  });
  const frames = createFrameGate(context.isLost);
  const timing = new URLSearchParams(location.search).has("timing");
  /** @type {Program} */
  let program;
  let stopped = false;
  let storageFails = false;
  /** @type {Set<(reason: Error) => void>} what rejects each call that has no answer yet */
  const unanswered = new Set();
  let wake = () => {};
  /** @type {Uint8Array<ArrayBuffer> | undefined} what Go hands over as it panics */
  let rescuedScene;
  let markConnected = () => {};
  /** @type {Promise<void>} */
  const connected = new Promise((resolve) => { markConnected = resolve; });
  let markDrawn = () => {};
  /** @type {Promise<void>} */
  const firstFrame = new Promise((resolve) => { markDrawn = resolve; });

  /** @param {Program} go */
  function connect(go) {
    wake = createPump(() => (stopped ? -1 : go.work()));
    /** @param {Function} call */
    const guard = (call) => (/** @type {unknown[]} */ ...args) => {
      if (stopped) return undefined;
      // Whatever is asked of Go may give it work to do.
      wake();
      return call(...args);
    };
    program = /** @type {Program} */ (Object.fromEntries(Object.entries(go).map(([name, call]) => [name, guard(call)])));
    // A figure that is out of sight gets no frames, and must not keep its post waiting for one.
    watchDisplay(program, embedded ? markDrawn : () => {});
    watchInput(root, program, mirror);
    watchFiles(program);
    if (!embedded) saveOnLeaving(program);
    const canvas = document.querySelector("canvas");
    canvas?.removeAttribute("tabindex");
    canvas?.setAttribute("aria-hidden", "true");
    frames.want(true);
    markConnected();
  }

  /** What Go finds as glassnetBridge. */
  const forGo = {
    embedded,
    source,
    workID,
    attributes,
    address: site.address,
    crewSize: crewSize(),
    openWorker: () => openWorker(() => wake(), firstFrame),
    glyphs,
    saveFile,
    mirror: mirror.show,
    wantFrames: frames.want,
    /** @param {Uint8Array<ArrayBuffer>} scene */
    rescue(scene) { rescuedScene = scene; },
    /** @param {Program} go */
    connect: (go) => queueMicrotask(() => connect(go)),
    pickFile: () => queueMicrotask(() => pickFile(program)),
    /** @param {string} name */
    fetch: (name) => firstFrame.then(() => fetchFile(name, program)),
    /**
     * @param {string} name
     * @param {number} ticket
     */
    readSiteFile: (name, ticket) => readSiteFile(name).then(([content, failure]) => program.answer(ticket, content, failure)),
    /** @param {string} text */
    copy: (text) => copy(text, program),
    /** @param {string} event */
    announce: (event) => queueMicrotask(() => announce(event)),
    /**
     * @param {string} id
     * @param {boolean} keepLink
     */
    setPlace(id, keepLink) {
      workID = id;
      setPlace?.(id, keepLink);
    },
    addPlace() {
      addPlace?.();
    },
    /**
     * @param {string} shelf
     * @param {string} method
     * @param {unknown} argument
     * @param {number} ticket
     */
    useShelf(shelf, method, argument, ticket) {
      /** @type {(result: unknown, failure: string) => unknown} */
      const answer = (result, failure) => {
        if (method === "write") storageFails = failure !== "";
        return connected.then(() => program.answer(ticket, result, failure));
      };
      shelves[shelf][method](argument).then((result) => answer(result, ""), (error) => answer([], error?.name ?? "Error"));
    },
    /** @param {number} milliseconds how long the frame took */
    drew(milliseconds) {
      if (timing) {
        const memory = memoryInUse() + workersMemory();
        performance.measure("glassnet-frame", { end: performance.now(), duration: milliseconds, detail: memory });
      }
      if (!program) return;
      context.adopt();
      markDrawn();
    },
  };

  /** @param {Error} reason */
  function rejectCalls(reason) {
    for (const reject of unanswered) reject(reason);
  }

  return {
    firstFrame,
    rejectCalls,
    /** Reports whether a reload brings the work back by itself. */
    autosaves: () => !embedded && !storageFails,
    /**
     * Runs the program, and rejects if it ever ends.
     * @param {() => Promise<void>} run
     * @param {string} heldScene
     */
    async start(run, heldScene) {
      Object.assign(globalThis, { glassnetBridge: { ...forGo, heldScene } });
      // However it ends, the user is told the same.
      await frames.during(run).catch(console.error);
      stopped = true;
      const error = new Error(say("fault"));
      rejectCalls(error);
      const scene = rescuedScene ?? (workID ? await storedScene(workID) : undefined);
      showFailure(error, scene && (() => saveFile("rescued.glassnet.json", scene)));
      throw error;
    },
    /** Returns what is on the screen, as an image's address. */
    picture() {
      if (context.isLost()) return undefined;
      // A WebGL canvas can be read only just after it is drawn, and Ebitengine draws at once on a resize.
      dispatchEvent(new Event("resize"));
      return document.querySelector("canvas")?.toDataURL();
    },
    /** @type {Program["visit"]} */
    visit: (id, link) => program.visit(id, link),
    /**
     * @param {string} name
     * @param {unknown} argument
     */
    call: (name, argument) => new Promise((resolve, reject) => {
      if (stopped) reject(new Error(say("fault")));
      unanswered.add(reject);
      program.call(name, JSON.stringify(argument), (json) => {
        unanswered.delete(reject);
        resolve(json ? JSON.parse(json) : undefined);
      }, (message) => {
        unanswered.delete(reject);
        reject(new Error(message));
      });
    }),
  };
}

/** @param {Program} program */
function saveOnLeaving(program) {
  // This comes while the next page is still being fetched, which gives large work time to be written.
  addEventListener("beforeunload", () => program.flush());
  addEventListener("pagehide", () => {
    program.close();
    leaveUnfinishedWrites();
  });
}
