"""What a finished game earns: a region's closing game played, and the characters beaten."""

from collections.abc import Iterator

from zeronine.tables.characters import CHARACTERS
from zeronine.tables.seats import Seat
from zeronine.tables.table import Table
from zeronine.tutor.trail.route import REGIONS
from zeronine.tutor.trail.standing import PLAYED, WON

_REGION_OF = {region.character: region for region in REGIONS.values()}
_BOT_OF = {character.animal: bot for bot, character in CHARACTERS.items()} | {
    animal: region.bot for animal, region in _REGION_OF.items()
}
# The ladder's, and then the regions' in the order of the trail.
BEATABLE = tuple(_BOT_OF)


def beat_key(animal: str) -> str:
    return f"beat:{animal}"


def is_a_character(seat: Seat) -> bool:
    """Not a bot that stands in for a child, has a spare face or has borrowed another's."""
    return seat.holder is None and seat.bot is not None and _BOT_OF.get(seat.animal) == seat.bot


def winnings(table: Table) -> Iterator[tuple[str, str, int]]:
    """Each learner with an award's key and score. There are none unless it was played out."""
    if table.state is None or table.state.waiting:
        return
    kept = [pair for pair in enumerate(table.seats) if pair[0] not in table.changed_hands]
    stood_in = {table.moves[index].seat for index in table.bots_moves}
    characters = [(index, seat.animal) for index, seat in kept if is_a_character(seat)]
    for own, seat in kept:
        if seat.learner is None or seat.partner or own in stood_in:
            continue
        for other, animal in characters:
            won = _has_beaten(table, own, other)
            if won:
                yield seat.learner, beat_key(animal), 1
            if animal in _REGION_OF:
                yield seat.learner, f"match:{_REGION_OF[animal].key}", WON if won else PLAYED


def _has_beaten(table: Table, own: int, other: int) -> bool:
    """On the cards as well as with any head starts, and mostly by plays that she found."""
    assert table.state is not None
    results = (table.winners, table.state.winners)
    if not all(own in winners and other not in winners for winners in results):
        return False
    plays = {at for at, move in enumerate(table.moves) if (move.seat, move.action) == (own, "play")}
    return 2 * len(plays & {*table.shown_moves, *table.forced_moves}) <= len(plays)
