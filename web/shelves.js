// The shelves of internal/store: IndexedDB, and localStorage as the first release used it.

/** @typedef {[key: string, value: Uint8Array<ArrayBuffer> | null]} Change null removes the key */

const storeName = "shelf";
let databaseName = "glassnet";
const formerPrefix = () => `${databaseName}/`;
/** In localStorage, under this prefix, are the writes that were under way when a page went away. */
const unfinishedPrefix = () => `${databaseName}-unfinished/`;
const ownName = `${Date.now()}-${Math.random()}`;
const ownUnfinished = () => unfinishedPrefix() + ownName;
/** localStorage would not take more. */
const mostUnfinishedBytes = 4_000_000;
/** A larger value is stored as a Blob, which the browser copies and compresses less on the page's thread. */
const mostPlainBytes = 8_000_000;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;
/** @type {Set<Change[]>} */
const unfinished = new Set();

/**
 * Gives the page a storage of its own, before it has used any.
 * @param {string} name
 */
export function keepApart(name) {
  databaseName = `glassnet-${name}`;
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(databaseName, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(storeName);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const opened = request.result;
      // A browser may close the connection, as when the user clears the site's data.
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        connection = null;
      };
      resolve(opened);
    };
  });
  return connection;
}

/**
 * Transactions take effect in the order of these calls.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} makeRequests
 * @returns {Promise<T>} settled once the transaction has been committed
 */
async function transact(mode, makeRequests) {
  const transaction = (await connect()).transaction(storeName, mode);
  const requests = makeRequests(transaction.objectStore(storeName));
  // Otherwise the browser would wait for one more word from a page that may be going away.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(requests);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {Change[]} changes */
async function write(changes) {
  unfinished.add(changes);
  try {
    await transact("readwrite", (store) => {
      for (const [key, value] of changes) {
        if (value) store.put(value.length > mostPlainBytes ? new Blob([value]) : value, key);
        else store.delete(key);
      }
    });
  } finally {
    unfinished.delete(changes);
  }
}

/** @param {string} prefix */
const localKeys = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).sort();

/** Puts the writes that are under way into localStorage, which unlike IndexedDB needs no time to take them. */
export function leaveUnfinishedWrites() {
  const changes = [...new Map([...unfinished].flat())];
  const size = changes.reduce((sum, [, value]) => sum + (value?.length ?? 0), 0);
  if (changes.length === 0 || size > mostUnfinishedBytes) return;
  const asText = changes.map(([key, value]) => [key, value && Array.from(value, (byte) => String.fromCharCode(byte)).join("")]);
  try {
    localStorage.setItem(ownUnfinished(), JSON.stringify(asText));
    addEventListener("pageshow", () => localStorage.removeItem(ownUnfinished()), { once: true });
  } catch {
    // The transactions themselves may well get through.
  }
}

/** Makes the writes that other pages have left. That comes before any other use, so none can undo a later one. */
function finishOthersWrites() {
  try {
    for (const name of localKeys(unfinishedPrefix()).filter((key) => key !== ownUnfinished())) {
      const text = localStorage.getItem(name) ?? "[]";
      localStorage.removeItem(name);
      /** @type {[string, string | null][]} */
      const asText = JSON.parse(text);
      const bytesOf = (/** @type {string} */ value) => Uint8Array.from(value, (character) => character.charCodeAt(0));
      // A failure shows again at this page's own first write.
      write(asText.map(([key, value]) => [key, value === null ? null : bytesOf(value)])).catch(() => {});
    }
  } catch {
    // Where localStorage is blocked, nothing has been left in it.
  }
}

/** @param {string} prefix */
const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** @param {Uint8Array<ArrayBuffer> | Blob} value */
const storedBytes = async (value) => (value instanceof Blob ? new Uint8Array(await value.arrayBuffer()) : value);

const database = {
  /** @param {string} prefix */
  async keys(prefix) {
    finishOthersWrites();
    const request = await transact("readonly", (store) => store.getAllKeys(startingWith(prefix)));
    return request.result;
  },
  /**
   * @param {string} prefix
   * @returns {Promise<[IDBValidKey, Uint8Array<ArrayBuffer>][]>}
   */
  async read(prefix) {
    finishOthersWrites();
    const { keys, values } = await transact("readonly", (store) => ({
      keys: store.getAllKeys(startingWith(prefix)),
      values: store.getAll(startingWith(prefix)),
    }));
    const contents = await Promise.all(values.result.map(storedBytes));
    return keys.result.map((key, index) => [key, contents[index]]);
  },
  /** @param {Change[]} changes */
  write(changes) {
    finishOthersWrites();
    return write(changes);
  },
};

const former = {
  /** @param {string} prefix */
  keys: async (prefix) => localKeys(formerPrefix() + prefix).map((key) => key.slice(formerPrefix().length)),
  /** @param {string} prefix */
  async read(prefix) {
    const keys = await former.keys(prefix);
    return keys.map((key) => [key, new TextEncoder().encode(localStorage.getItem(formerPrefix() + key) ?? "")]);
  },
  /** @param {Change[]} changes */
  async write(changes) {
    for (const [key, value] of changes) {
      if (value) localStorage.setItem(formerPrefix() + key, new TextDecoder().decode(value));
      else localStorage.removeItem(formerPrefix() + key);
    }
  },
};

/** @type {Record<string, Record<string, (argument: any) => Promise<unknown>>>} */
export const shelves = { database, former };

/**
 * Returns stored work as a scene file, for a program that has died without a word.
 * @param {string} workID
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>}
 */
export async function storedScene(workID) {
  const found = await database.read(`scene-${workID}.`).catch(() => []);
  return found[0]?.[1];
}
