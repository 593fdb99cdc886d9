"""Makes puzzles.

A puzzle grows from a seed: one play of about the right difficulty. Kinds that need a second play
mix in another seed. Then cards are added one at a time, and each stays only if the solver finds the
puzzle still sound and no easier. A few are grown, each aiming off by the last one's error, and the
nearest to the wanted difficulty is kept.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import isfinite
from random import Random
from typing import NamedTuple, cast

from zeronine.core.cards import without
from zeronine.core.coach import GAP
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.core.puzzles import Seed
from zeronine.core.verdict import Refusal
from zeronine.tutor.puzzle import KINDS, Puzzle, answering, difficulty_of, play_difficulty
from zeronine.tutor.skill import EASIEST, HARDEST

_OUTCOMES_TO_FIND = range(2, 6)
_NOTHING_TO_STEAL = 0.3  # The share of steal puzzles.
GAP_EASE = 0.7  # A play is this much of the difficulty when all but one card is given.
_NEAR = 0.12
_MOST_GROWN, _MOST_TRIES, _MOST_SPARE_TRIES = 4, 60, 600

# The difficulties at which each kind joins the mix, and how often it is then picked.
_MIX = {
    "find": (0.0, HARDEST, 3),
    "gap": (0.0, 1.3, 2),
    "steal": (0.3, HARDEST, 2),
    "all": (0.4, HARDEST, 2),
    "biggest": (1.0, HARDEST, 3),
}


class _Family(NamedTuple):
    """Seeds that can be mixed, easiest first."""

    difficulties: Sequence[float]
    seeds: Sequence[Seed]

    def nearest(self, difficulty: float) -> float:
        place = bisect_left(self.difficulties, difficulty)
        around = self.difficulties[max(0, place - 1) : place + 1]
        return min(around, key=lambda each: abs(each - difficulty))

    def between(self, low: float, high: float) -> Sequence[Seed]:
        difficulties = self.difficulties
        return self.seeds[bisect_left(difficulties, low) : bisect_right(difficulties, high)]


def make_puzzle(
    game: AnyGame,
    rules: object,
    difficulty: float,
    rng: Random,
    kind: str | None = None,
    topic: str | None = None,
) -> Puzzle:
    """A puzzle as near to `difficulty` as its kind and topic allow.

    Where the topic's plays are the smallest there are, "biggest" becomes "find".
    Raises `ValueError` for an unknown kind or topic.
    """
    if kind is not None and kind not in KINDS:
        raise ValueError(f"There is no {kind!r} puzzle. The kinds are {', '.join(KINDS)}.")
    if topic is not None and topic not in (topics := game.puzzles.topics(rules)):
        raise ValueError(f"These rules have no topic {topic!r}. They have {', '.join(topics)}.")
    if not isfinite(difficulty):
        raise ValueError(f"The difficulty must be a number, not {difficulty}.")
    wanted = min(HARDEST, max(EASIEST, difficulty))
    puzzle = _Setter(game, rules, topic, wanted, rng).best(kind, _MOST_TRIES)
    if puzzle is None:
        # This search is the same every time, so a test can show that it never fails.
        puzzle = _Setter(game, rules, topic, 1.0, Random(0)).best(kind, _MOST_SPARE_TRIES)
    if puzzle is None:
        raise ValueError("No such puzzle can be made under these rules.")
    return puzzle


def prepare(game: AnyGame, rules: object) -> None:
    """Build the tables that the first puzzle under these rules would otherwise wait for."""
    for topic in (None, *game.puzzles.topics(rules)):
        for kind in KINDS:
            _families(cast(Hashable, game), rules, topic, kind)


def _bare_difficulty(game: AnyGame, seed: Seed) -> float:
    return game.grader.difficulty(seed.play) + game.puzzles.clutter(seed.position)


@lru_cache(maxsize=16)
def _ranked(game: AnyGame, rules: object) -> Sequence[tuple[float, Seed]]:
    ranked = [(_bare_difficulty(game, seed), seed) for seed in game.puzzles.seeds(rules)]
    return sorted(ranked, key=lambda entry: entry[0])


@lru_cache(maxsize=256)
def _families(game: AnyGame, rules: object, topic: str | None, kind: str) -> dict[str, _Family]:
    """Only a play of three cards or more can have a smaller one beside it."""
    members = defaultdict(list)
    for difficulty, seed in _ranked(game, rules):
        if (not topic or topic in seed.topics) and (kind != "biggest" or len(seed.play.cards) > 2):
            members[seed.family].append((difficulty, seed))
    return {name: _Family(*zip(*family, strict=True)) for name, family in members.items()}


@dataclass(frozen=True, slots=True)
class _Setter:
    game: AnyGame
    rules: object
    topic: str | None
    wanted: float
    rng: Random

    def best(self, asked: str | None, tries: int) -> Puzzle | None:
        grown: list[Puzzle] = []
        # Added cards bring the rest of the difficulty, but make a gap no harder.
        aims = dict.fromkeys(KINDS, 0.8 * self.wanted) | {"gap": self.wanted / GAP_EASE}
        has_answer = self.topic is not None or self.rng.random() >= _NOTHING_TO_STEAL
        for tried in range(tries):
            kind = asked or self._any_kind()
            if not self._families(kind, self.topic):
                kind = "find"
            # Each failure looks further afield, since some difficulties have no sound puzzle.
            seed = self._seed(kind, aims[kind], spread=0.03 * (1 + tried - len(grown)))
            if kind == "gap":
                puzzle = self._gap(seed)
            else:
                puzzle = self._grown(kind, seed, has_answer or kind != "steal")
            if puzzle:
                grown.append(puzzle)
                aims[kind] += self.wanted - puzzle.difficulty
                if self._error(puzzle) <= _NEAR or len(grown) == _MOST_GROWN:
                    break
        return min(grown, key=self._error, default=None)

    def _families(self, kind: str, topic: str | None) -> dict[str, _Family]:
        return _families(cast(Hashable, self.game), self.rules, topic, kind)

    def _error(self, puzzle: Puzzle) -> float:
        return abs(puzzle.difficulty - self.wanted)

    def _any_kind(self) -> str:
        mix = {
            kind: often for kind, (low, high, often) in _MIX.items() if low <= self.wanted <= high
        }
        return self.rng.choices([*mix], [*mix.values()])[0]

    def _seed(self, kind: str, aim: float, spread: float) -> Seed:
        """The family is picked first, so that one with few plays still gets its turn."""
        families = self._families(kind, self.topic).values()
        lowest = min(family.difficulties[0] for family in families)
        # The very hardest seeds are too few to aim at: they would soon repeat.
        highest = max(family.difficulties[len(family.seeds) * 9 // 10] for family in families)
        aim = self.rng.gauss(min(highest, max(lowest, aim)), spread)
        reach = _NEAR + min(abs(family.nearest(aim) - aim) for family in families)
        near = [seeds for family in families if (seeds := family.between(aim - reach, aim + reach))]
        return self.rng.choice(self.rng.choice(near))

    def _gap(self, seed: Seed) -> Puzzle | None:
        gaps = self.game.puzzles.gaps(seed.play)
        if not gaps:
            return None
        gap, choices = self.rng.choice(gaps), []
        most = min(5, round(2.7 + 1.5 * self.wanted)) - 1
        deck = self.game.rulebook.deck(self.rules, 2)
        fitting = [card for card in gap.fitting if card in deck]
        # Near misses make the child work it out, where far ones could be ruled out by eye.
        for card in sorted(fitting, key=lambda c: abs(c - gap.card) + 4 * self.rng.random()):
            view = self.game.rulebook.view_of(self.rules, with_cards(seed.position, "hand", [card]))
            if isinstance(view.judge(gap.template.replace(GAP, str(card))), Refusal):
                choices.append(card)
                if len(choices) == most:
                    return Puzzle(
                        "gap",
                        with_cards(seed.position, "hand", choices),
                        round(GAP_EASE * gap.difficulty + 0.03 * most, 2),
                        self.topic,
                        gap.line,
                        gap.template,
                        tuple(sorted([gap.card, *choices])),
                    )
        return None

    def _grown(self, kind: str, seed: Seed, has_answer: bool) -> Puzzle | None:
        position = self._start(kind, seed, has_answer)
        answers = self._answers(kind, position, seed, has_answer)
        if answers is None:
            return None
        places = self.game.puzzles.places(self.wanted)
        values = sorted(set(self.game.rulebook.deck(self.rules, 2)))
        spare = [(place, card) for place in places for card in values]
        for place, card in self.rng.sample(spare, len(spare)):
            # Even the easiest puzzle has a card that is not part of the seed.
            is_bare = all(position[each] == seed.position[each] for each in places)
            if (len(position[place]) >= places[place] and not is_bare) or (
                position[place].count(card) >= 2
            ):
                continue
            bigger = with_cards(position, place, [card])
            if (now := self._answers(kind, bigger, seed, has_answer)) is not None:
                position, answers = bigger, now
        if sum(len(position[place]) for place in places) <= len(seed.play.cards):
            return None
        of_plays = play_difficulty(self.game, kind, answers or [seed.play])
        difficulty = difficulty_of(self.game, kind, position, of_plays, len(answers))
        return Puzzle(kind, position, difficulty, self.topic)

    def _start(self, kind: str, seed: Seed, has_answer: bool) -> Json:
        """The fewest cards that could make this kind of puzzle."""
        position = seed.position
        if not has_answer:
            lost = self.rng.choice(position["hand"])
            position = position | {"hand": without(position["hand"], [lost])}
        if kind == "find" or (kind == "steal" and self.rng.random() < 0.4):
            return position
        other = self._companion(kind, seed)
        if other is None:
            return position
        mixed = dict(position)
        for place in self.game.puzzles.places(self.wanted):
            cards: Counter[int] = Counter(position[place]) | Counter(other.position[place])
            mixed[place] = tuple(sorted(cards.elements()))
        if kind == "steal":
            return self.game.puzzles.after(mixed, other.play) or position
        return mixed

    def _companion(self, kind: str, seed: Seed) -> Seed | None:
        """Another play to find, no harder than the seed; or else a smaller one to be beaten."""
        families = self._families("find", self.topic if kind == "all" else None)
        family = families[seed.family]
        own = _bare_difficulty(self.game, seed)
        if kind == "all":
            others = [each for each in family.between(own - 1, own + _NEAR) if each is not seed]
        else:
            # The smallest plays are among the easiest, so there is no need to look far.
            size = len(seed.play.cards)
            others = [each for each in family.seeds[:40] if len(each.play.cards) == 2 < size]
        return self.rng.choice(others) if others else None

    def _answers(
        self, kind: str, position: Json, seed: Seed, has_answer: bool
    ) -> Sequence[Play] | None:
        """The position's answers, or None unless it is a sound puzzle about as hard as the seed."""
        view = self.game.rulebook.view_of(self.rules, position)
        plays = list(view.plays())
        answers = answering(kind, plays)
        if bool(plays) != has_answer or (kind == "biggest" and len(answers) == len(plays)):
            return None
        if kind == "all" and not _can_be_counted(plays):
            return None
        of_plays = play_difficulty(self.game, kind, answers or [seed.play])
        if abs(of_plays - self.game.grader.difficulty(seed.play)) > 1.5 * _NEAR:
            return None
        if any(map(self.game.grader.is_tricky, answers)):
            return None
        if self.topic and not all(self.game.puzzles.needs(view, p, self.topic) for p in answers):
            return None
        return answers


def _can_be_counted(plays: Sequence[Play]) -> bool:
    """Two plays of the same cards would look like one to a child."""
    return len(plays) in _OUTCOMES_TO_FIND and len({play.cards for play in plays}) == len(plays)


def with_cards(position: Json, place: str, cards: Sequence[int]) -> Json:
    return position | {place: tuple(sorted([*position[place], *cards]))}
