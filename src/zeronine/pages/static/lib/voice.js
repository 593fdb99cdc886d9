// "Read to me": speaks in the device's own voice, and works the speaker button.

import { findAll } from "./dom.js";
import { isOn, turn } from "./settings.js";
import { chooseVoice } from "./voices.js";
import { language, spoken } from "./words.js";

const speech = "speechSynthesis" in window ? window.speechSynthesis : null;

/** Safari 15.4 never lists a voice, though it can speak. */
const WAIT_FOR_VOICES_MS = 2000;

/** What is waiting for the list of voices. @type {string[]} */
let held = [];
let hasWaited = false;
/** An iPad drops all speech, with no error, until a page has spoken during a tap. */
let isAllowed = false;
/** The latest words, in case they were dropped. @type {string[]} */
let latest = [];

/** @param {string[]} sentences @param {boolean} [interrupt] whether to drop what is being said */
export function readAloud(sentences, interrupt = true) {
  if (!speech || !isOn("read")) return;
  if (interrupt) hush();
  latest = sentences;
  held.push(...sentences);
  sayWhatIsHeld();
}

function hush() {
  [held, latest] = [[], []];
  speech?.cancel();
}

function sayWhatIsHeld() {
  if (!speech || held.length === 0) return;
  const voices = speech.getVoices();
  if (voices.length === 0 && !hasWaited) return;
  const [sentences, voice] = [held.splice(0), chooseVoice(voices, language(), navigator.languages)];
  if (voice === undefined) return;
  for (const sentence of sentences) {
    const utterance = new SpeechSynthesisUtterance(spoken(sentence));
    utterance.lang = language();
    utterance.voice = voice;
    utterance.rate = 0.92;
    utterance.onstart = () => (isAllowed = true);
    speech.speak(utterance);
  }
}

/** The first tap says what was dropped, and lets all later words through. @param {Event} event */
function speakInTap({ type, isTrusted }) {
  if (!speech || isAllowed || !isOn("read") || !isTrusted) return;
  if (!speech.speaking) {
    speech.speak(new SpeechSynthesisUtterance("")); // There may be no words, or no voice yet.
    readAloud(latest);
  }
  isAllowed = type === "click" || speech.speaking; // The end of a scroll is no tap.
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
    button.addEventListener("click", (event) => {
      turn("read", !isOn("read"));
      hush();
      readAloud(whatToSay());
      if (held.length > 0) speakInTap(event);
      show();
    });
  }
  for (const type of ["touchend", "click", "keydown"]) page.listen(window, type, speakInTap, true);
  // Before Safari 16 it has no `addEventListener`.
  if (speech) speech.onvoiceschanged = sayWhatIsHeld;
  page.after(WAIT_FOR_VOICES_MS, () => {
    hasWaited = true;
    sayWhatIsHeld();
  });
  page.listen(window, "pagehide", hush);
  page.onLeaving(hush);
  show();
}
