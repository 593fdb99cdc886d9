"""Only records and typed plays write a cross sum as `cs(...)`."""

from itertools import permutations
from random import Random

import pytest

from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.get9 import Rules
from zeronine.printables.games.get9 import DESIGN

GAME, ADVANCED = GAMES["get9"], Rules(level="advanced")
SHAPES = (
    "cs({} ~ {})",
    "cs({} ~ {}) ^ {}",
    "{} ~ cs({} ^ {})",
    "cs(({} ~ {}) ^ {})",
    "cs({} ~ {}) and cs({} ^ {})",
    "cs(cs({} ~ {})) ^ {}",
)


def test_no_hint_slip_verdict_or_key_has_the_notation():
    rng, said = Random(0), []
    for _ in range(25):
        hand, dice = rng.sample(range(13), 4), rng.choice(["*+", "*-", "**", "+-", "*/"])
        view = GAME.rulebook.view_of(ADVANCED, {"hand": hand, "dice": dice})
        for play in view.plays():
            hints = GAME.coach.ladder(view, {}, play).hints
            said += [play.to_json()["shown"], DESIGN.written(play)]
            said += [f"{hint.phrase} {hint.line}" for hint in hints]
            said += [DESIGN.gap_line(gap.line) for gap in GAME.puzzles.gaps(play)]
        for shape in SHAPES:
            for cards in permutations(hand):
                text = shape.replace("~", dice[0]).replace("^", dice[1]).format(*cards)
                if isinstance(refusal := view.judge(text), Refusal):
                    slip = GAME.coach.slip(view, text)
                    said += [str(refusal.phrase), str(slip.phrase) if slip else ""]
    assert any("→" in words for words in said)
    assert [words for words in said if "cs(" in words] == []


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("6 + □ = 9", "6 + □ = 9"),
        ("cs(6 × □) = 9", "cross sum of (6 × □) = 9"),
        ("12 − cs(6 × □) = 9", "12 − (cross sum of 6 × □) = 9"),
        ("cs((6 × 4) + □) = 9", "cross sum of ((6 × 4) + □) = 9"),
    ],
)
def test_a_worksheet_says_a_cross_sum_in_words(line, printed):
    assert DESIGN.gap_line(line) == printed
