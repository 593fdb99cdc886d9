"""The rounds of the trail: a stage, and the short try that jumps to a region."""

from collections.abc import Sequence
from random import Random

from zeronine.core.phrase import Phrase
from zeronine.core.stages import Region, Stage
from zeronine.tutor import puzzles
from zeronine.tutor.awards import Scores
from zeronine.tutor.comebacks import Comeback
from zeronine.tutor.rounds import Course, Item, Result, Role
from zeronine.tutor.trail import setter
from zeronine.tutor.trail.route import REGIONS, STAGES, game_of, region_of
from zeronine.tutor.trail.setter import StagePuzzle
from zeronine.tutor.trail.standing import Standing

STAGE_LENGTH = 7
_UP, _DOWN = 0.25, 0.35  # How the hardness moves after a right answer, and after a miss.
_FIRST_HARDNESS = (0.0, 0.0, 0.1, 0.4)  # By the stars of this stage, or else of the one before.
_STARS_BY_MISSES = (3, 3, 2, 2, 1)
_COMEBACK_PLACE = 4
_PLACES_WITH_IDEA = 3

TRY_RIGHT, _TRY_MISSES, _TRY_HARDNESS = 3, 2, 0.4
_LONG_JUMP = 4  # Regions, after a try with no miss.


class StageCourse(Course):
    """An example, a gap to fill, and then puzzles of her own, which follow how she gets on."""

    length = STAGE_LENGTH

    def __init__(self, stage: Stage) -> None:
        self.stage, self.key, self.game = stage, f"stage:{stage.key}", game_of(stage)

    def prepare(self) -> None:
        setter.prepare(self.stage)

    def next_item(
        self, past: Sequence[Result], rng: Random, earned: Scores, due: Sequence[Comeback]
    ) -> Item:
        stage, standing, seen = self.stage, Standing(earned), _seen(past)
        stars = self._stars_to_go_by(standing)
        hardness = _next_hardness(past, _FIRST_HARDNESS[stars])
        is_last = len(past) == self.length - 1
        if (not past and not standing.stars(stage)) or (_is_stuck(past) and not is_last):
            return _item(setter.stage_example(stage, rng, seen), "example", hardness)
        # After a one-star stage, a first miss is enough to step down.
        if _is_still_stuck(past) or (stars == 1 and _is_first_miss(past)):
            return _item(setter.stage_puzzle(self._step_down, 0, rng, seen), "easier", hardness)
        if _wants_help(past) and (gap := setter.stage_gap(stage, rng, seen)):
            return _item(gap, "helped", hardness)
        if len(past) == _COMEBACK_PLACE and past[-1].right and (back := self._comeback(due)):
            return back._replace(hardness=hardness)
        if is_last and (missed := [each.item for each in past[:-2] if _is_own_miss(each)]):
            return missed[0]._replace(role="again")
        return _item(setter.stage_puzzle(stage, hardness, rng, seen), "own", hardness)

    def scores(self, past: Sequence[Result]) -> Scores:
        return {f"stage:{self.stage.key}": stars} if (stars := self.stars(past)) else {}

    def stars(self, past: Sequence[Result]) -> int:
        """Hints never cost her the stage. Only skipping all of it does."""
        hers = [each for each in past if each.item.role not in ("example", "comeback")]
        misses = min(sum(not each.right for each in hers), len(_STARS_BY_MISSES) - 1)
        return _STARS_BY_MISSES[misses] if any(each.solved for each in hers) else 0

    def idea(self, past: Sequence[Result], item: Item) -> Phrase | None:
        """It fades with the rest of the help, and comes back after a miss."""
        if item.role in ("comeback", "again"):
            return None
        if item.role == "easier":
            return self._step_down.idea
        has_faded = len(past) >= _PLACES_WITH_IDEA and item.role == "own" and past[-1].right
        return None if has_faded else self.stage.idea

    @property
    def _step_down(self) -> Stage:
        return STAGES[region_of(self.stage).step_down]

    def _stars_to_go_by(self, standing: Standing) -> int:
        before = stage_before(self.stage)
        return standing.stars(self.stage) or (standing.stars(before) if before else 0)

    def _comeback(self, due: Sequence[Comeback]) -> Item | None:
        for each in due:
            rules, position = each.miss["rules"], each.miss["position"]
            if puzzle := puzzles.from_miss(
                self.game, self.game.rulebook.read_rules(rules), position
            ):
                return Item(puzzle, rules, "comeback", comeback=(each.key, each.visits))
        return None


