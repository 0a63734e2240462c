// Undoes internal/site/finish/pack.go, which says why return addresses and the depths of jumps are sent as differences.

const constantI64 = 0x42;
const addressBytes = 5;
const storeI64 = [0x37, 0x03, 0x00];
const storingBytes = 1 + addressBytes + storeI64.length;
const sevenBits = 0x7f;
const moreFollow = 0x80;
const setLocal = 0x21;
const jumpAfterCall = [setLocal, 0x01, 0x0d];
const jumpToLabel = [setLocal, 0x00, 0x0c];
const jumpBytes = jumpToLabel.length + 1;

/** @typedef {{ address: Uint8Array, depth: number }} Last what the next differences are added to */

/**
 * Returns a packed program's WebAssembly, as it arrives.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} packed
 */
export function unpack(packed) {
  const last = { address: new Uint8Array(addressBytes), depth: 0 };
  /** The end of a piece waits for the next, since an instruction may lie across the two. */
  let waiting = new Uint8Array();
  return packed.pipeThrough(new DecompressionStream("gzip")).pipeThrough(new TransformStream({
    transform(piece, controller) {
      const code = new Uint8Array(waiting.length + piece.length);
      code.set(waiting);
      code.set(piece, waiting.length);
      const restored = restore(code, last);
      waiting = code.slice(restored);
      controller.enqueue(code.subarray(0, restored));
    },
    flush: (controller) => controller.enqueue(waiting),
  }));
}

/**
 * Returns how many bytes are now as the linker wrote them.
 * @param {Uint8Array} code
 * @param {Last} last
 */
function restore(code, last) {
  let at = 0;
  while (at + storingBytes <= code.length) {
    const first = code[at];
    if (first === constantI64 && storesAddress(code, at + 1)) {
      for (let i = 0; i < addressBytes; i++) {
        const difference = code[at + 1 + i];
        last.address[i] = (difference & moreFollow) | ((last.address[i] + difference) & sevenBits);
        code[at + 1 + i] = last.address[i];
      }
      at += storingBytes;
    } else if (first === setLocal && (has(code, at, jumpAfterCall) || has(code, at, jumpToLabel))) {
      at += jumpBytes;
      code[at - 1] += last.depth;
      last.depth = code[at - 1];
    } else {
      at++;
    }
  }
  return at;
}

/**
 * @param {Uint8Array} code
 * @param {number} at
 * @param {number[]} three
 */
const has = (code, at, three) => code[at] === three[0] && code[at + 1] === three[1] && code[at + 2] === three[2];

/**
 * @param {Uint8Array} code
 * @param {number} at where the address would begin
 */
function storesAddress(code, at) {
  const goesOn = code[at] & code[at + 1] & code[at + 2] & code[at + 3] & moreFollow;
  if (!goesOn || code[at + 4] & moreFollow) return false;
  return has(code, at + addressBytes, storeI64);
}
