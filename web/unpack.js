// Undoes internal/site/finish/pack.go, which describes the blocks, their steps and the differences, and says why.

const headerBytes = 12;
const bytesOfStep = 5;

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
  return packed.pipeThrough(new DecompressionStream("gzip")).pipeThrough(takingSteps()).pipeThrough(addingDifferences());
}

/**
 * @param {Uint8Array} first
 * @param {Uint8Array} second
 */
function joined(first, second) {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** Turns each block, once it is whole, into the next piece of the program. */
function takingSteps() {
  let waiting = new Uint8Array();
  /** @type {Uint8Array | undefined} */
  let program;
  let written = 0;
  return new TransformStream({
    transform(piece, controller) {
      waiting = joined(waiting, piece);
      while (waiting.length >= headerBytes) {
        const [programBytes, steps, freshBytes] = new Uint32Array(waiting.slice(0, headerBytes).buffer);
        const blockBytes = headerBytes + steps * bytesOfStep + freshBytes;
        if (waiting.length < blockBytes) return;
        program ??= new Uint8Array(programBytes);
        const from = written;
        written = takeSteps(waiting.subarray(headerBytes, blockBytes), steps, program, from);
        controller.enqueue(program.subarray(from, written));
        waiting = waiting.subarray(blockBytes);
      }
    },
  });
}

/**
 * Returns how much of the program is written after a block's steps.
 * @param {Uint8Array} block without its header
 * @param {number} steps
 * @param {Uint8Array} program
 * @param {number} at how much is written before them
 */
function takeSteps(block, steps, program, at) {
  const [counts, lengths, low, middle, high] = Array.from({ length: bytesOfStep }, (_, part) => block.subarray(part * steps));
  let fresh = steps * bytesOfStep;
  for (let step = 0; step < steps; step++) {
    for (const end = at + counts[step]; at < end; at++) program[at] = block[fresh++];
    const distance = low[step] | (middle[step] << 8) | (high[step] << 16);
    for (const end = at + lengths[step]; at < end; at++) program[at] = program[at - distance];
  }
  return at;
}

function addingDifferences() {
  const last = { address: new Uint8Array(addressBytes), depth: 0 };
  /** The end of a piece waits for the next, since an instruction may lie across the two. */
  let waiting = new Uint8Array();
  return new TransformStream({
    transform(piece, controller) {
      const code = joined(waiting, piece);
      const restored = restore(code, last);
      waiting = code.slice(restored);
      controller.enqueue(code.subarray(0, restored));
    },
    flush: (controller) => controller.enqueue(waiting),
  });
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
