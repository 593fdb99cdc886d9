// `Storage` of `storage.py`, in IndexedDB. One store holds JSON text by key.

/** @import { Transaction } from "./types.js" */

/** The stored format, which is the database's version. A browser refuses to open a newer one. */
const FORMAT = 1;
const STORE = "values";
const LAST_CHARACTER = "\uffff";
const OPENING_MS = 10000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} prefix */
function under(prefix, start = "") {
  return IDBKeyRange.bound(prefix + start, prefix + LAST_CHARACTER);
}

export class Database {
  /** It fails with a `VersionError` if a later zeronine has stored its data here. */
  static async open() {
    const request = indexedDB.open("zeronine", FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    /** @type {Promise<never>} */
    const never = new Promise((_, reject) =>
      setTimeout(reject, OPENING_MS, new Error("No answer.")),
    );
    return new Database(await Promise.race([result(request), never]));
  }

  /** @param {IDBDatabase} connection */
  constructor(connection) {
    this.connection = connection;
    connection.onversionchange = () => connection.close();
  }

  /** @param {string} key @returns {Promise<string | null>} */
  async read(key) {
    return (await result(this.connection.transaction(STORE).objectStore(STORE).get(key))) ?? null;
  }

  /** @param {string} prefix @returns {Promise<[string, string][]>} */
  async scan(prefix, start = "") {
    const store = this.connection.transaction(STORE).objectStore(STORE);
    const range = under(prefix, start);
    const [keys, values] = await Promise.all([
      result(store.getAllKeys(range)),
      result(store.getAll(range)),
    ]);
    return keys.map((key, place) => [String(key), values[place]]);
  }

  /** Once it is on the disk. False if anything was not as expected.
   * @param {Transaction} change @returns {Promise<boolean>} */
  commit({ expected, written, cleared }) {
    return new Promise((resolve, reject) => {
      const transaction = this.connection.transaction(STORE, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(STORE);
      let conflicts = false;
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => (conflicts ? resolve(false) : reject(transaction.error));
      // Requests run in order, so each of these sees what was there before any write.
      for (const [key, value] of Object.entries(expected)) {
        const found = store.get(key);
        found.onsuccess = () => {
          if (conflicts || (found.result ?? null) === value) return;
          conflicts = true;
          transaction.abort();
        };
      }
      try {
        for (const prefix of cleared) store.delete(under(prefix));
        for (const [key, value] of Object.entries(written))
          value === null ? store.delete(key) : store.put(value, key);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }
}

/** The same, for as long as the page is open. */
export class Memory {
  /** @param {[string, string][]} values */
  constructor(values) {
    this.values = new Map(values);
  }

  /** @param {string} key */
  async read(key) {
    return this.values.get(key) ?? null;
  }

  /** @param {string} prefix @returns {Promise<[string, string][]>} */
  async scan(prefix, start = "") {
    const found = [...this.values].filter(
      ([key]) => key.startsWith(prefix) && key >= prefix + start,
    );
    return found.sort(([one], [other]) => (one < other ? -1 : 1));
  }

  /** @param {Transaction} change */
  async commit({ expected, written, cleared }) {
    const { values } = this;
    if (Object.entries(expected).some(([key, value]) => (values.get(key) ?? null) !== value))
      return false;
    for (const prefix of cleared)
      for (const key of values.keys()) if (key.startsWith(prefix)) values.delete(key);
    for (const [key, value] of Object.entries(written))
      value === null ? values.delete(key) : values.set(key, value);
    return true;
  }
}
