// Storage that never fails. When the database does, play goes on in memory, and the page says so.

import { Database, Memory } from "./database.js";

/** @typedef {"full" | "blocked" | "newer" | "private"} Unkept */

export class Storage {
  /** @param {{unkept: (why: Unkept) => void, persisted: () => void}} on */
  constructor(on) {
    this.on = on;
    this.hasAskedToPersist = false;
    /** Tells the device's other tabs to look, sooner than they would. */
    this.otherTabs = new BroadcastChannel("zeronine");
    /** @type {Promise<Database | Memory>} */
    this.place = this.opened(undefined);
    navigator.storage?.persisted?.().then(
      (is) => is && on.persisted(),
      () => {},
    );
    // Safari and Firefox refuse this in a private window. Chrome gives no sign.
    if (location.protocol !== "file:")
      navigator.storage?.getDirectory?.().catch(() => on.unkept("private"));
  }

  /** @param {"read" | "scan" | "commit"} method @param {any[]} given */
  async call(method, given) {
    // Safari drops the connection of a page in the background, so a first failure opens it again.
    for (let failures = 0; ; failures++) {
      const place = this.place;
      const found = await place;
      try {
        const result = await Reflect.apply(found[method], found, given);
        if (method === "commit" && result && found instanceof Database) this.committed();
        return result;
      } catch (error) {
        if (found instanceof Memory) throw error;
        if (this.place === place)
          this.place = failures ? this.inMemory(error, found) : this.opened(found);
      }
    }
  }

  committed() {
    this.otherTabs.postMessage("changed");
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    navigator.storage?.persist?.().then(
      (is) => is && this.on.persisted(),
      () => {},
    );
  }

  /** @param {Database | undefined} before */
  opened(before) {
    return Database.open().catch((error) => this.inMemory(error, before));
  }

  /** With a copy of all that can still be read. @param {any} error @param {Database} [before] */
  async inMemory(error, before) {
    /** @type {Record<string, Unkept>} */
    const causes = { QuotaExceededError: "full", VersionError: "newer" };
    this.on.unkept(causes[error?.name] ?? "blocked");
    return new Memory((await before?.scan("").catch(() => [])) ?? []);
  }
}
