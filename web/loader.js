// Downloads the program with a progress bar, and says what went wrong where it cannot run.
import { instantiate } from "./kernel.js";

/** The size of glassnet.wasm, which the build writes here, since a compressing server does not tell it. */
const programBytes = Number("PROGRAM_BYTES");

/**
 * @param {Promise<WebAssembly.Module>} [module]
 * @returns {Promise<() => Promise<void>>} runs the program, and settles if it ever ends
 */
export async function loadProgram(module) {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) {
    throw new Error("Glassnet needs WebGL 2, which this browser lacks or has switched off. Try another browser, or turn on hardware acceleration.");
  }
  probe.getExtension("WEBGL_lose_context")?.loseContext();

  const go = new Go();
  const plain = new URLSearchParams(location.search).get("kernel") === "plain";
  if (plain) go.env.GLASSNET_KERNEL = "plain";
  const [program, kernel] = await Promise.all([
    module ?? compile(),
    // The plain loops serve where the kernels do not arrive.
    plain ? null : download("kernel.wasm").then((response) => response.arrayBuffer(), () => null),
  ]);
  const instance = await instantiate(go, program, kernel);
  return () => go.run(instance);
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error(`${name} could not be downloaded. Check the connection, and reload the page.`);
  return response;
}

async function compile() {
  const bar = document.querySelector("progress");
  let received = 0;
  const counted = (await download("glassnet.wasm")).body?.pipeThrough(new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      if (bar) bar.value = received / programBytes;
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
