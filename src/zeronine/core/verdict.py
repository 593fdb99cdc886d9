"""What the referee says about a play, and what a game says about a move it will not take."""

from dataclasses import dataclass
from enum import StrEnum

from zeronine.core.phrase import Phrase


class Reason(StrEnum):
    # The referee's reasons, in the order in which they apply.
    UNREADABLE = "unreadable"
    TOO_FEW_CARDS = "too-few-cards"
    NOT_ALLOWED = "not-allowed"
    MISSING_CARD = "missing-card"
    ROW_CARD = "row-card"
    WRONG_DICE = "wrong-dice"
    DIVIDE_BY_ZERO = "divide-by-zero"
    WRONG_TOTAL = "wrong-total"
    # These are about when a move was made, not about its arithmetic.
    MUST_PLAY = "must-play"
    NOT_NOW = "not-now"
    LATE = "late"
    PAUSED = "paused"
    # A page's play is right, but there is a question to put before it scores.
    ASKED = "asked"

    @property
    def is_wrong_answer(self) -> bool:
        return self not in _NOT_ABOUT_ARITHMETIC


_NOT_ABOUT_ARITHMETIC = (Reason.MUST_PLAY, Reason.NOT_NOW, Reason.LATE, Reason.PAUSED, Reason.ASKED)


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: Reason
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Verdict:
    """The answer to `check`. It is true only when the play is good."""

    ok: bool
    cards: tuple[int, ...]
    reason: str | None
    message: str

    def __bool__(self) -> bool:
        return self.ok


def accepted(cards: tuple[int, ...], praise: Phrase) -> Verdict:
    return Verdict(ok=True, cards=cards, reason=None, message=str(praise))


def refused(refusal: Refusal) -> Verdict:
    return Verdict(ok=False, cards=(), reason=refusal.reason.value, message=str(refusal.phrase))
