"""What a play shows that a child did, in words for a parent."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from zeronine.core.coach import Fact
from zeronine.core.phrase import Phrase, say
from zeronine.games import GAMES
from zeronine.store.evidence import ReadTurn

# Brackets that change the answer, unlike those of (6 × 5) + 4.
_NEEDED = re.compile(r"[-*/] \([\d|]+ [-+]|/ \(|(?<!cs)\([\d|]+ [-+] [\d|]+\) [*/]")


class Workings(NamedTuple):
    """The arithmetic in a turn's plays."""

    facts: Sequence[Fact]
    ideas: Collection[str]  # As the album has them, and "needs-brackets".
    longest: int  # The most numbers in one calculation.
    is_a_pair: bool  # Such as 4 − 4, which takes no working out.

    def adds(self, signs: str, least: int, most: int) -> bool:
        """Whether a step has one of these signs, and a whole of this size."""
        return any(sign in signs and x > 0 and least <= x + y <= most for sign, x, y in self.facts)

    def multiplies(self, signs: str) -> bool:
        """Up to 100. Times 0 and times 1 do not count."""
        return any(sign in signs and min(x, y) > 1 and x * y <= 100 for sign, x, y in self.facts)


class Skill(NamedTuple):
    key: str
    words: Phrase
    is_in: Callable[[Workings], bool]


# The easiest first.
SKILLS = (
    Skill("pair", say("Take away the same number to leave 0"), lambda w: w.is_a_pair),
    Skill("add", say("Add small numbers"), lambda w: w.adds("+", 2, 9)),
    Skill("ten", say("Add two numbers to make 10"), lambda w: w.adds("+", 10, 10)),
    Skill(
        "take",
        say("Take away from numbers up to 10"),
        lambda w: not w.is_a_pair and w.adds("-", 2, 10),
    ),
    Skill("add-on", say("Add past 10"), lambda w: w.adds("+", 11, 24)),
    Skill("take-big", say("Take away from numbers over 10"), lambda w: w.adds("-", 11, 24)),
    Skill("several", say("Work with three or more numbers at once"), lambda w: w.longest > 2),
    Skill("times", say("Multiply two numbers"), lambda w: w.multiplies("*")),
    Skill("share", say("Divide one number by another"), lambda w: w.multiplies("/")),
    Skill(
        "brackets",
        say("Work out one part first, in brackets"),
        lambda w: "needs-brackets" in w.ideas,
    ),
    Skill("digits", say("Add up the digits of an answer"), lambda w: "cross-sum" in w.ideas),
)


def workings_of(turn: ReadTurn) -> Workings:
    ideas: set[str] = set()
    longest = 0
    for text in turn.details["plays"]:
        some, numbers = _outline(turn.game, text)
        ideas, longest = ideas.union(some), max(longest, numbers)
    facts = [Fact(*each) for each in turn.details["facts"]]
    is_a_pair = longest == 2 and bool(facts) and all((s, y) == ("-", 0) for s, _, y in facts)
    return Workings(facts, ideas, longest, is_a_pair)


@lru_cache(maxsize=4096)
def _outline(game_name: str, text: str) -> tuple[Collection[str], int]:
    """Only an outline's ways depend on the rules, and they are only counted here."""
    game = GAMES[game_name]
    outline = game.coach.outline(game.rulebook.read_rules({}), text)
    if outline is None:
        return (), 0
    joins = text.count("|")
    needed = ["needs-brackets"] if _NEEDED.search(text) else []
    return (*outline.ideas, *needed), (len(outline.cards) - joins) // len(outline.ways)
