"""Playing Get 9 to win, from one seat's view.

A player who never leaves a steal open is playing patience: every card drawn is scored in the end,
but for those left in the hand, and an empty hand ends the game. So a play is judged by the burden
of the hand that it leaves: the cards expected to be stuck there a few turns on, over every draw
and throw. A card that fits few plays weighs more than one that fits many. The weights come from
the dice in use, so any faces will do. Looking ahead ignores joined cards.

The steps allowed set how many turns ahead it looks, or with refill how many refills it tries.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice, product

from zeronine.core.cards import Cards, Shuffle, without
from zeronine.get9.pacing import shortfall
from zeronine.get9.playing.view import View
from zeronine.get9.rules.options import CARD_VALUES, REFILL_TO, Rules, live_dice
from zeronine.get9.rules.play import Play, is_tricky
from zeronine.get9.solving.solver import plays

__all__ = ["shortfall", "strongest_play"]

_PLAYS_LISTED = 300
_PLAYS_TRIED = 6
_REPLIES_TRIED = 2
_MOST_COPIES_PLAYED = 4
_MOST_REFILLS = 60
_WORTH_OF_GOING_OUT = 3.0  # In cards.
_WEIGHT_OF_FIT = 0.5
_CHANCE_OF_A_CARD = 0.3  # That a hand holds a given value, roughly.
_STEPS_A_CARD = (400, 12_000)  # To look two and three turns ahead. Four wins no more.


def strongest_play(view: View, steps: int, shuffle: Shuffle) -> Play | None:
    listed = list(islice(view.plays(), _PLAYS_LISTED))
    if not listed:
        return None
    if view.seat != view.turn:
        return _best_steal(view, listed)
    # Passing, or using one die where two would do, hands the cards to a thief.
    safe = [play for play in listed if play.dice == 2] or listed
    hand, turns_left = view.hands[view.turn], view.deck_size // len(view.hands)
    if len(safe[0].cards) == len(hand) and _wins_by_ending(view, safe[0].cards):
        return safe[0]
    safe = [play for play in safe if len(play.cards) < len(hand)] or safe
    if len(safe) == 1 or not turns_left:
        return min(safe, key=lambda play: (-len(play.cards), is_tricky(play)))
    odds = _odds(view.rules)
    safe.sort(key=lambda play: (-odds.weight(play.cards), is_tricky(play)))
    kept = {without(hand, play.cards): play for play in safe[:_PLAYS_TRIED]}
    deck = _unseen(view)
    if view.rules.refill:
        deals = min(_MOST_REFILLS, 1 + steps // (len(kept) * odds.steps_a_turn))
        tops = [_top_cards(deck, shuffle) for _ in range(deals)]
        return kept[min(kept, key=lambda cards: odds.burden_after_refills(cards, tops))]
    turns = min(turns_left, _turns_ahead(max(kept, key=len), steps))
    draws = Counter(deck)
    return kept[min(kept, key=lambda cards: odds.burden_after_draws(cards, draws, turns))]


def _turns_ahead(kept: Cards, steps: int) -> int:
    """A small hand leads to few others, so the same work sees further."""
    return 1 + sum(steps >= cost * (len(kept) + 1) for cost in _STEPS_A_CARD)


def _best_steal(view: View, listed: list[Play]) -> Play | None:
    """The most cards, unless taking them would end the game too soon."""
    first = Counter(view.first_play.cards if view.first_play else ())
    hauls = {play: tuple((Counter(play.cards) | first).elements()) for play in listed}
    for play in sorted(listed, key=lambda play: (-len(hauls[play]), is_tricky(play))):
        ends_early = view.deck_size and len(hauls[play]) == len(view.hands[view.turn])
        if not ends_early or _wins_by_ending(view, hauls[play]):
            return play
    return None


def _wins_by_ending(view: View, haul: Cards) -> bool:
    """Whether this seat wins by scoring `haul`, which is the whole hand in play."""
    ranks = [
        (len(pile) + len(haul) * (seat == view.seat), -len(hand) * (seat != view.turn))
        for seat, (pile, hand) in enumerate(zip(view.piles, view.hands, strict=True))
    ]
    return ranks[view.seat or 0] == max(ranks)


def _unseen(view: View) -> list[int]:
    whole = Counter(tuple(CARD_VALUES) * (3 if view.rules.half_deck else 6))
    return list((whole - Counter(chain(*view.hands, *view.piles))).elements())


def _top_cards(deck: list[int], shuffle: Shuffle) -> Cards:
    shuffle(deck)
    return tuple(deck[:REFILL_TO])


class _Odds:
    """What one set of dice can do. A set of plays is a bit mask, with the heaviest play lowest."""

    def __init__(self, rules: Rules) -> None:
        plain = Rules(level=rules.level, target=rules.target)
        thrown = ["".join(sorted(live_dice("".join(d), rules))) for d in product(*rules.faces)]
        chances = {dice: times / len(thrown) for dice, times in Counter(thrown).items()}
        every_card = tuple(sorted([*CARD_VALUES] * _MOST_COPIES_PLAYED))
        made = {dice: [play.cards for play in plays(every_card, dice, plain)] for dice in chances}
        self._weights = _card_weights(made, chances)
        self._plays = sorted({*chain(*made.values())}, key=lambda p: (-self.weight(p), p))
        self._gains = [self.weight(cards) for cards in self._plays]
        bits = {cards: 1 << index for index, cards in enumerate(self._plays)}
        self._bits = bits
        # For each throw: its chance, its plays with two dice, and its plays with one.
        self._throws = [
            (
                chance,
                sum(bits[cards] for cards in made[dice] if len(cards) > 2),
                sum(bits[cards] for cards in made[dice] if len(cards) == 2),
            )
            for dice, chance in chances.items()
        ]
        # For each card, and each number of it held: the plays that need no more than that.
        self._allowed = [
            [
                sum(bit for cards, bit in bits.items() if cards.count(card) <= held)
                for held in range(_MOST_COPIES_PLAYED + 1)
            ]
            for card in CARD_VALUES
        ]
        self.steps_a_turn = len(CARD_VALUES) * len(self._throws)

    def weight(self, cards: Cards) -> float:
        return sum([self._weights[card] for card in cards])

    def burden_after_draws(self, hand: Cards, draws: Counter[int], turns: int) -> float:
        total = sum(
            copies * _burden_after_throw(self, tuple(sorted((*hand, card))), turns)
            for card, copies in draws.items()
        )
        return total / max(1, draws.total())

    def burden_after_refills(self, hand: Cards, tops: list[Cards]) -> float:
        """Refilling replaces what is played, so a card is no burden: a small play next turn is."""
        drawn = max(1, REFILL_TO - len(hand))
        gained = 0.0
        for top in tops:
            fits = self._fitting(hand + top[:drawn])
            for chance, two_dice, one_die in self._throws:
                for index in islice(_members(fits & two_dice or fits & one_die), 1):
                    gained += chance * len(self._plays[index])
        return self.weight(hand) - gained / len(tops)

    def burden_after_throw(self, hand: Cards, turns: int) -> float:
        fits, whole_hand = self._fitting(hand), self._bits.get(hand, 0)
        weight, burden = self.weight(hand), 0.0
        for chance, two_dice, one_die in self._throws:
            options = fits & two_dice or fits & one_die
            if options & whole_hand:
                burden -= chance * _WORTH_OF_GOING_OUT
            elif turns == 1:
                best = (options & -options).bit_length() - 1
                burden += chance * (weight - self._gains[best] if options else weight)
            else:
                tried = islice(_members(options), _REPLIES_TRIED)
                kept = [without(hand, self._plays[index]) for index in tried] or [hand]
                burden += chance * min([_burden(self, cards, turns - 1) for cards in kept])
        return burden

    def _fitting(self, hand: Cards) -> int:
        fits = -1
        for card, allowed in enumerate(self._allowed):
            held = hand.count(card)
            if held < _MOST_COPIES_PLAYED:
                fits &= allowed[held]
        return fits


_odds = lru_cache(maxsize=16)(_Odds)
_burden_after_throw = lru_cache(maxsize=50_000)(_Odds.burden_after_throw)
_ANY_DRAW = Counter(CARD_VALUES)


@lru_cache(maxsize=50_000)
def _burden(odds: _Odds, hand: Cards, turns: int) -> float:
    """Past the next draw, every card counts as equally likely, so that answers can be kept."""
    return odds.burden_after_draws(hand, _ANY_DRAW, turns)


def _card_weights(made: dict[str, list[Cards]], chances: dict[str, float]) -> list[float]:
    """About 1 each. A play counts as much as it is likely to be drawn and thrown."""
    fit = [0.0] * len(CARD_VALUES)
    for dice, found in made.items():
        for cards in found:
            values = set(cards)
            held = _CHANCE_OF_A_CARD ** len(cards) / 2 ** (len(cards) - len(values))
            for card in values:
                fit[card] += chances[dice] * held
    mean = sum(fit) / len(fit) or 1.0
    return [1 + _WEIGHT_OF_FIT * (mean - each) / max(mean, each) for each in fit]


def _members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
