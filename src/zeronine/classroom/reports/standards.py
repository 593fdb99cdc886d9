"""The Common Core standards that a lesson practises."""

from typing import NamedTuple

from zeronine.classroom.lessons.plan import Plan
from zeronine.core.coach import Standard
from zeronine.core.phrase import Phrase, say
from zeronine.tutor.practice import PuzzleRequest

_ABOUT = {
    Standard.WITHIN_20: say("Adding and taking away up to 20"),
    Standard.EQUALS_SIGN: say("Deciding whether two sides are equal"),
    Standard.FLUENT_WITHIN_20: say("Adding and taking away up to 20 in the head"),
    Standard.TIMES_WITHIN_100: say("Multiplying and dividing up to 100"),
    Standard.BRACKETS: say("Writing and working out calculations with brackets"),
}


class Tag(NamedTuple):
    code: str
    about: Phrase


def standards_of(plan: Plan) -> list[Tag]:
    """From the lowest grade up. Pupils with a level of their own may practise others."""
    if plan.kind == "stage":  # Its puzzles follow no rules of the plan's.
        return []
    game, topic = plan.game, plan.topic if plan.kind == "puzzles" else None
    rules = game.rulebook.read_rules(plan.rules)
    if topic:  # Its puzzles have the usual target, if the topic cannot reach the plan's.
        rules = PuzzleRequest.for_rules(game, rules, topic).rules_in(game)
    practised = game.coach.standards(rules, topic)
    return [Tag(standard.value, _ABOUT[standard]) for standard in sorted(practised)]
