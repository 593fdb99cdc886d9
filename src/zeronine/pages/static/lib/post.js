// One request to the application, with a sentence for the child if it comes to nothing.

import { say } from "./words.js";

const REPLY_MS = 8000;

/** crypto.randomUUID is missing on plain HTTP, which is what a school's network serves. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}

/**
 * @param {import("./mounting.js").Page} page @param {string} url @param {object} body
 * @returns {Promise<{answer: any, trouble?: string, unreachable?: boolean}>}
 */
export async function post(page, url, body) {
  try {
    const response = await page.request(url, REPLY_MS, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    return response.ok ? { answer } : { answer: null, trouble: answer.message };
  } catch {
    const trouble = say("You are offline. Wait a moment, then try that again.");
    return { answer: null, trouble, unreachable: true };
  }
}
