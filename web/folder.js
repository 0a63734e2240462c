// A folder that is dropped on the page. The program takes single files, so its own are put into a zip, unpacked.

/** A byte more than any reader takes of one file. A huge one is cut short there, so that it is refused alone. */
const mostOfAFile = 32 * 2 ** 20 + 1;
/** A zip without extensions counts its files in 16 bits. */
const mostFiles = 0xfffe;

/** @typedef {{path: string, file: Blob}} Entry */

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {string} prefix
 * @returns {AsyncGenerator<Entry>}
 */
async function* filesIn(folder, prefix) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return;
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (entry.isDirectory) {
        yield* filesIn(/** @type {FileSystemDirectoryEntry} */ (entry), path + "/");
      } else {
        /** @type {File} */
        const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        yield { path, file: file.slice(0, mostOfAFile) };
      }
    }
  }
}

/**
 * Returns a record of a zip.
 * @param {number} size in bytes
 * @param {Record<number, number>} numbers by their place. Each is written as 32 bits, in order, so a later one cuts it short
 */
function record(size, numbers) {
  const view = new DataView(new ArrayBuffer(size));
  for (const [place, number] of Object.entries(numbers)) view.setUint32(Number(place), number, true);
  return view;
}

/**
 * Returns the files of some folders as a zip whose name ends with a slash, or null if there are more than one can hold.
 * One folder is the whole set, and each of several is a class. The checksums are left at 0, which stands for none.
 * @param {FileSystemDirectoryEntry[]} folders
 */
export async function zipOf(folders) {
  const utf8Names = 0x800;
  /** @type {BlobPart[]} */
  const contents = [];
  /** @type {BlobPart[]} */
  const directory = [];
  let count = 0;
  let contentsSize = 0;
  let directorySize = 0;
  for (const folder of folders) {
    for await (const { path, file } of filesIn(folder, folders.length > 1 ? folder.name + "/" : "")) {
      const name = new TextEncoder().encode(path);
      const header = record(30, { 0: 0x04034b50, 6: utf8Names, 18: file.size, 22: file.size, 26: name.length });
      const listing = record(46, { 0: 0x02014b50, 8: utf8Names, 20: file.size, 24: file.size, 28: name.length, 42: contentsSize });
      contents.push(header, name, file);
      directory.push(listing, name);
      contentsSize += header.byteLength + name.length + file.size;
      directorySize += listing.byteLength + name.length;
      count++;
      if (count > mostFiles) return null;
    }
  }
  const end = record(22, { 0: 0x06054b50, 8: count, 10: count, 12: directorySize, 16: contentsSize });
  return new File([...contents, ...directory, end], folders[0].name + "/");
}
