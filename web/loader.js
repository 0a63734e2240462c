// Downloads the program with a progress bar, and says what went wrong where it cannot run.
import { instantiate } from "./kernel.js";
import { unpack } from "./unpack.js";
import { say } from "./words.js";

// The build writes here its name, the size of the program once it is unpacked, a name for the digits,
// and the hash of the workers' program.
const [build, programBytes, digitsBuild, workersHash] = "BUILD_FACTS".split(" ");
const workersProgram = "crew.wasm.bin";

/** @typedef {{ program: WebAssembly.Module, kernel: ArrayBuffer | null }} Compiled */

/** @type {ArrayBuffer | null} the kernels that the page uses, and so its workers too */
let pagesKernel = null;

/**
 * @param {boolean} embedded
 * @returns {Promise<() => Promise<void>>} runs the program, and settles if it ever ends
 */
export async function loadProgram(embedded) {
  document.querySelector("#loading p")?.replaceChildren(say("loading"));
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) throw new Error(say("noWebGL"));
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  if (typeof WebAssembly === "undefined") throw new Error(say("cannotRun"));
  if (typeof Go === "undefined") throw new Error(say("noDownload"));

  const go = new Go();
  const plain = new URLSearchParams(location.search).get("kernel") === "plain";
  if (plain) go.env.GLASSNET_KERNEL = "plain";
  const [program, kernel] = await Promise.all([compile(embedded), plain ? null : downloadKernel()]);
  const instance = await instantiate(go, program, kernel).catch(failWith("cannotRun"));
  pagesKernel = kernel;
  return () => go.run(instance);
}

/** @returns {Promise<Compiled>} */
export async function loadWorkersProgram() {
  const response = await downloadOnce(workersProgram);
  const program = await WebAssembly.compileStreaming(asWebAssembly(response.body && unpack(response.body), response.status));
  return { program, kernel: pagesKernel };
}

/**
 * The type is set here because plain file servers often get it wrong.
 * @param {ReadableStream | null | undefined} body
 * @param {number} status
 */
const asWebAssembly = (body, status) => new Response(body, { status, headers: { "Content-Type": "application/wasm" } });

/**
 * Returns a handler that puts a text for the user in place of the browser's own error.
 * @param {Parameters<typeof say>[0]} key
 * @returns {(cause: unknown) => never}
 */
const failWith = (key) => (cause) => {
  throw new Error(say(key), { cause });
};

/** The plain loops serve where the kernels do not arrive. */
const downloadKernel = () => download("kernel.wasm").then((response) => response.arrayBuffer()).catch(() => null);

/**
 * The build in the address keeps a cache from mixing the files of two builds.
 * @param {string} name
 */
const addressOf = (name) => new URL(`${name}?${name.startsWith("digits/") ? digitsBuild : build}`, import.meta.url);

/**
 * A page that has been open since before an update must not get the new workers, whose values it would misread.
 * @param {string} name
 */
const download = (name) => fetch(addressOf(name), { integrity: name === workersProgram ? workersHash : "" });

/** Returns null where there is no cache. In a sandboxed frame, merely looking for it throws. */
async function openCache() {
  try {
    return await caches.open("glassnet-files");
  } catch {
    return null;
  }
}

/** @type {Set<string>} */
const asked = new Set();
/** Settled once the last download is in the cache. */
let keeping = Promise.resolve();

/**
 * Keeps a file for the other figures of a post, and for use offline, whatever the server says about caching.
 * A page that asks again has found the kept one wanting.
 * @param {string} name
 */
export async function downloadOnce(name) {
  const cache = await openCache();
  const kept = asked.has(name) ? null : await cache?.match(addressOf(name));
  asked.add(name);
  if (kept) return kept;
  const response = await download(name);
  if (!cache || !response.ok) return response;
  const otherBuilds = await cache.keys(addressOf(name), { ignoreSearch: true });
  for (const request of otherBuilds) await cache.delete(request);
  // Full storage costs only another download.
  keeping = cache.put(addressOf(name), response.clone()).catch(() => {});
  return response;
}

/** @param {boolean} embedded */
async function compile(embedded) {
  const bar = document.querySelector("progress");
  let received = 0;
  // Safari before 16.4 cannot unpack.
  const packed = typeof DecompressionStream !== "undefined";
  const name = packed ? "glassnet.wasm.bin" : "glassnet.wasm";
  const responding = embedded ? downloadOnce(name) : download(name);
  const response = await responding.catch(failWith("noDownload"));
  const unpacked = packed && response.body ? unpack(response.body) : response.body;
  const counted = unpacked?.pipeThrough(new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      if (bar) bar.value = received / Number(programBytes);
      controller.enqueue(chunk);
    },
  }));
  const program = await WebAssembly.compileStreaming(asWebAssembly(counted, response.status)).catch(failWith("noDownload"));
  if (received !== Number(programBytes)) throw new Error(say("otherBuild"));
  await keeping;
  return program;
}

/**
 * @param {Error} error
 * @param {() => void} [rescue] downloads the scene
 */
export function showFailure(error, rescue) {
  const loading = document.getElementById("loading");
  loading?.removeAttribute("style");
  loading?.querySelector("progress")?.remove();
  document.getElementById("mirror")?.replaceChildren();
  const message = loading?.querySelector("p");
  if (!message) return;
  message.dataset.id = "message";
  message.textContent = error.message;
  if (!rescue) return;
  const button = Object.assign(document.createElement("button"), { textContent: say("rescue"), onclick: rescue });
  button.dataset.id = "rescue";
  message.after(button);
  button.focus();
}
