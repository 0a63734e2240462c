// Files and the clipboard.
import { downloadOnce } from "./loader.js";

/** The most that is read of a file, in megabytes. internal/unzip has the same limit. */
const largestFile = 256;
/** A picture is shrunk to this many pixels each way. */
const pictureSide = 600;

/** @typedef {import("./bridge.js").Program} Program */

/**
 * Passes on a stream's bytes piece by piece, unzipped if they are gzipped, for as long as take returns true.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {(piece: Uint8Array<ArrayBuffer>) => boolean} take
 */
async function readUnzipped(stream, take) {
  const [peek, whole] = stream.tee();
  const peeker = peek.getReader();
  const zipped = (await peeker.read()).value?.[0] === 0x1f;
  // A failure of the stream shows on its other branch.
  peeker.cancel().catch(() => {});
  const reader = (zipped ? whole.pipeThrough(new DecompressionStream("gzip")) : whole).getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (!take(piece.value)) return reader.cancel();
  }
}

/**
 * Downloads one of the site's files for the program.
 * @param {string} name
 * @param {Program} program
 */
export async function fetchFile(name, program) {
  try {
    const { body } = await downloadOnce(name);
    if (body) await readUnzipped(body, (piece) => program.receive(name, piece));
  } catch (error) {
    program.received(name, String(error));
    return;
  }
  program.received(name, "");
}

/**
 * @param {File} file
 * @param {Program} program
 */
async function openPicture(file, program) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, pictureSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  program.picture(new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), width);
}

/**
 * @param {File} file
 * @param {Program} program
 */
async function openFile(file, program) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  const limit = largestFile * 2 ** 20;
  let size = 0;
  if (file.size <= limit) await readUnzipped(file.stream(), (piece) => pieces.push(piece) > 0 && (size += piece.length) <= limit);
  if (Math.max(size, file.size) > limit) program.report("host.too-large", String(largestFile), true);
  else program.open(file.name, new Uint8Array(await new Blob(pieces).arrayBuffer()));
}

/**
 * @param {Iterable<File>} files
 * @param {Program} program
 */
async function open(files, program) {
  for (const file of [...files]) {
    await (file.type.startsWith("image/") ? openPicture : openFile)(file, program)
      .catch(() => program.report("host.unreadable", file.name, true));
  }
}

/**
 * Opens what is dropped or pasted on the page.
 * @param {Program} program
 */
export function watchFiles(program) {
  /**
   * @param {DataTransfer | null} transfer
   * @param {boolean} dropped
   */
  function receive(transfer, dropped) {
    const text = transfer?.getData("text/plain");
    // A spreadsheet copies a picture of the cells beside their text.
    if (text && !(dropped && transfer?.files.length)) program.open("", new TextEncoder().encode(text));
    else open(transfer?.files ?? [], program);
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer, true);
  });
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) receive(event.clipboardData, false);
  });
}

// One lasting element, since Safari forgets a picker whose element has been collected.
const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

/** @param {Program} program */
export function pickFile(program) {
  picker.value = "";
  picker.onchange = () => open(picker.files ?? [], program);
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} text
 * @param {Program} program
 */
export function copy(text, program) {
  Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(
    () => program.report("host.copied", "", false),
    () => program.report("host.copy-refused", "", true),
  );
}
