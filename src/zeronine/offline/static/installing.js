// The page's side of `service_worker.js`.

import { beforeTryingAgain } from "./files.js";

/** @import { Standing } from "./standing.js" */

const RETRY_MS = 20000;
const ANSWER_MS = 2000;

/** @param {ServiceWorker} worker @param {string} question @returns {Promise<boolean>} */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** A reload alone would leave an update waiting for ever. Before any play, and with no other tab
 * open, it can take over and interrupt nothing. True if it has, and the page is loading again. */
export async function takeUpdate() {
  try {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    if (!waiting || !navigator.serviceWorker.controller) return false;
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    const unanswered = new Promise((resolve) => setTimeout(resolve, ANSWER_MS, false));
    const isTaken = await Promise.race([ask(waiting, "take over"), unanswered]);
    if (!isTaken) navigator.serviceWorker.oncontrollerchange = null;
    return isTaken;
  } catch {
    return false;
  }
}

/** Until every file is on the device. @param {Standing} standing */
export async function install(standing) {
  for (;;) {
    try {
      const registration = await navigator.serviceWorker.register("sw.js");
      const noteUpdate = () =>
        standing.learn({ hasUpdate: Boolean(registration.waiting && registration.active) });
      registration.onupdatefound = () =>
        registration.installing?.addEventListener("statechange", noteUpdate);
      registration.installing?.addEventListener("statechange", noteUpdate);
      noteUpdate();
      const active = registration.active ?? (await activated(registration));
      if (active && (await ask(active, "complete?"))) return standing.learn({ offline: "ready" });
    } catch (error) {
      // A plain `TypeError` is the network's. Anything else is the browser's refusal.
      if (!("serviceWorker" in navigator && error instanceof TypeError))
        return standing.learn({ offline: "never" });
    }
    await beforeTryingAgain(RETRY_MS);
  }
}

/** @param {ServiceWorkerRegistration} registration @returns {Promise<ServiceWorker | null>} */
function activated({ installing, waiting }) {
  const worker = installing ?? waiting;
  return new Promise((resolve) => {
    if (!worker) resolve(null);
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve(worker);
      if (worker.state === "redundant") resolve(null);
    });
  });
}
