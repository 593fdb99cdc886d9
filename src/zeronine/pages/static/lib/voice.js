// "Read to me": speaks in the device's own voice, and works the speaker button.

import { findAll } from "./dom.js";
import { isOn, turn } from "./settings.js";
import { language, spoken } from "./words.js";

const speech = "speechSynthesis" in window ? window.speechSynthesis : null;

/** @param {string[]} sentences @param {boolean} [interrupt] whether to drop what is being said */
export function readAloud(sentences, interrupt = true) {
  if (!speech || !isOn("read")) return;
  if (interrupt) speech.cancel();
  // Some browsers also list voices that send the words to their maker's servers.
  const own = speech
    .getVoices()
    .filter((each) => each.localService && each.lang.startsWith(language()));
  if (own.length === 0 && speech.getVoices().some((each) => each.default && !each.localService))
    return;
  for (const sentence of sentences) {
    const utterance = new SpeechSynthesisUtterance(spoken(sentence));
    utterance.lang = language();
    utterance.voice = own.find((each) => each.default) ?? own[0] ?? null;
    utterance.rate = 0.92;
    speech.speak(utterance);
  }
}

/** The words that a part of a page has marked for reading. @param {ParentNode} part */
export function wordsOf(part) {
  const shown = findAll("[data-read]", part).filter((element) => !element.closest("[hidden]"));
  return shown.map((element) => element.innerText);
}

/**
 * @param {import("./mounting.js").Page} page
 * @param {() => string[]} whatToSay read at once when the speaker is switched on
 */
export function wireSpeakers(page, whatToSay) {
  const buttons = findAll("[data-speaker]");
  const show = () =>
    buttons.forEach((each) => each.setAttribute("aria-pressed", `${isOn("read")}`));
  for (const button of buttons) {
    button.addEventListener("click", () => {
      turn("read", !isOn("read"));
      speech?.cancel();
      readAloud(whatToSay());
      show();
    });
  }
  page.listen(window, "pagehide", () => speech?.cancel());
  page.onLeaving(() => speech?.cancel());
  show();
}