class TryCourse(Course):
    """An example of a region's first idea, then its first stages. Three right jump her there."""

    length = TRY_RIGHT + _TRY_MISSES
    may_skip = True

    def __init__(self, region: Region) -> None:
        self.region, self.key, self.game = region, f"try:{region.key}", game_of(region)

    def prepare(self) -> None:
        for stage in self.region.stages[:TRY_RIGHT]:
            setter.prepare(stage)

    def next_item(
        self, past: Sequence[Result], rng: Random, earned: Scores, due: Sequence[Comeback]
    ) -> Item:
        stage = self._stage_after(past)
        if not past:
            return _item(setter.stage_example(stage, rng), "example", 0.0)
        made = setter.stage_puzzle(stage, _TRY_HARDNESS, rng, _seen(past))
        return _item(made, "own", _TRY_HARDNESS)

    def is_over(self, past: Sequence[Result]) -> bool:
        return _rights(past) >= TRY_RIGHT or sum(map(_is_own_miss, past)) >= _TRY_MISSES

    def scores(self, past: Sequence[Result]) -> Scores:
        return {f"open:{self.region.key}": 1} if _rights(past) >= TRY_RIGHT else {}

    def idea(self, past: Sequence[Result], item: Item) -> Phrase:
        return self._stage_after(past).idea

    def further(self, past: Sequence[Result]) -> Region | None:
        """The region to try after this one has been reached. None from the last."""
        ahead = [each for each in REGIONS.values() if each.place > self.region.place]
        stride = 1 if any(map(_is_own_miss, past)) else _LONG_JUMP
        return ahead[:stride][-1] if ahead else None

    def _stage_after(self, past: Sequence[Result]) -> Stage:
        return self.region.stages[_rights(past)]


def stage_before(stage: Stage) -> Stage | None:
    stages = [*STAGES.values()]
    place = stages.index(stage)
    return stages[place - 1] if place else None


def _item(made: StagePuzzle, role: Role, hardness: float) -> Item:
    return Item(made.puzzle, made.rules, role, round(hardness, 2))


def _seen(past: Sequence[Result]) -> list[StagePuzzle]:
    items = (each.item for each in past if each.item.role != "comeback")
    return [StagePuzzle(item.puzzle, item.rules) for item in items]


def _is_own_miss(result: Result) -> bool:
    return result.item.role == "own" and not result.right


def _rights(past: Sequence[Result]) -> int:
    return sum(each.right for each in past if each.item.role == "own")


def _next_hardness(past: Sequence[Result], first: float) -> float:
    if not past:
        return first
    last = past[-1]
    if last.item.role in ("example", "easier", "comeback") or (
        last.item.role == "helped" and last.right
    ):
        return last.item.hardness
    return min(1.0, max(0.0, last.item.hardness + (_UP if last.right else -_DOWN)))


def _is_stuck(past: Sequence[Result]) -> bool:
    """Two misses in a row bring one more example."""
    latest = [each for each in past[-2:] if not each.right and each.item.role != "example"]
    return len(latest) == 2 and all(each.item.role != "example" for each in past[1:])


def _is_still_stuck(past: Sequence[Result]) -> bool:
    """A miss after the second example brings a puzzle from an earlier stage."""
    if all(each.item.role != "example" for each in past[1:]):
        return False
    return past[-1].item.role in ("helped", "own") and not past[-1].right


def _wants_help(past: Sequence[Result]) -> bool:
    """After an example or a step down, and after a miss at the stage's easiest."""
    if not past:
        return False
    last = past[-1]
    is_easiest = last.item.role == "helped" or (_is_own_miss(last) and last.item.hardness == 0)
    return last.item.role in ("example", "easier") or (is_easiest and not last.right)


def _is_first_miss(past: Sequence[Result]) -> bool:
    return [each.right for each in past] == [*[True] * (len(past) - 1), False]
