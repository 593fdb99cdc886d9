"""The one definition of a view. The API's description and the scripts' types are made from it.

A game adds keys of its own, which only its own scripts read.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from zeronine.core.json_object import Json


class PlayView(TypedDict):
    shown: str
    cards: Sequence[int]


class TableEvent(TypedDict):
    number: int
    kind: str
    seat: int
    cards: Sequence[int]
    play: NotRequired[PlayView]
    timed_out: NotRequired[bool]
    dice: NotRequired[str]
    victim: NotRequired[int]


class SeatView(TypedDict):
    animal: str
    bot: str | None
    wins: int
    partner: str | None


class HeldPlay(TypedDict):
    """A right play that waits for an answer to the coach's question."""

    words: str
    text: str
    play: PlayView


class Sharing(TypedDict):
    is_host: bool
    empty: Sequence[int]
    away: Sequence[int]
    coming: Sequence[int]  # Not here, but still looking at the game before this one.
    started: bool


class LessonView(TypedDict):
    paused: bool
    last_round: bool


class Countdown(TypedDict):
    allowed: float
    left: float


class HeadStart(TypedDict):
    points: Sequence[int]  # For each seat. `winners` counts them, and `scores` does not.
    known: bool  # False while these players have no games to go by.


class Teamwork(TypedDict):
    seat: int
    found: int
    grown: int


class Feats(TypedDict):
    """A seat's own right plays. Those of a bot that stood in for it are left out."""

    plays: int
    steals: int
    best: PlayView | None


class Result(TypedDict):
    piles: Sequence[Sequence[int]]
    best: TableEvent | None
    rematch: str | None
    teams: Sequence[Teamwork]
    feats: Sequence[Feats]  # By seat.


class TableView(TypedDict):
    """All that one device may know about a table."""

    game: str
    rules: Json
    seq: int  # It rises with every change that anyone can see.
    prompt: str  # The id of the question that is being put. A move must name it.
    seat: int | None  # Whose eyes this is through. None on a shared device between its turns.
    held: Sequence[int]
    seats: Sequence[SeatView]
    actions: Sequence[str]
    waiting: Sequence[int]
    scores: Sequence[int]
    contested: bool
    over: bool
    winners: Sequence[int]
    open_hands: bool
    coach: bool
    events: Sequence[TableEvent]
    last_play: TableEvent | None
    turn: int
    stock: int | None  # None before the deal, and where there is no game around a position.
    position: NotRequired[Json]  # Once the cards are dealt.
    exact_position: NotRequired[Json]  # With no table: what the coach judges an answer against.
    hints: NotRequired[int]  # The rung that has been reached.
    outlook: NotRequired[Literal["none", "tricky", "plain"]]
    question: NotRequired[HeldPlay]
    sharing: NotRequired[Sharing]
    lesson: NotRequired[LessonView]
    clock: NotRequired[Countdown]
    head_start: NotRequired[HeadStart]  # With "Make it even", once the cards are dealt.
    result: NotRequired[Result]
