// What leaves the page: files and the clipboard.
import { say } from "./words.js";

/** A browser may take this many milliseconds to begin a download. */
const downloadTime = 60_000;

/** The browsers inside these apps ignore the download of a Blob, and give no sign of that. */
const insideApp = /MicroMessenger|\bQQ\/|DingTalk|Weibo|AlipayClient|Lark\/|FBAN|FBAV|Instagram|\bLine\/|; wv\)/;

/** @type {Record<string, string>} by extension */
const types = {
  csv: "text/csv",
  gif: "image/gif",
  html: "text/html",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
};
/** Some browsers add ".txt" to the name of a Blob that has no type, or that of plain text. */
const otherType = "application/octet-stream";

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadTime);
}

/**
 * Downloads a file, or else shows it.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 * @returns {boolean} whether it can be taken to be among the downloads
 */
export function saveFile(name, content) {
  const file = new File([content], name, { type: types[name.slice(name.lastIndexOf(".") + 1)] ?? otherType });
  /** @param {string} reason */
  const show = (reason) => import("./by-hand.js").then(({ showFile }) => showFile(file, reason, () => download(file)));
  if (insideApp.test(navigator.userAgent)) {
    show(say("appSavesNothing"));
    return false;
  }
  download(file);
  // A frame cannot tell whether its sandbox allows downloads.
  const sandboxed = origin === "null" && parent !== window;
  if (sandboxed) show(say("frameMaySaveNothing"));
  return !sandboxed;
}

/**
 * Copies a text, or else shows it.
 * @param {string} text
 * @param {import("./bridge.js").Program} program
 */
export async function copy(text, program) {
  // Plain HTTP has no clipboard. The answer must wait all the same, since Go is calling.
  const write = async () => navigator.clipboard.writeText(text);
  const copied = await write().then(() => true, () => false);
  if (copied) program.report("host.copied", "", false);
  else (await import("./by-hand.js")).showText(text);
}
