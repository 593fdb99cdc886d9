"""What the table sees of a Zero-Sum move: a `core.narrator.Narrator`."""

from collections.abc import Sequence

from zeronine.core.narrator import Event
from zeronine.core.phrase import Phrase, say
from zeronine.core.state import Applied
from zeronine.zero_sum.playing.state import State
from zeronine.zero_sum.rules.notation import adding_first, show_sum


def events(before: State, applied: Applied) -> tuple[Event, ...]:
    move, play = applied.move, applied.play
    if play is None:
        return (Event("drew" if move.action == "draw" else "passed", move.seat),)
    return (Event("scored", move.seat, play.cards, play),)


def tell(event: Event, names: Sequence[str]) -> Phrase:
    name = names[event.seat]
    match event.kind:
        case "drew":
            return say("{name} draws a card.", name=name)
        case "passed":
            return say("{name} passes.", name=name)
    return say(
        "{name} plays {sum} = 0 and takes {cards} cards.",
        name=name,
        sum=show_sum(adding_first(event.cards)),
        cards=len(event.cards),
    )
