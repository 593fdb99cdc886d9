// One request to the server, with a sentence for the child if it comes to nothing.

import { LANGUAGE, say } from "./words.js";

const REPLY_MS = 8000;

/** crypto.randomUUID is missing on plain HTTP, which is what a school's network serves. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}

/**
 * A request that is given up if it is not answered in time, or if `control` says so.
 * @param {string} url @param {number} waitMs @param {RequestInit} request
 */
export async function fetchWithin(url, waitMs, request, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), waitMs);
  const headers = { ...request.headers, "x-language": LANGUAGE };
  try {
    const response = await fetch(url, { ...request, headers, signal: control.signal });
    await response.clone().blob(); // A body can stall too.
    return response;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} url @param {object} body @returns {Promise<{answer: any, trouble?: string}>} */
export async function post(url, body) {
  try {
    const response = await fetchWithin(url, REPLY_MS, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    return response.ok ? { answer } : { answer: null, trouble: answer.message };
  } catch {
    return { answer: null, trouble: say("You are offline. Wait a moment, then try that again.") };
  }
}
