"""A way to think that leads to one Zero-Sum play. No total is ever told as a negative number."""

from zeronine.core.cards import Cards, without
from zeronine.core.phrase import Phrase, say, say_count
from zeronine.zero_sum.rules.notation import Play


def strategy(play: Play, held: Cards) -> Phrase:
    """`held` are the cards of the play that the child has picked already."""
    to_find = without(play.cards, held)
    if not to_find:
        return say("Check it: you add {total} and you take away {total}.", total=_added(held))
    added, taken = _added(held), _added(held) - sum(held)
    if len(to_find) == 1 and added and taken:
        return _last_card(added, taken)
    if held and (max(to_find) < 0 or min(to_find) > 0):
        return _finishing(len(to_find), sum(held))
    if held and sum(held) == 0:
        return say("Your cards make 0. Make 0 again with a middle card and your other cards.")
    return _from_the_start(play.cards)


def _added(cards: Cards) -> int:
    return sum(card for card in cards if card > 0)


def _last_card(added: int, taken: int) -> Phrase:
    """One card brings the smaller side up to the bigger."""
    part, whole = sorted((added, taken))
    if whole == 2 * part:
        way = say("Use doubles: which number, two times, makes {whole}?", whole=whole)
    elif whole == 10:
        way = say("Make ten: {part} and how many more make 10?", part=part)
    elif added < taken:
        way = say("Count on: start at {part} and count up to {whole}.", part=part, whole=whole)
    else:
        way = say("Think addition: {part} and how many more make {whole}?", part=part, whole=whole)
    if added < taken:
        return say("{way} Add that many.", way=way)
    return say("{way} Take that many away.", way=way)


def _finishing(more: int, so_far: int) -> Phrase:
    if so_far > 0:
        return say_count(
            "You have {total} so far. Which card takes away {total}?",
            "You have {total} so far. Which {count} cards take away {total} together?",
            more,
            total=so_far,
        )
    return say_count(
        "You take away {total} too many so far. Which card adds {total}?",
        "You take away {total} too many so far. Which {count} cards add up to {total}?",
        more,
        total=-so_far,
    )


def _from_the_start(cards: Cards) -> Phrase:
    adding = [card for card in cards if card > 0]
    taking = [-card for card in cards if card < 0]
    total = sum(adding)
    if len(cards) == 2:
        return say("Look for a matching pair: the same number, once with + and once with −.")
    if len(adding) > 1 and len(taking) > 1:
        if sorted(adding) == sorted(taking):
            return say("Look for more than one matching pair. Each pair makes 0.")
        return say("Make {total} with adding cards. Then take all {total} away.", total=total)
    several = max(adding, taking, key=len)
    if len(several) == 2 and several[0] == several[1]:
        return say("Use doubles: which two cards that are the same make {total}?", total=total)
    if len(several) == 2 and total == 10:
        return say("Make ten: find two cards that make 10, and a 10 to match them.")
    if len(several) == 2:
        if several is adding:
            return say(
                "Count on: start with an adding card. Which other one gets you to {total}?",
                total=total,
            )
        return say("Think addition: which two take-away cards add up to {total}?", total=total)
    if several is adding:
        return say(
            "Which {cards} adding cards make {total}? Start with the biggest.",
            cards=len(several),
            total=total,
        )
    return say(
        "Start with {total}. Take it all away in {cards} hops.", cards=len(several), total=total
    )
