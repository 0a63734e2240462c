// What comes into the page: the site's files, and those that the user picks, drops or pastes.
import { site } from "./downloads.js";

/** The most that is read of a file, in megabytes. internal/unzip has the same limit. */
const largestFile = 256;
/** A picture is shrunk to this many pixels each way. */
const pictureSide = 600;
const firstByteOfGzip = 0x1f;
/** Safari before 16.4 can neither unzip nor shrink a picture off the screen. */
const isOldSafari = typeof DecompressionStream === "undefined";

/** @typedef {import("./bridge.js").Program} Program */

/**
 * Passes on a stream's bytes piece by piece, unzipped if they are gzipped, for as long as take returns true.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {(piece: Uint8Array<ArrayBuffer>) => boolean} take
 */
async function readUnzipped(stream, take) {
  const [peek, whole] = stream.tee();
  const peeker = peek.getReader();
  const firstPiece = await peeker.read();
  const zipped = firstPiece.value?.[0] === firstByteOfGzip;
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
  program.received(name, await passOn(name, (piece) => program.receive(name, piece)));
}

/**
 * @param {string} name
 * @param {(piece: Uint8Array) => boolean} take
 * @returns {Promise<string>} the key of the text that says what went wrong, or ""
 */
async function passOn(name, take) {
  const response = await site.downloadOnce(name).catch(() => null);
  if (!response?.ok || !response.body) return failureOf(response);
  return readUnzipped(response.body, take).then(() => "", () => (isOldSafari ? "host.old-safari" : "host.bad-download"));
}

/** @param {Response | null} response */
function failureOf(response) {
  if (!response) return "host.no-connection";
  return site.isHeld ? "one-file.not-held" : "host.not-served";
}

/**
 * Returns one of the site's files as it is stored, or else the key of the text that says what went wrong.
 * @param {string} name
 * @returns {Promise<[content: Uint8Array | null, failureKey: string]>}
 */
export async function readSiteFile(name) {
  const response = await site.keptOrDownload(name).catch(() => null);
  if (!response?.ok) return [null, failureOf(response)];
  const content = await response.arrayBuffer().catch(() => null);
  return content ? [new Uint8Array(content), ""] : [null, "host.bad-download"];
}

/**
 * @param {File} file
 * @param {Program} program
 */
async function openPicture(file, program) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, pictureSide / Math.max(bitmap.width, bitmap.height));
  const width = Math.ceil(bitmap.width * scale);
  const height = Math.ceil(bitmap.height * scale);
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
  if (file.size <= limit) {
    await readUnzipped(file.stream(), (piece) => {
      pieces.push(piece);
      size += piece.length;
      return size <= limit;
    });
  }
  if (Math.max(size, file.size) > limit) program.report("host.too-large", String(largestFile), true);
  else program.open(file.name, new Uint8Array(await new Blob(pieces).arrayBuffer()));
}

/**
 * @param {Iterable<File>} files
 * @param {Program} program
 */
async function open(files, program) {
  for (const file of [...files]) {
    try {
      // No bitmap can be made of an SVG, and the program says why it takes none.
      const hasPixels = file.type.startsWith("image/") && file.type !== "image/svg+xml";
      if (hasPixels) await openPicture(file, program);
      else await openFile(file, program);
    } catch (error) {
      const lacksMeans = isOldSafari && error instanceof ReferenceError;
      program.report(lacksMeans ? "host.old-safari" : "host.unreadable", file.name, true);
    }
  }
}

/**
 * @param {FileSystemDirectoryEntry[]} folders
 * @param {Program} program
 */
async function openFolders(folders, program) {
  try {
    const { zipOf } = await import("./folder.js");
    const packed = await zipOf(folders);
    if (packed) await openFile(packed, program);
    else program.report("pictures.too-many", "", true);
  } catch {
    program.report("host.unreadable", folders[0].name, true);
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
    const entries = [...(event.dataTransfer?.items ?? [])].map((item) => item.webkitGetAsEntry());
    const folders = /** @type {FileSystemDirectoryEntry[]} */ (entries.filter((entry) => entry?.isDirectory));
    if (folders.length) openFolders(folders, program);
    else receive(event.dataTransfer, true);
  });
  addEventListener("paste", (event) => {
    // A field holds one line, so cells that are pasted into the one for links are opened as they come.
    const hasLines = /[\r\n]/.test(event.clipboardData?.getData("text/plain").trim() ?? "");
    if (event.target instanceof HTMLInputElement && !(hasLines && event.target.dataset.id === "open-link")) return;
    event.preventDefault();
    receive(event.clipboardData, false);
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
