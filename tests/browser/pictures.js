// Draws Get 9's picture for many trays, and says what a child could count or read in each.

import { drawGapLine } from "/source/games/get9/gap_line.js";
import { patch } from "/source/lib/dom.js";

/** Each case is a line with a gap, the card in it, the target, and whether it has been tried. */
export function look(cases) {
  const work = document.querySelector(".work");
  return cases.map(([line, card, target, tried]) => {
    patch(work, drawGapLine({ rules: { target } }, line, card ?? undefined, tried));
    const drawing = work.querySelector(".drawings > svg:last-child");
    const count = (selector) => drawing.querySelectorAll(selector).length;
    const labels = [...drawing.querySelectorAll(":scope > text")];
    const boxes = labels.map((label) => label.getBBox()).sort((a, b) => a.x - b.x);
    return {
      kind: drawing.classList[0],
      counters: count(".first, .second"),
      grouped: count(".first"),
      hops: drawing.querySelector(".hop")?.getAttribute("d").match(/Q/g).length ?? 0,
      gap: count(".short") - count(".over"),
      tag: drawing.querySelector(".tag")?.textContent ?? "",
      labels: labels.map((label) => label.textContent),
      overlaps: boxes.some(
        (box, at) => at > 0 && boxes[at - 1].x + boxes[at - 1].width + 4 > box.x,
      ),
      words: work.querySelector(".how-far")?.textContent ?? "",
      line: work.querySelector(".gap-line").textContent,
      isBroken: /NaN|Infinity|undefined|null/.test(work.innerHTML),
    };
  });
}
