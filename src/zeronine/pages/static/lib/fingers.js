// A browser makes no click of a tap while another finger, or a palm, is on the screen. This does.

const CONTROL = "button, a[href], summary, label, input, textarea";
/** A finger that goes further is scrolling or pinching. */
const SLIP_PX = 16;
/** A finger that stays longer is resting. */
const LONGEST_TAP_MS = 1000;
/** Fingers that land this close together are racing. */
const RACE_MS = 400;

/**
 * A finger that has come down on a control, and may yet be a tap.
 * @typedef {object} Finger
 * @property {HTMLElement} control
 * @property {string} meaning of the control, when the finger landed
 * @property {Touch} landing
 * @property {number} at
 * @property {number | undefined} zoom
 */

/** @param {import("./mounting.js").Page} page */
export function countEveryFinger(page) {
  /** In the order that they landed. @type {Map<number, Finger>} */
  const fingers = new Map();
  /** Whether there have been two at once, since the screen was last clear. */
  let isCrowded = false;

  page.listen(window, "touchstart", (/** @type {TouchEvent} */ { touches, changedTouches }) => {
    // The end of a touch is not heard if its element has been taken off the page.
    if (touches.length === changedTouches.length) fingers.clear();
    isCrowded = touches.length > 1;
    for (const landing of Array.from(changedTouches)) {
      const control = landing.target instanceof Element && landing.target.closest(CONTROL);
      fingers.delete(landing.identifier);
      if (!(control instanceof HTMLElement)) continue;
      const [meaning, zoom] = [meaningOf(control), window.visualViewport?.scale];
      fingers.set(landing.identifier, { control, meaning, landing, at: Date.now(), zoom });
    }
  });

  page.listen(window, "touchmove", (/** @type {TouchEvent} */ { changedTouches }) => {
    for (const { identifier, screenX, screenY } of Array.from(changedTouches)) {
      const from = fingers.get(identifier)?.landing;
      if (from && Math.hypot(screenX - from.screenX, screenY - from.screenY) > SLIP_PX)
        fingers.delete(identifier);
    }
  });

  page.listen(window, "touchcancel", (/** @type {TouchEvent} */ { changedTouches }) => {
    for (const { identifier } of Array.from(changedTouches)) fingers.delete(identifier);
  });

  page.listen(window, "touchend", (/** @type {TouchEvent} */ event) => {
    if (isCrowded && event.cancelable) event.preventDefault(); // So that no browser clicks too.
    for (const { identifier } of Array.from(event.changedTouches)) {
      const finger = fingers.get(identifier);
      if (finger && isCrowded && Date.now() - finger.at <= LONGEST_TAP_MS) tap(finger);
      fingers.delete(identifier);
    }
  });

  /** Whoever landed first goes first, even if they are slower to lift. @param {Finger} lifted */
  function tap(lifted) {
    const all = [...fingers.values()];
    const racing = all.filter((each) => Math.abs(each.at - lifted.at) <= RACE_MS);
    for (const finger of racing.slice(0, racing.indexOf(lifted) + 1)) {
      if (!fingers.has(finger.landing.identifier)) continue;
      for (const { control, landing } of racing)
        if (control === finger.control) fingers.delete(landing.identifier);
      press(finger);
    }
  }
}

/** @param {HTMLElement} control */
function meaningOf(control) {
  return control.getAttribute("aria-label") ?? control.textContent ?? "";
}

/** @param {Finger} finger */
function press({ control, meaning, landing: { clientX, clientY }, zoom }) {
  const isAsItWas = control.isConnected && meaningOf(control) === meaning;
  if (!isAsItWas || control.matches(":disabled") || zoom !== window.visualViewport?.scale) return;
  if (control.matches("input, textarea")) control.focus();
  const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  control.dispatchEvent(new MouseEvent("click", click));
}
