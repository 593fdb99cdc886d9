"""Makes the puzzles of a stage.

A puzzle grows from one of the stage's seeds, picked by how hard it is. Spare cards are then added
one at a time, and each stays only if it opens no way round the idea. The only chance used is
`Random.random`, which gives the same numbers for a seed in every version of Python.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from zeronine.core.cards import Cards, without
from zeronine.core.coach import GAP
from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError
from zeronine.core.play import Play
from zeronine.core.stages import Stage, StageSeed
from zeronine.core.state import View
from zeronine.core.verdict import Refusal
from zeronine.tutor.puzzle import Puzzle, difficulty_of, play_difficulty
from zeronine.tutor.puzzles import answers
from zeronine.tutor.setter import GAP_EASE, with_cards
from zeronine.tutor.trail.route import game_of

T = TypeVar("T")

_SPREAD = 0.35  # How far through a stage's seeds chance may move a puzzle from its hardness.
_GAP_HARDNESS = 0.2
_WRONG_CHOICES = 2
_WITH_SEVERAL_ANSWERS = ("all", "biggest")
_MOST_ANSWERS = 3
_TRIES_FOR_NEW = 8


class StagePuzzle(NamedTuple):
    puzzle: Puzzle
    rules: Json  # The stage's, with this puzzle's own target.


def stage_puzzle(
    stage: Stage, hardness: float, rng: Random, avoid: Collection[StagePuzzle] = ()
) -> StagePuzzle:
    """`hardness` runs from 0 to 1 within the stage. `avoid` has earlier puzzles, oldest first.

    The answer is new if the stage has one left, and is otherwise the one seen longest ago.
    """
    setter, seen = _Setter(stage, min(1.0, max(0.0, hardness)), rng), _outcomes(stage, avoid)
    is_empty = rng.random() < stage.no_steal and all(seen[-2:])
    made = setter.puzzles(setter.seeds(seen), is_empty=is_empty)
    # A puzzle may have answers besides its seed, and they should be new too.
    earlier, tried = frozenset().union(*seen), []
    for each in islice(made, _TRIES_FOR_NEW):
        if (outcome := _outcome(stage, each)).isdisjoint(earlier):
            return each
        tried.append((outcome in seen, each))
    return min(tried, key=lambda entry: entry[0])[1]


def stage_example(stage: Stage, rng: Random, avoid: Collection[StagePuzzle] = ()) -> StagePuzzle:
    """An easy puzzle with an answer. A 1 or two equal cards would make the idea less plain."""
    seeds = stage.recipe.seeds
    used = {cards for outcome in _outcomes(stage, avoid) for _, cards in outcome}

    def blur(seed: StageSeed) -> tuple[bool, bool, bool]:
        cards = seed.play.cards
        return cards in used, len(set(cards)) < len(cards), 1 in map(abs, cards)

    easier = sorted(seeds[: len(seeds) * 2 // 3 + 1], key=blur)
    return next(_Setter(stage, 0.0, rng).puzzles([*easier, *seeds]))


def stage_gap(stage: Stage, rng: Random, avoid: Collection[StagePuzzle] = ()) -> StagePuzzle | None:
    """An easy answer with all but one card laid out. None where the idea is not in one line."""
    if stage.kind != "find" and len(stage.recipe.seeds[0].play.cards) == 2:
        return None
    setter = _Setter(stage, _GAP_HARDNESS, rng)
    return next(filter(None, map(setter.gap, setter.seeds(_outcomes(stage, avoid)))), None)


def prepare(stage: Stage) -> None:
    """Build the tables that the stage's first puzzle would otherwise wait for."""
    stage_example(stage, Random(0))


# The target, if the game has one, and the cards of each answer.
_Outcome = frozenset[tuple[int | None, Cards]]


def _outcome(stage: Stage, made: StagePuzzle) -> _Outcome:
    game = game_of(stage)
    rules = game.rulebook.read_rules(made.rules)
    target = game.menu.target_of(rules)
    return frozenset((target, play.cards) for play in answers(game, rules, made.puzzle))


def _outcomes(stage: Stage, puzzles: Iterable[StagePuzzle]) -> list[_Outcome]:
    found = []
    for made in puzzles:
        with suppress(ValueError):  # A missed play that came back may be from the other game.
            found.append(_outcome(stage, made))
    return found


