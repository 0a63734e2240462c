// Starts a one-file page, which internal/onefile writes. The build joins this and all that it imports into one script.
import "./wasm_exec.js";
import { useSite } from "./downloads.js";
import { showFailure } from "./loader.js";
import { startPlayground } from "./playground.js";
import { keepApart } from "./shelves.js";
import { say } from "./words.js";

/** @typedef {{ address: string }} About where the links that are made here lead */

const base = 85;
const lettersInGroup = 5;
const bytesInGroup = 4;
const [firstLetter, zeroGroup, tilde, lessThan] = [..."!z~<"].map((letter) => letter.charCodeAt(0));

/**
 * Undoes internal/onefile/element.go.
 * @param {string} text
 */
function fromAscii85(text) {
  const zeroGroups = text.split("z").length;
  const bytes = new DataView(new ArrayBuffer(text.length + bytesInGroup * zeroGroups));
  let length = 0;
  let group = 0;
  let letters = 0;
  for (let i = 0; i < text.length; i++) {
    const letter = text.charCodeAt(i);
    if (letter === zeroGroup) {
      length += bytesInGroup;
    } else if (letter >= firstLetter) {
      group = group * base + (letter === tilde ? lessThan : letter) - firstLetter;
      letters++;
    }
    if (letters === lettersInGroup) {
      bytes.setUint32(length, group);
      length += bytesInGroup;
      group = 0;
      letters = 0;
    }
  }
  // A short last group is filled up with the highest letter, and has a byte less than it has letters.
  if (letters > 0) {
    bytes.setUint32(length, (group + 1) * base ** (lettersInGroup - letters) - 1);
    length += letters - 1;
  }
  return new Uint8Array(bytes.buffer, 0, length);
}

/** @type {Map<string, string>} the text of each file, by name */
const files = new Map();
for (const element of document.querySelectorAll("script[data-file]")) {
  files.set(element.getAttribute("data-file") ?? "", element.textContent ?? "");
}

/** @param {string} name */
const bytesOf = (name) => fromAscii85(files.get(name) ?? "");

/** @param {string} name */
const held = async (name) => (files.has(name) ? new Response(bytesOf(name)) : new Response(null, { status: 404 }));

/** @param {string} name */
async function unzippedText(name) {
  const unzipped = new Blob([bytesOf(name)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).text().catch(() => { throw new Error(say("damagedFile")); });
}

function begin() {
  if (typeof DecompressionStream === "undefined") throw new Error(say("cannotUnpack"));
  const sceneName = [...files.keys()].find((name) => name.startsWith("scene-"));
  if (!sceneName) throw new Error(say("damagedFile"));
  /** @type {About} */
  const about = JSON.parse(new TextDecoder().decode(bytesOf("about.json")));
  useSite({ address: about.address, isHeld: true, download: held, downloadOnce: held, keptOrDownload: held });
  // Browsers give all files on a disk one storage, and so does a course platform.
  keepApart(sceneName);
  startPlayground(unzippedText(sceneName));
}

try {
  begin();
} catch (error) {
  showFailure(/** @type {Error} */ (error));
}
