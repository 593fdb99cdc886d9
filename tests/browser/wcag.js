// Checks that axe-core does not make. Each gives a list of faults.
(() => {
  const describe = (each) =>
    `${each.localName}.${each.classList[0] ?? ""} “${(each.ariaLabel ?? each.name ?? "") || each.textContent.trim().slice(0, 30)}”`;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const isForEars = (each) => {
    for (; each; each = each.parentElement)
      if (getComputedStyle(each).clipPath === "inset(50%)") return true;
    return false;
  };

  /** The board answers a resize at the next frame, and the page's own timers are stopped. */
  async function settle(width) {
    await document.fonts.ready;
    while (innerWidth !== width) await document.body.animate([], 1).finished;
    dispatchEvent(new Event("resize"));
  }

  /** Words that a box cuts off, or that lie off the side of the page. */
  function lostWords() {
    const { scrollWidth, clientWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? [`the page is ${scrollWidth} wide`] : [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (texts.nextNode()) {
      const holder = texts.currentNode.parentElement;
      if (!texts.currentNode.data.trim() || !holder.checkVisibility() || isForEars(holder))
        continue;
      if (holder.closest("[aria-hidden=true], select, textarea")) continue;
      range.selectNodeContents(texts.currentNode);
      const words = range.getBoundingClientRect();
      for (let box = holder; box; box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        if (/auto|scroll/.test(overflowX + overflowY)) break;
        const edge = box.getBoundingClientRect();
        const isPage = box === document.documentElement;
        const across = Math.max(edge.left - words.left, words.right - edge.right);
        const down = isPage ? 0 : Math.max(edge.top - words.top, words.bottom - edge.bottom);
        if ((isPage || overflowX !== "visible") && Math.max(across, down) > 2)
          faults.push(`${describe(holder)} is cut off by ${box.localName}.${box.className}`);
      }
    }
    return faults;
  }

  const spacing = new CSSStyleSheet();
  spacing.replaceSync(`
    * { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
    p { margin-bottom: 2em !important }`);

  let unreached, focusFaults;

  function judgeFocus() {
    const focused = document.activeElement;
    if (focused === document.body || !unreached.delete(focused)) return;
    const seen = getComputedStyle(focused).opacity === "0" ? focused.nextElementSibling : focused;
    if (getComputedStyle(seen).outlineStyle === "none")
      focusFaults.push(`${describe(focused)} shows no focus`);
    const box = seen.getClientRects()[0];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    const inSight = [0.1, 0.5, 0.9].some((part) => {
      const there = document.elementFromPoint(box.x + box.width * part, (top + bottom) / 2);
      return focused.contains(there) || seen.contains(there);
    });
    if (!inSight) focusFaults.push(`${describe(focused)} is hidden when it has the focus`);
  }

  window.wcag = {
    async reflow(width) {
      await settle(width);
      return lostWords();
    },

    async spacedOut(width) {
      document.adoptedStyleSheets = [spacing];
      await settle(width);
      const faults = lostWords();
      document.adoptedStyleSheets = [];
      await settle(width);
      return faults;
    },

    /** Tab stops at one radio button of a group, and the arrows reach the rest. */
    watchTabbing() {
      const isStop = (each) =>
        each.type !== "radio" ||
        each === (shown(`[name="${each.name}"]:checked`)[0] ?? shown(`[name="${each.name}"]`)[0]);
      const controls = shown("a[href], button, input, select, textarea, summary, [tabindex='0']");
      unreached = new Set(controls.filter((each) => !each.disabled && isStop(each)));
      focusFaults = [];
      addEventListener("keyup", judgeFocus, true);
      return unreached.size;
    },
    stopsLeft: () => unreached.size,
    tabbingFaults: () => [
      ...focusFaults,
      ...[...unreached].map((each) => `Tab does not reach ${describe(each)}`),
    ],

    moving: () => document.getAnimations().map((each) => describe(each.effect.target)),
  };
})();