@dataclass(frozen=True, slots=True)
class _Setter:
    stage: Stage
    hardness: float
    rng: Random

    def seeds(self, seen: Sequence[_Outcome]) -> list[StageSeed]:
        """All of them, the most fitting first."""
        seeds, menu = self.stage.recipe.seeds, game_of(self.stage).menu
        last_seen = {answer: when for when, outcome in enumerate(seen, 1) for answer in outcome}
        used = {cards for _, cards in last_seen}
        aim = self.hardness + _SPREAD * (self.rng.random() - self.hardness)

        def misfit(place: int) -> tuple[int, float]:
            seed, when = seeds[place], 0
            if seed.play.cards in used:
                when = last_seen.get((menu.target_of(self._rules(seed)), seed.play.cards), 0)
            return when, abs(place + 0.5 - aim * len(seeds))

        return [seeds[place] for place in sorted(range(len(seeds)), key=misfit)]

    def puzzles(
        self, seeds: Iterable[StageSeed], *, is_empty: bool = False
    ) -> Iterator[StagePuzzle]:
        """One from each seed that allows one."""
        for seed in seeds:
            starts = self._shuffled(self.stage.recipe.starts(self.stage.kind, seed))
            if is_empty:
                starts = [less for start in starts for less in self._one_short(seed, start)]
            grown = (self._grown(seed, start, is_empty=is_empty) for start in starts)
            if position := next(filter(None, grown), None):
                yield self._puzzle(seed, position)

    def gap(self, seed: StageSeed) -> StagePuzzle | None:
        gaps = self._shuffled(game_of(self.stage).puzzles.gaps(seed.play))
        if not gaps:
            return None
        gap = gaps[0]

        def is_wrong(card: int) -> bool:
            view = self._view(seed, with_cards(seed.position, "hand", [card]))
            return isinstance(view.judge(gap.template.replace(GAP, str(card))), Refusal)

        # Near misses make the child work it out, where far ones could be ruled out by eye.
        spare = [each for each in self.stage.recipe.spares(seed, 1)["hand"] if each in gap.fitting]
        spare.sort(key=lambda card: abs(card - gap.card) + 3 * self.rng.random())
        wrong = list(islice(filter(is_wrong, spare), _WRONG_CHOICES))
        if len(wrong) < _WRONG_CHOICES:
            return None
        puzzle = Puzzle(
            "gap",
            with_cards(seed.position, "hand", wrong),
            round(GAP_EASE * gap.difficulty + 0.03 * _WRONG_CHOICES, 2),
            line=gap.line,
            template=gap.template,
            choices=tuple(sorted([gap.card, *wrong])),
        )
        return self._with_rules(seed, puzzle)

    def _one_short(self, seed: StageSeed, start: Json) -> Iterator[Json]:
        """With nothing to steal, the cards should still look as if there might be."""
        for card in self._shuffled(start["hand"]):
            less = start | {"hand": without(start["hand"], [card])}
            try:
                self._view(seed, less)
            except ChoiceError:  # Owl played that card.
                continue
            yield less

    def _grown(self, seed: StageSeed, start: Json, *, is_empty: bool) -> Json | None:
        """Spare cards that add no answer are best. With none at all, there is nothing to choose."""
        recipe, kind, rules = self.stage.recipe, self.stage.kind, self.stage.rules | seed.rules
        count = recipe.answers(kind, rules, start)
        if count is None or (count == 0) != is_empty:
            return None
        position, second_best, spares = start, None, recipe.spares(seed, self.hardness)
        room = Counter(recipe.room(self.hardness)) + Counter({"hand": int(is_empty)})
        for place, more in room.items():
            for card in self._shuffled(card for card in spares[place] if card not in start[place]):
                if len(position[place]) == len(start[place]) + more:
                    break
                bigger = with_cards(position, place, [card])
                now = recipe.answers(kind, rules, bigger)
                if now is not None and now <= (0 if is_empty else _MOST_ANSWERS):
                    second_best = second_best or bigger
                    if now == count or kind in _WITH_SEVERAL_ANSWERS:
                        position = bigger
        laid = sum(len(position[place]) for place in spares)
        return position if laid > len(seed.play.cards) else second_best

    def _puzzle(self, seed: StageSeed, position: Json) -> StagePuzzle:
        game, kind = game_of(self.stage), self.stage.kind
        found: Sequence[Play] = answers(game, self._rules(seed), Puzzle(kind, position, 0))
        of_plays = play_difficulty(game, kind, found or [seed.play])
        difficulty = difficulty_of(game, kind, position, of_plays, len(found))
        return self._with_rules(seed, Puzzle(kind, position, difficulty))

    def _with_rules(self, seed: StageSeed, puzzle: Puzzle) -> StagePuzzle:
        return StagePuzzle(puzzle, game_of(self.stage).rulebook.write_rules(self._rules(seed)))

    def _rules(self, seed: StageSeed) -> object:
        return game_of(self.stage).rulebook.read_rules(self.stage.rules | seed.rules)

    def _view(self, seed: StageSeed, position: Json) -> View:
        return game_of(self.stage).rulebook.view_of(self._rules(seed), position)

    def _shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.rng.random())
