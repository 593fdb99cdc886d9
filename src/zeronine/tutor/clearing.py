"""Finds the ways to clear a hand, and deals hands that can be cleared.

The search tries every legal play from every layout that plays can lead to. Each play uses up
cards, so it ends; and what follows depends only on the layout, so each is searched once.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from zeronine.core.clearing import Height, Layout
from zeronine.core.game import AnyGame
from zeronine.core.play import Play
from zeronine.core.state import View

# Work is counted in plays tried and layouts looked at, so a seed deals the same on any machine.
_ENOUGH_WORK, _MOST_WORK = 3000, 9000
_VIEW_WORK = 4
_MOST_PLAYS = 36
_ABOUT_AS_EASY = 0.1
_MOST_COPIES = 2  # Of a card in the hand.


class Outlook(NamedTuple):
    """What can come of a layout."""

    lengths: frozenset[int]  # The numbers of plays in which it can be cleared.
    luck: float  # The chance that plays picked at random clear it.
    is_plain: bool  # No way to clear it needs a negative number or a fraction.


_CLEARED = Outlook(frozenset([0]), 1.0, True)


class Search:
    def __init__(self, game: AnyGame, height: Height) -> None:
        self._game = game
        self.rules = game.rulebook.read_rules(game.clearing.rules(height))
        self.work = 0
        self._known: dict[Layout, Outlook] = {}

    def view(self, layout: Layout) -> View:
        return self._game.rulebook.view_of(self.rules, self._game.clearing.position(layout))

    def outlook(self, layout: Layout) -> Outlook:
        if not layout.hand:
            return _CLEARED
        if layout not in self._known:
            steps = list(self._steps(layout))
            winning = [(play, then) for play, then in steps if then.lengths]
            self._known[layout] = Outlook(
                frozenset(length + 1 for _, then in winning for length in then.lengths),
                sum(then.luck for _, then in winning) / max(1, len(steps)),
                all(
                    then.is_plain and not self._game.grader.is_tricky(play)
                    for play, then in winning
                ),
            )
        return self._known[layout]

    def winning_plays(self, layout: Layout) -> list[Play]:
        """Those after which the hand can still be cleared, easiest first."""
        winning = [play for play, then in self._steps(layout) if then.lengths]
        return sorted(winning, key=self._game.grader.difficulty)

    def is_tempting(self, layout: Layout) -> bool:
        """Whether it has few enough plays to weigh, and one of the easiest is a dead end."""
        grader, plays = self._game.grader, list(islice(self.view(layout).plays(), _MOST_PLAYS + 1))
        self.work += _VIEW_WORK + len(plays) // 2
        if len(plays) > _MOST_PLAYS:
            return False
        easy = min(map(grader.difficulty, plays), default=0.0) + _ABOUT_AS_EASY
        return any(
            not self.outlook(self._game.clearing.after(layout, play)).lengths
            for play in plays
            if grader.difficulty(play) <= easy and not grader.is_tricky(play)
        )

    def _steps(self, layout: Layout) -> Iterator[tuple[Play, Outlook]]:
        self.work += _VIEW_WORK
        for play in self.view(layout).plays() if layout.supply else ():
            self.work += 1
            yield play, self.outlook(self._game.clearing.after(layout, play))


def deal(game: AnyGame, height: Height, rng: Random, last: Layout | None = None) -> Layout:
    """A hand that is cleared in just the height's number of plays, and has a tempting dead end.

    It is the first that is unlikely enough to be cleared by luck, or else the least likely found.
    """
    # The second search is the same every time, so a test can show that it never fails.
    layout = _best_layout(game, height, rng, last) or _best_layout(game, height, Random(0), None)
    if layout is None:
        raise ValueError(f"No hand can be made for {height}.")
    return layout


def _best_layout(game: AnyGame, height: Height, rng: Random, last: Layout | None) -> Layout | None:
    search, best, least = Search(game, height), None, 1.0
    while least > height.luck and search.work < (
        _ENOUGH_WORK if least <= 2 * height.luck and best else _MOST_WORK
    ):
        layout = _put_together(game, height, rng)
        search.work += _VIEW_WORK
        is_fresh = layout != last and max(Counter(layout.hand).values()) <= _MOST_COPIES
        # Looking for the dead end first rules most layouts out with little searching.
        if is_fresh and search.is_tempting(layout):
            lengths, luck, is_plain = search.outlook(layout)
            if is_plain and lengths == {len(height.sizes)} and luck < least:
                best, least = layout, luck
    return best


def _put_together(game: AnyGame, height: Height, rng: Random) -> Layout:
    sizes = [*height.sizes, *rng.choices(height.sizes, k=height.spare)]
    pieces = [rng.choice(rng.choice(game.clearing.pieces(height, size))) for size in sizes]
    hand = sorted(card for piece in pieces[: len(height.sizes)] for card in piece.hand)
    rng.shuffle(pieces)
    return Layout(tuple(hand), tuple(piece.supply for piece in pieces))
