"""What the table sees happen in Get 9, and how to tell it."""

from collections.abc import Sequence

from zeronine.core.narrator import Event
from zeronine.core.phrase import Phrase, say
from zeronine.core.state import Applied
from zeronine.get9.playing.state import Playing, State, cards_to_draw
from zeronine.get9.rules.play import SIGNS


def events(before: State, applied: Applied) -> tuple[Event, ...]:
    after, (seat, action, _, dice), play = applied
    assert isinstance(after, State)
    turn = before.turn
    if dice:
        return _of_a_throw(before, after, dice)
    if play and after.contested:
        return (Event("offered", seat, play=play),)
    if play:
        taken = after.piles[seat][len(before.piles[seat]) :]
        if seat == turn:
            return (Event("scored", seat, taken, play),)
        return (Event("stole", seat, taken, play, victim=turn),)
    chose = Event({"pass": "passed", "claim": "claimed", "decline": "declined"}[action], seat)
    first_play = before.window and before.window.first_play
    if first_play and not after.contested:
        return (chose, Event("kept", turn, first_play.cards, first_play))
    return (chose,)


def _of_a_throw(before: State, after: State, dice: str) -> tuple[Event, ...]:
    seat = before.turn
    drawn = before.deck[: len(before.deck) - len(after.deck)]
    usual = cards_to_draw(before.hands[seat], before.rules)
    told = [Event("threw", seat, tuple(sorted(drawn[:usual])), dice=dice)]
    if not isinstance(after.phase, Playing):
        return (*told, Event("blank", seat))
    if after.phase.dice != dice:
        told.append(Event("turned-wild", seat, dice=after.phase.dice))
    if drawn[usual:]:
        told.append(Event("drew-more", seat, drawn[usual:]))
    return tuple(told)


def tell(event: Event, names: Sequence[str]) -> Phrase:
    told: dict[str, str | int] = {
        "name": names[event.seat],
        "victim": "" if event.victim is None else names[event.victim],
        "play": event.play.to_json()["shown"] if event.play else "",
        "count": len(event.cards),
        "cards": ", ".join(map(str, event.cards)),
        "dice": " ".join(event.dice.translate(SIGNS)),
    }
    return Phrase(_SENTENCES[event.kind].template, told)


_SENTENCES = {
    "threw": say("{name} draws {cards} and throws {dice}"),
    "turned-wild": say("Lucky! The dice turn wild for {name}."),
    "drew-more": say("Lucky! {name} also draws {cards}."),
    "blank": say("A blank! {name} misses this turn."),
    "offered": say("{name} plays {play} with one die, so it can be stolen."),
    "scored": say("{name} plays {play} and takes {count} cards."),
    "stole": say("{name} plays {play} and steals {count} cards from {victim}."),
    "kept": say("Nobody steals, so {name} takes {count} cards."),
    "passed": say("{name} passes."),
    "claimed": say("{name} tries to steal."),
    "declined": say("{name} does not steal."),
}
