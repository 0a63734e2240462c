// Downloads the program with a progress bar, and says what went wrong where it cannot run.
import { instantiate } from "./kernel.js";

/** The build writes glassnet.wasm's checksum and size here. A compressing server does not tell the size. */
const [build, programBytes] = "PROGRAM_CKSUM".split(" ");

/**
 * @param {boolean} embedded
 * @returns {Promise<() => Promise<void>>} runs the program, and settles if it ever ends
 */
export async function loadProgram(embedded) {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) {
    throw new Error("Glassnet needs WebGL 2, which this browser lacks or has switched off. Try another browser, or turn on hardware acceleration.");
  }
  probe.getExtension("WEBGL_lose_context")?.loseContext();

  const go = new Go();
  const plain = new URLSearchParams(location.search).get("kernel") === "plain";
  if (plain) go.env.GLASSNET_KERNEL = "plain";
  const [program, kernel] = await Promise.all([
    compile(embedded),
    // The plain loops serve where the kernels do not arrive.
    plain ? null : download("kernel.wasm").then((response) => response.arrayBuffer(), () => null),
  ]);
  const instance = await instantiate(go, program, kernel);
  return () => go.run(instance);
}

/**
 * The build in the address keeps a cache from mixing the files of two builds.
 * @param {string} name
 */
export const addressOf = (name) => new URL(`${name}?${build}`, import.meta.url);

/** @param {string} name */
async function download(name) {
  const response = await fetch(addressOf(name)).catch(() => null);
  if (!response?.ok) throw new Error(`${name} could not be downloaded. Check the connection, and reload the page.`);
  return response;
}

/**
 * Keeps the program for the other figures of a post, whatever the server says about caching.
 * @param {string} name
 */
async function downloadOnce(name) {
  const cache = await globalThis.caches?.open("glassnet-embed").catch(() => null);
  const kept = await cache?.match(addressOf(name));
  if (kept) return kept;
  const response = await download(name);
  for (const older of (await cache?.keys(addressOf(name), { ignoreSearch: true })) ?? []) await cache?.delete(older);
  // Full storage costs only another download.
  await cache?.put(addressOf(name), response.clone()).catch(() => {});
  return response;
}

/** @param {boolean} embedded */
async function compile(embedded) {
  const bar = document.querySelector("progress");
  let received = 0;
  const counted = (await (embedded ? downloadOnce : download)("glassnet.wasm")).body?.pipeThrough(new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      if (bar) bar.value = received / Number(programBytes);
      controller.enqueue(chunk);
    },
  }));
  // The type is set here because plain file servers often get it wrong.
  return WebAssembly.compileStreaming(new Response(counted, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {Error} error */
export function showFailure(error) {
  const loading = document.getElementById("loading");
  loading?.removeAttribute("style");
  loading?.querySelector("progress")?.remove();
  document.getElementById("mirror")?.replaceChildren();
  const message = loading?.querySelector("p");
  if (!message) return;
  message.dataset.id = "message";
  message.textContent = error.message;
}
