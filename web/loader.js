// Downloads the program with a progress bar, and says what went wrong where it cannot run.
import { limitCanvas } from "./display.js";
import { allKept, programBytes, site, workersProgram } from "./downloads.js";
import { instantiate } from "./kernel.js";
import { unpack } from "./unpack.js";
import { say } from "./words.js";

const emptyModule = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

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
  limitCanvas(Math.min(probe.getParameter(probe.MAX_TEXTURE_SIZE), probe.getParameter(probe.MAX_RENDERBUFFER_SIZE)));
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  if (typeof WebAssembly === "undefined") throw new Error(say("cannotRun"));
  await WebAssembly.compile(emptyModule).catch(failWith("forbidden"));
  if (typeof Go === "undefined") throw new Error(say("noDownload"));

  // Ebitengine asks for gamepads in each frame, which throws where a post's policy forbids them.
  navigator.getGamepads = () => [];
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
  const response = await site.downloadOnce(workersProgram);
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
const downloadKernel = () => site.download("kernel.wasm").then((response) => response.arrayBuffer()).catch(() => null);

/** @param {boolean} embedded */
async function compile(embedded) {
  const bar = document.querySelector("progress");
  let received = 0;
  // Safari before 16.4 and Firefox before 113 cannot unpack.
  const packed = typeof DecompressionStream !== "undefined";
  const name = packed ? "glassnet.wasm.bin" : "glassnet.wasm";
  const responding = embedded ? site.downloadOnce(name) : site.download(name);
  const response = await responding.catch(failWith("noDownload"));
  const unpacked = packed && response.body ? unpack(response.body) : response.body;
  const counted = unpacked?.pipeThrough(new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      if (bar) bar.value = received / programBytes;
      controller.enqueue(chunk);
    },
  }));
  const compiling = WebAssembly.compileStreaming(asWebAssembly(counted, response.status));
  const program = await compiling.catch(failWith(site.isHeld ? "damagedFile" : "noDownload"));
  if (received !== programBytes) throw new Error(say("otherBuild"));
  await allKept();
  return program;
}

/**
 * @param {Error} error
 * @param {() => void} [rescue] downloads the scene
 */
export function showFailure(error, rescue) {
  const loading = document.getElementById("loading");
  loading?.classList.remove("done");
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
