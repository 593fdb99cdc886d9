"""Whether what is on a page fits the screen, and is big enough to tap."""

from tests.browser.player import LAPTOP, PHONE, TABLET

FIND_MISFITS = """async ([width, height, mayScroll]) => {
    await document.fonts.ready;
    // The board answers a resize at the next frame. The page's own timers are stopped.
    while (innerWidth !== width || innerHeight !== height)
        await document.body.animate([], 1).finished;
    dispatchEvent(new Event("resize"));
    const faults = [];
    const page = document.documentElement;
    if (page.scrollWidth > width) faults.push(`the page is ${page.scrollWidth} wide`);
    if (page.scrollHeight > height && !mayScroll)
        faults.push(`the page is ${page.scrollHeight} tall`);

    const all = selector => [...document.querySelectorAll(selector)].filter(
        each => each.checkVisibility() && !each.closest(".unseen, [inert]"));
    const name = each => each.ariaLabel || each.name || each.textContent.trim() || each.className;
    for (const target of all("button, a, input, select, summary")) {
        if (Math.min(target.offsetWidth, target.offsetHeight) < 44)
            faults.push(`${name(target)} is ${target.offsetWidth} × ${target.offsetHeight}`);
        if (mayScroll) target.scrollIntoView({ block: "center" });
        const box = target.getBoundingClientRect();
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (!target.contains(top)) faults.push(`${name(target)} is covered or out of sight`);
    }
    for (const [inner, outer] of [
        [".tray :is(.prompt, .term, .tool, .shown > *)", ".tray"],
        [".player > :not(.unseen), .player .card", ".player"],
        [".player, .news > *, .middle > *, .hand .card, .actions button", ".room"],
    ]) {
        for (const each of all(inner)) {
            const [a, b] = [each, each.closest(outer)].map(it => it.getBoundingClientRect());
            const spills = [b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom];
            if (Math.max(...spills) > 1) faults.push(`${name(each)} spills out of ${outer}`);
        }
    }
    return faults;
}"""


def check_fit(player, sizes=(LAPTOP, TABLET, PHONE), *, may_scroll=False):
    for size in sizes:
        player.page.set_viewport_size(size)
        misfits = player.page.evaluate(FIND_MISFITS, [*size.values(), may_scroll])
        assert misfits == [], (size, misfits)
