// Joins the Go program to the SIMD kernels, a second module that works on Go's memory in place.

/** @type {WebAssembly.Memory | undefined} */
let memory;

/** Returns the bytes that Go has taken from the browser. */
export const memoryInUse = () => memory?.buffer.byteLength ?? 0;

/**
 * Returns a view of Go's memory, which holds until Go next runs.
 * @param {number} address
 * @param {number} length
 */
export const bytesAt = (address, length) => new Uint8Array(/** @type {WebAssembly.Memory} */ (memory).buffer, address, length);

/**
 * Returns the Go instance, ready for go.run. Without the kernels, or without SIMD, Go uses its plain loops.
 * @param {Go} go
 * @param {WebAssembly.Module} goModule
 * @param {ArrayBuffer | null} kernelBytes
 */
export async function instantiate(go, goModule, kernelBytes) {
  /** @type {((firstStep: number) => void) | undefined} */
  let run;
  go.importObject.glassnet = {
    ready: () => (run ? 1 : 0),
    run: (/** @type {number} */ firstStep) => run?.(firstStep),
  };
  const instance = await WebAssembly.instantiate(goModule, go.importObject);
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  if (kernelBytes && WebAssembly.validate(kernelBytes)) {
    const kernels = await WebAssembly.instantiate(kernelBytes, { go: { memory } });
    run = /** @type {typeof run} */ (kernels.instance.exports.run);
  }
  return instance;
}
