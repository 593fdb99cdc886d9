// What the site's builder gives the page, and what the page and Python say to each other.

/**
 * @typedef {object} Site
 * @property {boolean} hosted Otherwise this is the one file.
 * @property {Record<string, SiteFile>} files
 * @property {Record<string, string>} styles At first, only those of the early pages.
 * @property {Record<string, string>} pictures
 * @property {Record<string, import("../../pages/static/lib/words.js").Catalogue>} words
 * @property {Record<string, Record<string, string>>} early Pages by language and address.
 * @property {Record<string, Record<number, string>>} american The lines of each that differ in en-US.
 */

/** @typedef {{url?: string, size: number, sha256: string}} SiteFile The one file holds its own. */

/**
 * `Asked` in `host.py`.
 * @typedef {object} Asked
 * @property {string} method
 * @property {string} address
 * @property {string} [language]
 * @property {string} [came_from]
 * @property {[string, string][]} [pairs]
 * @property {string} [body]
 * @property {string} [file]
 */

/**
 * @typedef {{kind: "page" | "json", status: number, text: string}
 *   | {kind: "redirect", address: string}
 *   | {kind: "file", name: string, type: string, text: string}
 *   | {kind: "sheets", title: string, svgs: string[]}} Reply
 */

/**
 * @typedef {{kind: "request", id: number, asked: Asked & {languages: string}}
 *   | {kind: "watch", id: number, address: string, language: string}
 *   | {kind: "unwatch", id: number}
 *   | {kind: "stored", id: number, result: unknown}
 *   | {kind: "changed"}} ToPython
 */

/**
 * @typedef {{kind: "reply", id: number, reply: Reply}
 *   | {kind: "view", id: number, view: import("../../pages/static/board/types.js").View}
 *   | {kind: "store", id: number, method: "read" | "scan" | "commit", arguments: any[]}
 *   | {kind: "alive"}
 *   | {kind: "crashed", cause: string}} FromPython
 */

/**
 * `Transaction` in `storage.py`.
 * @typedef {object} Transaction
 * @property {Record<string, string | null>} expected
 * @property {Record<string, string | null>} written
 * @property {string[]} cleared
 */

export {};
