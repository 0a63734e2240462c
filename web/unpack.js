// Undoes internal/site/finish/pack.go, which says why return addresses are sent as differences.

const constantI64 = 0x42;
const addressBytes = 5;
const storeI64 = [0x37, 0x03, 0x00];
const storingBytes = 1 + addressBytes + storeI64.length;
const sevenBits = 0x7f;
const moreFollow = 0x80;

/**
 * Returns a packed program's WebAssembly, as it arrives.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} packed
 */
export function unpack(packed) {
  const previous = new Uint8Array(addressBytes);
  /** The end of a piece waits for the next, since an address may lie across the two. */
  let waiting = new Uint8Array();
  return packed.pipeThrough(new DecompressionStream("gzip")).pipeThrough(new TransformStream({
    transform(piece, controller) {
      const code = new Uint8Array(waiting.length + piece.length);
      code.set(waiting);
      code.set(piece, waiting.length);
      const restored = restoreAddresses(code, previous);
      waiting = code.slice(restored);
      controller.enqueue(code.subarray(0, restored));
    },
    flush: (controller) => controller.enqueue(waiting),
  }));
}

/**
 * Returns how many bytes are now as the linker wrote them.
 * @param {Uint8Array} code
 * @param {Uint8Array} previous the last address
 */
function restoreAddresses(code, previous) {
  let at = 0;
  while (at + storingBytes <= code.length) {
    if (code[at] !== constantI64 || !storesAddress(code, at + 1)) {
      at++;
      continue;
    }
    for (let i = 0; i < addressBytes; i++) {
      const difference = code[at + 1 + i];
      previous[i] = (difference & moreFollow) | ((previous[i] + difference) & sevenBits);
    }
    code.set(previous, at + 1);
    at += storingBytes;
  }
  return at;
}

/**
 * @param {Uint8Array} code
 * @param {number} at where the address would begin
 */
function storesAddress(code, at) {
  const goesOn = code[at] & code[at + 1] & code[at + 2] & code[at + 3] & moreFollow;
  if (!goesOn || code[at + 4] & moreFollow) return false;
  return storeI64.every((byte, i) => code[at + addressBytes + i] === byte);
}
