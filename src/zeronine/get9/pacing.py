"""How far a Get 9 seat is from an even chance, for a bot that keeps games close.

The numbers are in cards. They were fitted by simulation, and `benchmarks/buddy.py` checks them.
"""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.piles import cards_a_play, own_and_leading_pile
from zeronine.get9.playing.view import View
from zeronine.get9.rules.options import BLANK, CARD_VALUES, HAND_SIZE, TARGET, Rules


class _Cushion(NamedTuple):
    """The lead that is needed. A rival who makes long plays gains fast and steals."""

    per_card: float  # For each card by which the rival's plays are longer than a `short_play`.
    short_play: float
    first_guess: float  # At the length of the rival's plays.
    by_level: Mapping[str, float]
    half_deck: float
    refill: float
    no_blanks: float

    def against(self, pile: Cards, rules: Rules) -> float:
        longer = max(0.0, cards_a_play(pile, self.first_guess) - self.short_play)
        return (
            self.per_card * longer
            + self.by_level[rules.level]
            + self.half_deck * rules.half_deck
            + self.refill * rules.refill
            + self.no_blanks * all(BLANK not in die for die in rules.faces)
        )


_TWO_DICE = _Cushion(
    per_card=6.6,
    short_play=2.52,
    first_guess=3.6,  # High, since ground lost early to a strong rival is hard to win back.
    by_level={"beginner": -0.4, "intermediate": -0.4, "advanced": -0.95},
    half_deck=-0.5,
    refill=0.1,
    no_blanks=-0.45,
)
_JOINING_WITH_ONE_DIE = _Cushion(
    per_card=3.5,
    short_play=2.0,
    first_guess=3.0,
    by_level={"beginner": -0.5, "intermediate": -0.65},
    half_deck=-0.5,
    refill=-0.4,
    no_blanks=-0.15,
)
_JOINING_WITH_TWO_DICE = _Cushion(
    per_card=3.5,
    short_play=2.0,
    first_guess=3.0,
    by_level={"beginner": -1.5, "intermediate": -1.75, "advanced": -2.0},
    half_deck=-0.1,
    refill=-0.45,
    no_blanks=-0.25,
)


class _Pace(NamedTuple):
    """The lead that is needed where a rival shows her strength by how fast her pile grows."""

    level: float
    per_rate: float  # For each card that she wins for each that is drawn, beyond 1.
    per_card: float = 0.0  # As a `_Cushion`'s.
    stealing: float = 0.0  # How much less keen it is to steal. Weak rivals pass the most.

    def against(self, pile: Cards, view: View) -> float:
        whole = len(CARD_VALUES) * (3 if view.rules.half_deck else 6)
        drawn = (whole - view.deck_size) / len(view.hands) - HAND_SIZE
        rate = min((len(pile) + 2) / (max(0.0, drawn) + 2), _FASTEST_RATE)
        longer = max(0.0, cards_a_play(pile, _TWO_DICE.first_guess) - _TWO_DICE.short_play)
        lead = self.level + self.per_rate * (rate - 1) + self.per_card * longer
        return lead - self.stealing * (view.seat != view.turn)


# Each by `half_deck`.
_RESCUED_WITH_ONE_DIE = {True: _Pace(2.3, 10, stealing=5), False: _Pace(2.7, 10, stealing=5)}
_BIG_TARGET = {True: _Pace(-2.1, 6, 7.2), False: _Pace(-0.7, 3, 4.5)}
_BIG_TARGET_WITH_BLANKS = {True: _Pace(1.2, 13, 8), False: _Pace(2.0, 7, 5)}
_LEAST_BIG_TARGET = 20
_FASTEST_RATE = 1.4
_SMALL_TARGET = -0.6
_TIE_BREAK = 0.5
_SWING = 1.5
_OPENING_SHORTFALL = 2  # Enough to look for four cards, the longest play with no joins.
_DRIFT_BEFORE_STEALING = 5
_DRIFT_AHEAD = {False: 2.45, True: 1.15}  # By `half_deck`.
_MOST_EARLY_DRIFT = 2
_DECK_FOR_A_CARD_OF_DRIFT = 8


def shortfall(view: View) -> float:
    mine, theirs = own_and_leading_pile(view.piles, view.seat)
    rules, behind = view.rules, len(theirs) - len(mine)
    if rules.dice == 1 and not (rules.join or rules.rescue):
        return behind + _drift(view)
    lacking = behind + _tie_break(view) + _swing(mine, theirs)
    if pace := _pace(rules):
        return lacking + pace.against(theirs, view)
    if not rules.join:
        return lacking + _TWO_DICE.against(theirs, rules) + _SMALL_TARGET * (rules.target < TARGET)
    cushion = _JOINING_WITH_ONE_DIE if rules.dice == 1 else _JOINING_WITH_TWO_DICE
    # Long plays are always there to be had, so there is no call to begin with one.
    return min(lacking + cushion.against(theirs, rules), _OPENING_SHORTFALL + len(mine))


def _pace(rules: Rules) -> _Pace | None:
    if rules.join:
        return None
    if rules.dice == 1:
        return _RESCUED_WITH_ONE_DIE[rules.half_deck]
    if rules.target < _LEAST_BIG_TARGET:
        return None
    has_blanks = any(BLANK in die for die in rules.faces)
    return (_BIG_TARGET_WITH_BLANKS if has_blanks else _BIG_TARGET)[rules.half_deck]


def _drift(view: View) -> float:
    """Every play has two cards, so luck outweighs skill and a pile says little about its owner.

    Answering each turn of luck would beat weak rivals and lose to strong ones. So the lead may
    drift either way, though less far ahead as the deck runs out.
    """
    if view.seat != view.turn:
        return -_DRIFT_BEFORE_STEALING
    early = min(view.deck_size / _DECK_FOR_A_CARD_OF_DRIFT, _MOST_EARLY_DRIFT)
    return _DRIFT_AHEAD[view.rules.half_deck] + early


def _tie_break(view: View) -> float:
    """Level scores go to the player with fewer cards left."""
    others = [seat for seat in range(len(view.hands)) if seat != view.seat]
    leader = max(others, key=lambda seat: len(view.piles[seat]), default=view.turn)
    more = len(view.hands[view.seat or 0]) - len(view.hands[leader])
    return _TIE_BREAK * ((more > 0) - (more < 0))


def _swing(mine: Cards, theirs: Cards) -> float:
    """A little up in half of all games, and a little down in the rest.

    Aimed dead level, a game is decided by whatever small edge the rules give. A bot has no memory,
    so the first cards scored stand in for a coin.
    """
    if not mine or not theirs:
        return 0.0
    heads = sha256(str(mine[:2] + theirs[:2]).encode()).digest()[0] % 2
    return _SWING if heads else -_SWING
