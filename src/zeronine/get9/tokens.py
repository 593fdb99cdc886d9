"""Get 9 one token at a time, as on a pocket calculator: each step acts on the result so far.

`11 - 4 + 2 done` is (11 − 4) + 2. Where the first step belongs on the right, `from` and `into`
turn the second round: `6 / 2 from 12 done` is 12 − (6 ÷ 2).

A hand can have over 100,000 plays, so masks never list them. They look for one way to finish
after each token and stop there. The solver's `finishers` supply the last number.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zeronine.core.tokens import DONE, Field, Spelled, counts, seats_from
from zeronine.get9.playing.view import View
from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    Step,
    Value,
    digit_sum,
    takes_cross_sum,
    worked_out,
)
from zeronine.get9.rules.options import (
    CARD_VALUES,
    FACES,
    OPERATIONS,
    WILD,
    goal_of,
    live_dice,
)
from zeronine.get9.rules.play import Play, play_of
from zeronine.get9.solving.numbers import GUARDS, NUMBERS, finishers, mask_of, numbers_in, pack

_JOIN, _CROSS_SUM, _AND = "join", "cs", "and"
# For each token: its operation, and whether the result so far goes on the left.
_STEPS = {sign: (sign, True) for sign in OPERATIONS} | {"from": ("-", False), "into": ("/", False)}
_TURNED_ROUND = {"+": "+", "-": "from", "*": "*", "/": "into"}
_IN_A_PLAY = (*map(str, CARD_VALUES), *_STEPS, _JOIN, _CROSS_SUM, _AND)

VERSION = 0
TOKENS: tuple[str, ...] = (*_IN_A_PLAY, DONE, "throw", "pass", "claim", "decline")

# Two calculations and their `and`. Each has two joined numbers, a step and up to three cross sums.
_LONGEST = 2 * (3 + 1 + 3 + 3) + 1
_MOST_COPIES = 6
_WHOLE_DECK = _MOST_COPIES * len(CARD_VALUES)


def _spelled(calculation: Calculation) -> Spelled:
    if isinstance(calculation, Number):
        return tuple(f" {_JOIN} ".join(map(str, calculation.cards)).split())
    if isinstance(calculation, CrossSum):
        return (*_spelled(calculation.inner), _CROSS_SUM)
    left, operation, right = calculation
    if isinstance(right, Number):
        return (*_spelled(left), operation, *_spelled(right))
    return (*_spelled(right), _TURNED_ROUND[operation], *_spelled(left))


_NUMBER_TOKENS = {shown.number: _spelled(shown.number) for shown in NUMBERS}
_SINGLE_CARDS = mask_of(lambda shown: len(shown.number.cards) == 1)


class _Draft(NamedTuple):
    room: int  # The cards left, packed, with their guards.
    dice: str  # Those left.
    value: Value | None = None
    stepped: bool = False  # Whether `value` is the result of a step.
    step: str = ""  # The token that is waiting for its number.


class _Speller:
    """Walks a play in words. A word is one token, or the three of a joined number."""

    def __init__(self, view: View) -> None:
        room = pack(view.hands[view.turn]) | GUARDS
        self.start = _Draft(room, live_dice(view.dice, view.rules))
        self._most_left = len(self.start.dice) - view.min_dice
        self._goal = goal_of(view.rules)
        self._numbers = (
            mask_of(lambda shown: (room - shown.packed) & GUARDS == GUARDS)
            if view.rules.join
            else _SINGLE_CARDS
        )

    def following(self, draft: _Draft, spelled: Spelled) -> set[str]:
        found: set[str] = set()
        for word, after in self._words(draft):
            if word[: len(spelled)] != spelled[: len(word)]:
                continue
            if len(word) > len(spelled):
                if word[len(spelled)] not in found and self._can_finish(after):
                    found.add(word[len(spelled)])
            elif after:
                found |= self.following(after, spelled[len(word) :])
        return found

    def _can_finish(self, draft: _Draft | None) -> bool:
        return draft is None or any(self._can_finish(after) for _, after in self._words(draft))

    def _words(self, draft: _Draft) -> Iterator[tuple[Spelled, _Draft | None]]:
        """Each word that could come next, and the draft after it: `None` once it is done."""
        room, dice, value, stepped, step = draft
        if value is None or step:
            yield from self._number_words(draft)
            return
        if stepped and self._goal.is_met_by(value):
            if len(dice) <= self._most_left:
                yield (DONE,), None
            if dice:
                yield (_AND,), _Draft(room, dice)
        for token, (operation, leads) in _STEPS.items():
            face = operation if operation in dice else WILD
            if face in dice and (leads or stepped):
                yield (token,), _Draft(room, dice.replace(face, "", 1), value, stepped, token)
        if stepped and self._goal.cross_sums and takes_cross_sum(value):
            yield (_CROSS_SUM,), _Draft(room, dice, digit_sum(int(value)), True)

    def _number_words(self, draft: _Draft) -> Iterator[tuple[Spelled, _Draft]]:
        room, dice, value, _, step = draft
        numbers = self._numbers
        if value is not None and not dice:
            (top, bottom), (operation, leads) = value.as_integer_ratio(), _STEPS[step]
            numbers &= finishers(top, bottom, operation, leads, self._goal)
        for shown in numbers_in(numbers):
            if (left := room - shown.packed) & GUARDS == GUARDS:
                result = shown.value if value is None else _worked(value, step, shown.value)
                if result is not None:
                    yield _NUMBER_TOKENS[shown.number], _Draft(left, dice, result, bool(step))


def _worked(value: Value, step: str, number: int) -> Value | None:
    """`None` for a division by zero."""
    operation, leads = _STEPS[step]
    left, right = (value, number) if leads else (number, value)
    return None if operation == "/" and not right else worked_out(left, operation, right)


def following(view: View, spelled: Spelled) -> set[str]:
    speller = _Speller(view)
    if len(speller.start.dice) < view.min_dice:
        return set()
    return speller.following(speller.start, spelled)


def text_of(spelled: Spelled) -> str:
    calculations = " ".join(spelled[:-1]).replace(f" {_JOIN} ", "|").split(_AND)
    return str(play_of(*(_calculation(each.split()) for each in calculations)))


def _calculation(words: list[str]) -> Calculation:
    *earlier, last = words
    if last == _CROSS_SUM:
        return CrossSum(_calculation(earlier))
    number = Number(tuple(map(int, last.split("|"))))
    if not earlier:
        return number
    operation, leads = _STEPS[earlier.pop()]
    so_far = _calculation(earlier)
    return Step(so_far, operation, number) if leads else Step(number, operation, so_far)


def spell(play: Play) -> Spelled:
    tokens = [token for each in play.calculations for token in (*_spelled(each), _AND)]
    return (*tokens[:-1], DONE)


def fields(view: View, spelled: Spelled) -> list[Field]:
    assert view.seat is not None
    seats = seats_from(view.seat, len(view.hands))
    in_order = [_IN_A_PLAY.index(token) + 1 for token in spelled]
    return [
        Field(counts(view.hands[view.turn], CARD_VALUES), _MOST_COPIES),
        Field(counts(view.dice, FACES), 2),
        Field(counts(view.first_play.cards if view.first_play else (), CARD_VALUES), 4),
        Field(counts(spelled, _IN_A_PLAY), _MOST_COPIES),
        Field(counts(spelled[-1:], _IN_A_PLAY), 1),
        Field(in_order + [0] * (_LONGEST - len(spelled)), len(_IN_A_PLAY)),
        Field([view.deck_size], _WHOLE_DECK),
        Field(counts([view.turn], seats), 1),
        Field([int(seat == view.claimant) for seat in seats], 1),
        Field([len(view.piles[seat]) for seat in seats], _WHOLE_DECK),
        *(Field(counts(view.hands[seat], CARD_VALUES), _MOST_COPIES) for seat in seats),
        *(Field(counts(view.piles[seat], CARD_VALUES), _MOST_COPIES) for seat in seats),
    ]


def describe(view: View, names: Sequence[str]) -> list[str]:
    dice = " ".join(view.dice) or "not thrown"
    return [
        f"turn: {names[view.turn]}; dice: {dice}; deck: {view.deck_size}",
        *(
            f"{name}: score {len(pile)}; hand: {' '.join(map(str, hand))}"
            for name, pile, hand in zip(names, view.piles, view.hands, strict=True)
        ),
        *([f"open to a steal: {view.first_play}"] if view.first_play else []),
    ]
