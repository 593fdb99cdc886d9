"""What Get 9 puzzles are made from."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from functools import lru_cache
from itertools import combinations_with_replacement, permutations, product

from zeronine.core.cards import Cards
from zeronine.core.coach import GAP
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.puzzles import Gap, Seed, thin
from zeronine.get9.playing.view import View
from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    Step,
    cards_of,
    parts,
    value_of,
    with_cross_sums,
)
from zeronine.get9.rules.goal import Goal
from zeronine.get9.rules.options import (
    CARD_VALUES,
    OPERATIONS,
    REFILL_TO,
    TARGET,
    WILD,
    Rules,
    allows_cross_sums,
    goal_of,
    live_dice,
)
from zeronine.get9.rules.play import (
    SIGNS,
    Play,
    canonical,
    has_cross_sum,
    is_tricky,
    play_of,
    show,
    working,
)
from zeronine.get9.solving import solver
from zeronine.get9.solving.grader import difficulty

_OPERATION_TOPICS = {"+": "adding", "-": "taking-away", "*": "times", "/": "sharing"}
_FAIR_HAND = REFILL_TO
_FAIR_JOINED_HAND = 6
_FEWEST_PLAYS = 8
_MOST_BY_ADDING = 20


def topics(rules: Rules) -> Mapping[str, Phrase]:
    offered = {"adding": say("Adding"), "taking-away": say("Taking away")}
    if rules.level != "beginner":
        offered |= {"times": say("Times"), "sharing": say("Sharing")}
    offered |= {"two-steps": say("Two steps"), "brackets": say("Brackets")}
    if allows_cross_sums(rules):
        offered["cross-sums"] = say("Cross sums")
    if rules.target == TARGET:
        return offered
    possible = _possible_topics(Rules(level=rules.level, target=rules.target))
    return {topic: title for topic, title in offered.items() if topic in possible}


@lru_cache(maxsize=64)
def _possible_topics(rules: Rules) -> Set[str]:
    """Those with plays enough for a run. Hardly any cards add or take away to a big target."""
    goal, found = goal_of(rules), Counter[str]()
    for seed in _seeds(rules):
        for topic in seed.topics:
            if found[topic] < _FEWEST_PLAYS:
                found[topic] += _always_uses(topic, seed.play.cards, seed.family, goal)
    too_big = ("adding", "taking-away") if rules.target > _MOST_BY_ADDING else ()
    return {topic for topic in found if found[topic] == _FEWEST_PLAYS and topic not in too_big}


def topics_of(play: Play) -> Set[str]:
    used = {"two-steps"} if play.dice > len(play.calculations) else set()
    for calculation in play.calculations:
        for part in parts(calculation):
            if isinstance(part, CrossSum):
                used.add("cross-sums")
            elif isinstance(part, Step):
                used.add(_OPERATION_TOPICS[part.operation])
                if _needs_brackets(part):
                    used.add("brackets")
    return used


def _needs_brackets(step: Step) -> bool:
    """Whether school precedence would group the step another way without them."""
    left, operation, right = step
    if isinstance(right, Step):
        return operation in "*/" or right.operation in "+-"
    return isinstance(left, Step) and left.operation in "+-" and operation in "*/"


def needs(view: View, play: Play, topic: str) -> bool:
    """The solver gives one way to play the cards. Another may avoid the topic: 9 × 1, 9 ÷ 1."""
    return topic in topics_of(play) and _always_uses(
        topic, play.cards, view.dice, goal_of(view.rules)
    )


@lru_cache(maxsize=4096)
def _always_uses(topic: str, cards: Cards, dice: str, goal: Goal) -> bool:
    if topic in _OPERATION_TOPICS.values() and len(cards) > 2:
        return True  # Every way uses both dice.
    if topic == "two-steps":
        return True  # Three cards can only be played in a chain.
    if topic == "cross-sums":
        return next(_ways_to_play(cards, dice, goal._replace(cross_sums=False)), None) is None
    return all(topic in topics_of(play) for play in _ways_to_play(cards, dice, goal))


def _ways_to_play(cards: Cards, dice: str, goal: Goal) -> Iterator[Play]:
    """Every right way to play just these cards. No die may be wild."""

    def steps(left: Calculation, face: str, right: Calculation) -> Iterator[Calculation]:
        with suppress(ZeroDivisionError):
            step = Step(left, face, right)
            yield from with_cross_sums(step) if goal.cross_sums else [step]

    def on_target(left: Calculation, face: str, right: Calculation) -> Iterator[Calculation]:
        for step in steps(left, face, right):
            with suppress(ZeroDivisionError):
                if value_of(step) == goal.target:
                    yield step

    orders = set(permutations([Number((card,)) for card in cards]))
    for (a, b, *rest), faces in product(orders, set(permutations(dice))):
        if not rest:
            yield from map(play_of, on_target(a, faces[0], b))
        elif len(rest) == 1:
            for inner in steps(a, faces[0], b):
                yield from map(play_of, on_target(inner, faces[1], rest[0]))
                yield from map(play_of, on_target(rest[0], faces[1], inner))
        else:
            for first in on_target(a, faces[0], b):
                yield from (
                    play_of(first, second) for second in on_target(rest[0], faces[1], rest[1])
                )


def seeds(rules: Rules) -> Sequence[Seed]:
    return _seeds(Rules(level=rules.level, target=rules.target))


@lru_cache(maxsize=16)
def _seeds(rules: Rules) -> Sequence[Seed]:
    """For each throw of one or two dice.

    A wild die would ask a beginner for times and sharing, and offers ways round any topic.
    """
    faces = "+-" if rules.level == "beginner" else OPERATIONS + WILD
    throws = [*faces, *map("".join, combinations_with_replacement(faces, 2))]
    return [
        Seed(
            {"hand": play.cards, "dice": dice},
            play,
            set() if WILD in dice else topics_of(play),
            dice,
        )
        for dice in throws
        if dice != WILD * 2
        for play in solver.plays(tuple(CARD_VALUES) * 2, dice, rules)
        if not is_tricky(play)
    ]


def places(difficulty: float) -> Mapping[str, int]:
    return {"hand": min(_FAIR_HAND, round(3 + 2.8 * difficulty))}


def biggest_hand(rules: Rules) -> int:
    return _FAIR_JOINED_HAND + 1 if rules.join else _FAIR_HAND + 1


def clutter(position: Json) -> float:
    dice: str = position["dice"]
    return 0.05 * (len(position["hand"]) - 3) + 0.05 * (len(dice) - 1) + 0.1 * dice.count(WILD)


def gaps(play: Play) -> Sequence[Gap]:
    """One for each card of a single calculation with at most one cross sum."""
    calculation, *others = play.calculations
    if others or sum(isinstance(part, CrossSum) for part in parts(calculation)) > 1:
        return []
    # The referee adds a last cross sum wherever it helps, so 9 × 1 fills cs(9 × □) too.
    text = canonical(calculation.inner if isinstance(calculation, CrossSum) else calculation)
    # A line is stored as a record would have it. The board and the page each draw its cross sum.
    line = show(calculation)
    if has_cross_sum(calculation) or "|" in text:
        line = canonical(calculation).translate(SIGNS)
    return [
        Gap(
            line=f"{_left_out(line, place)} = {value_of(calculation)}".replace("|", ""),
            template=_left_out(text, place),
            card=card,
            fitting=CARD_VALUES,
            difficulty=difficulty(play),
        )
        for place, card in enumerate(cards_of(calculation))
    ]


def _left_out(text: str, place: int) -> str:
    number = [*re.finditer("[0-9]+", text)][place]
    return text[: number.start()] + GAP + text[number.end() :]


def after(position: Json, play: Play) -> Json | None:
    return position | {"first_play": str(play)} if play.dice < len(position["dice"]) else None


def thinned(view: View, play: Play) -> Json:
    kept = Counter(play.cards) | Counter(view.first_play.cards if view.first_play else ())
    most = _FAIR_JOINED_HAND if view.rules.join else _FAIR_HAND
    hand = thin(view.hands[view.turn], tuple(kept.elements()), most)
    return view.position() | {"hand": hand, "dice": live_dice(view.dice, view.rules)}


def task(kind: str, view: View, line: str | None) -> Phrase:
    target = view.rules.target
    match kind:
        case "biggest":
            return say("Make {target} with as many cards as you can.", target=target)
        case "gap" if line and "cs" in line:
            return say("Which card fills the gap? You add the digits too.")
        case "gap":
            return say("Which card fills the gap?")
        case "steal" if view.first_play:
            played = working(view.first_play.calculations[0])
            return say("Owl played {working}. Can you steal with both dice?", working=played)
        case "steal":
            return say("Owl passed. Can you make {target} and steal?", target=target)
    return say("Make {target}.", target=target)


def reminder(rules: Rules) -> Phrase | None:
    if rules.join:
        return say("You can join two cards into one number.")
    return say("You can add an answer’s digits.") if allows_cross_sums(rules) else None


def praise(play: Play | None) -> Phrase:
    if play is None:
        return say("Yes! There is no steal.")
    return say("Yes! {working}.", working=", ".join(map(working, play.calculations)))
