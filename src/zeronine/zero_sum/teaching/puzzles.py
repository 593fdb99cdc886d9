"""What Zero-Sum puzzles are made from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from itertools import combinations_with_replacement, product

from zeronine.core.cards import Cards, without
from zeronine.core.coach import GAP
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.puzzles import Gap, Seed, thin
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.notation import Play, adding_first, show_sum
from zeronine.zero_sum.rules.options import ONE_SET, ROW_SIZE, Rules
from zeronine.zero_sum.solving.grader import difficulty
from zeronine.zero_sum.teaching.hints import with_gap

_BIGGEST_SEED = 5
_FAIR_HAND = 7


def topics(rules: Rules) -> Mapping[str, Phrase]:
    """With cards to 5 it takes five cards to make ten, which is no way to begin."""
    round_ten = {"making-ten": say("Making ten"), "past-ten": say("Past ten")}
    return {
        "pairs": say("Pairs"),
        "three-cards": say("Three cards"),
        **(round_ten if rules.highest == 10 else {}),
        "four-cards": say("Four or more cards"),
    }


def topics_of(play: Play) -> Set[str]:
    size, added = len(play.cards), sum(card for card in play.cards if card > 0)
    used = {
        "pairs": size == 2,
        "three-cards": size == 3,
        "making-ten": size > 2 and added == 10,
        "past-ten": added > 10,
        "four-cards": size >= 4,
    }
    return {topic for topic in used if used[topic]}


def needs(view: View, play: Play, topic: str) -> bool:
    return topic in topics_of(play)


def seeds(rules: Rules) -> Sequence[Seed]:
    return _seeds(rules.highest)


@cache
def _seeds(highest: int) -> Sequence[Seed]:
    plays = [
        Play(row_card, without(cards, [row_card]))
        for cards in _zero_sums(highest)
        for row_card in sorted(set(cards))
    ]
    return [
        Seed({"hand": play.hand_cards, "row": (play.row_card,)}, play, topics_of(play))
        for play in plays
    ]


def _zero_sums(highest: int) -> Iterator[Cards]:
    """Those with no pair inside, which would be seen first, and no card more than twice.

    Totals stay within 20 for second-graders, and within 10 for first-graders.
    """
    by_total = defaultdict(list)
    for size in range(1, _BIGGEST_SEED):
        for side in combinations_with_replacement(range(1, highest + 1), size):
            if sum(side) <= 2 * highest and max(map(side.count, side)) <= 2:
                by_total[sum(side)].append(side)
    for sides in by_total.values():
        for added, taken in product(sides, repeat=2):
            size = len(added) + len(taken)
            if size == 2 or (size <= _BIGGEST_SEED and set(added).isdisjoint(taken)):
                yield tuple(sorted([*added, *(-card for card in taken)]))


def places(difficulty: float) -> Mapping[str, int]:
    return {
        "hand": min(_FAIR_HAND, round(2.4 + 1.7 * difficulty)),
        "row": min(ROW_SIZE, round(1.6 + 1.7 * difficulty)),
    }


def biggest_hand(rules: Rules) -> int:
    return _FAIR_HAND + 1


def clutter(position: Json) -> float:
    return 0.05 * (len(position["hand"]) + len(position["row"]) - 3)


def gaps(play: Play) -> Sequence[Gap]:
    return [_gap(play, card) for card in sorted(set(play.hand_cards))]


def _gap(play: Play, card: int) -> Gap:
    """The line shows the gap's sign, so only cards of that colour are offered."""
    rest = [f"{other:+}" for other in adding_first(without(play.hand_cards, [card]))]
    return Gap(
        line=with_gap(play, card),
        template=" ".join([f"[{play.row_card:+}]", *rest, f"+ ({GAP})"]),
        card=card,
        fitting=[other for other in ONE_SET if other * card > 0],
        difficulty=difficulty(play),
    )


def after(position: Json, play: Play) -> Json | None:
    """There is no stealing: Owl's only mistake is to draw when there is a play."""
    return None


def thinned(view: View, play: Play) -> Json:
    return {"hand": thin(view.hand, play.hand_cards, _FAIR_HAND), "row": view.row}


def task(kind: str, view: View, line: str | None) -> Phrase:
    match kind:
        case "biggest":
            return say("Make 0 with as many cards as you can.")
        case "gap":
            return say("Which card fills the gap?")
        case "steal":
            return say("Owl drew a card. Did Owl miss a play?")
    return say("Make 0. Use one middle card.")


def reminder(rules: Rules) -> Phrase | None:
    return None


def praise(play: Play | None) -> Phrase:
    if play is None:
        return say("Yes! Owl had no play.")
    return say("Yes! {sum} is 0.", sum=show_sum(adding_first(play.cards)))
