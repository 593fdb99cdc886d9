"""How often `buddy` wins under every set of rules that the set-up form offers, bar own faces.

Run `python benchmarks/buddy.py`, or name some of its families of rules. Games are played as in
`bots.py`, and each set of rules has its own deals. A figure is marked with ! if its whole 95%
interval is outside 40% to 60%. A family's figure that is itself outside makes the exit status 1.
"""

import argparse
import sys
from itertools import product
from statistics import fmean

from bots import GET9, ZERO_SUM, interval, results

RIVALS = ("easy", "medium", "hard")
LEAST, MOST = 0.4, 0.6
FORM = {
    "level": ("beginner", "intermediate", "advanced"),
    "deck": ("half", "full"),
    "style": ("classic", "lively"),
    "rescue": ("no", "yes"),
    "refill": ("no", "yes"),
    "blank": ("turn", "die"),
}
FAMILIES = {
    "zero-sum": {},
    "one-die": {"dice": "1", "join": "no"},
    "two-dice": {"dice": "2", "join": "no"},
    "one-die-joining": {"dice": "1", "join": "yes"},
    "two-dice-joining": {"dice": "2", "join": "yes"},
    "targets-lively": {"style": "lively"},
    "targets-with-blanks": {"style": "published"},
}


def rules_of(family: str) -> dict[str, object]:
    """By title. Choices that play just the same are there once."""
    if family == "zero-sum":
        return {
            f"highest={highest} must_play={must}": ZERO_SUM.menu.chosen_rules(
                {"highest": highest, "must_play": must}
            )
            for highest, must in product(("10", "5"), ("no", "yes"))
        }
    if family.startswith("targets"):
        return {
            f"level={level} target={target} deck={deck} dice={dice}": GET9.menu.chosen_rules(
                {"level": level, "target": str(target), "deck": deck, "dice": dice}
                | FAMILIES[family]
            )
            for level, targets in GET9.menu.targets.items()
            for target, deck, dice in product(targets, FORM["deck"], "12")
            if target != 9 and (dice == "2" or (target < 20 and level != "advanced"))
        }
    found = {}
    for answers in product(*FORM.values()):
        chosen = dict(zip(FORM, answers, strict=True)) | FAMILIES[family]
        rules = GET9.menu.chosen_rules(chosen)
        blank_matters = rules.dice == 2 and chosen["style"] != "lively"
        if str(rules.dice) == chosen["dice"] and (blank_matters or rules.blank == "turn"):
            found.setdefault(rules, " ".join(f"{name}={chosen[name]}" for name in FORM))
    return {title: rules for rules, title in found.items()}


def print_row(title: str, columns: list[list[float]]) -> None:
    cells = []
    for shares in columns:
        low, high = interval(shares)
        mark = "! " * (high < LEAST or low > MOST)
        cells.append(f"{mark}{100 * fmean(shares):.0f} ({100 * low:.0f} to {100 * high:.0f})")
    print(f"{title:66}" + "".join(f"{cell:>17}" for cell in cells), flush=True)


def measure(family: str, games: int, seed: int) -> bool:
    game, rows = ZERO_SUM if family == "zero-sum" else GET9, []
    print(f"\n{f'{family}, {games} games each':66}" + "".join(f"{each:>17}" for each in RIVALS))
    for number, (title, rules) in enumerate(rules_of(family).items()):
        deals = (max(2, games // 2), 1000 * seed + number)
        rows.append([list(results(game, rules, ("buddy", rival), *deals)) for rival in RIVALS])
        print_row(title, rows[-1])
    pooled = [
        [share for shares in column for share in shares] for column in zip(*rows, strict=True)
    ]
    print_row(f"All {len(rows)}", pooled)
    return all(LEAST <= fmean(shares) <= MOST for shares in pooled)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", default=[*FAMILIES], help=", ".join(FAMILIES))
    parser.add_argument("--games", type=int, default=200, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if unknown := set(asked.families) - set(FAMILIES):
        parser.error(f"there is no family {unknown.pop()!r}")
    met = [measure(family, asked.games, asked.seed) for family in asked.families]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
