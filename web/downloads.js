// Where the page gets its files from: the server, or else the page itself.

// The build writes here its name, the size of the program once it is unpacked, a name for the digits,
// and the hash of the workers' program.
const [build, unpackedSize, digitsBuild, workersHash] = "BUILD_FACTS".split(" ");

export const programBytes = Number(unpackedSize);
export const workersProgram = "crew.wasm.bin";

/**
 * @typedef {object} Site
 * @property {string} address that of the playground, which links begin with
 * @property {boolean} isHeld whether this is a one-file page, which has only some of the files
 * @property {(name: string) => Promise<Response>} download
 * @property {(name: string) => Promise<Response>} downloadOnce
 * @property {(name: string) => Promise<Response>} keptOrDownload
 */

/** @type {Site} */
export let site = { address: new URL(".", import.meta.url).href, isHeld: false, download, downloadOnce, keptOrDownload };

/** @param {Site} other */
export function useSite(other) {
  site = other;
}

/**
 * The build in the address keeps a cache from mixing the files of two builds.
 * @param {string} name
 */
const addressOf = (name) => new URL(`${name}?${name.startsWith("digits/") ? digitsBuild : build}`, import.meta.url);

/**
 * A page that has been open since before an update must not get the new workers, whose values it would misread.
 * @param {string} name
 */
function download(name) {
  return fetch(addressOf(name), { integrity: name === workersProgram ? workersHash : "" });
}

/** Returns null where there is no cache. In a sandboxed frame, merely looking for it throws. */
async function openCache() {
  try {
    return await caches.open("glassnet-files");
  } catch {
    return null;
  }
}

/** @type {Set<string>} */
const asked = new Set();
let keeping = Promise.resolve();

/** Settles once the last download is in the cache. */
export const allKept = () => keeping;

/**
 * Keeps a file for the other figures of a post, and for use offline, whatever the server says about caching.
 * A page that asks again has found the kept one wanting.
 * @param {string} name
 */
async function downloadOnce(name) {
  const cache = await openCache();
  const kept = asked.has(name) ? null : await cache?.match(addressOf(name));
  asked.add(name);
  if (kept) return kept;
  const response = await download(name);
  if (!cache || !response.ok) return response;
  const otherBuilds = await cache.keys(addressOf(name), { ignoreSearch: true });
  for (const request of otherBuilds) await cache.delete(request);
  // Full storage costs only another download.
  keeping = cache.put(addressOf(name), response.clone()).catch(() => {});
  return response;
}

/**
 * Takes a file that has been kept, and keeps none itself.
 * @param {string} name
 */
async function keptOrDownload(name) {
  const cache = await openCache();
  return (await cache?.match(addressOf(name))) ?? download(name);
}
