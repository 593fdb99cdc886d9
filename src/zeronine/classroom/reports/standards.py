"""The Common Core standards that a lesson practises."""

from collections.abc import Iterable
from typing import NamedTuple

from zeronine.classroom.lessons.plan import Plan
from zeronine.core.coach import Standard
from zeronine.core.phrase import Phrase
from zeronine.core.stages import Stage
from zeronine.tutor.practice import PuzzleRequest
from zeronine.tutor.trail.route import region_of

_ADDING = (Standard.WITHIN_20, Standard.FLUENT_WITHIN_20)
_TIMES = (Standard.TIMES_WITHIN_100,)
_OF_REGIONS = {
    "meadow": (Standard.WITHIN_20, Standard.EQUALS_SIGN),
    "pond": _ADDING,
    "woods": (*_ADDING, Standard.EQUALS_SIGN),
    "beach": _ADDING,
    "hills": _ADDING,
    "caves": _ADDING,
    "jungle": _TIMES,
    "desert": (*_TIMES, Standard.BRACKETS),
    "glacier": _TIMES,
    "sky": _TIMES,
}
# Those that differ from their region.
_OF_STAGES = {
    "add-to-five": (Standard.WITHIN_20,),
    "brackets-last": (*_ADDING, Standard.BRACKETS),
    "zero": (Standard.WITHIN_20,),
    "times-zero": _TIMES,
    "zero-steals": _ADDING,
    "add-the-digits": _ADDING,
    "digits-last": _ADDING,
    "join": (),  # Most of its sums are beyond 20.
    "join-and-take": _ADDING,
    "join-twice": (),
}


class Tag(NamedTuple):
    code: str
    about: Phrase


def standards_of(plan: Plan) -> list[Tag]:
    """From the lowest grade up. Pupils with a level of their own may practise others."""
    if step := plan.step:
        taught = [step.lesson] if step.lesson else ()  # A check teaches nothing.
        return tags_of({standard for lesson in taught for standard in lesson.standards})
    if plan.kind == "stage":  # Its puzzles follow no rules of the plan's.
        return standards_of_stage(plan.trail_stage) if plan.trail_stage else []
    game, topic = plan.game, plan.topic if plan.kind == "puzzles" else None
    rules = game.rulebook.read_rules(plan.rules)
    if topic:  # Its puzzles have the usual target, if the topic cannot reach the plan's.
        rules = PuzzleRequest.for_rules(game, rules, topic).rules_in(game)
    return tags_of(game.coach.standards(rules, topic))


def standards_of_stage(stage: Stage) -> list[Tag]:
    return tags_of(_OF_STAGES.get(stage.key, _OF_REGIONS[region_of(stage).key]))


def tags_of(practised: Iterable[Standard]) -> list[Tag]:
    return [Tag(standard.value, standard.about) for standard in sorted(practised)]
