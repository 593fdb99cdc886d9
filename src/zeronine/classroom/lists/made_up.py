"""Names for pupils whose teacher gives none."""

from dataclasses import replace

from zeronine.core.phrase import say
from zeronine.tables.animals import ANIMAL_NAMES

_NAMES = (
    # Note: a child's made-up name. Any kind word will do, if it agrees with every animal.
    say("Brave {animal}"),
    say("Kind {animal}"),
    say("Sunny {animal}"),
    say("Jolly {animal}"),
    say("Calm {animal}"),
    say("Bold {animal}"),
    say("Merry {animal}"),
    say("Lucky {animal}"),
    say("Gentle {animal}"),
    say("Happy {animal}"),
    say("Cosy {animal}"),
    say("Daring {animal}"),
    say("Eager {animal}"),
    say("Friendly {animal}"),
    say("Golden {animal}"),
    say("Hopeful {animal}"),
    say("Lively {animal}"),
    say("Mighty {animal}"),
    say("Noble {animal}"),
    say("Plucky {animal}"),
    say("Proud {animal}"),
    say("Silver {animal}"),
    say("Smiley {animal}"),
    say("Snowy {animal}"),
    say("Sparkly {animal}"),
    say("Starry {animal}"),
    say("Super {animal}"),
    say("Cheery {animal}"),
    say("Bouncy {animal}"),
    say("Breezy {animal}"),
    say("Cosmic {animal}"),
)


def made_up_names(animal: str, place: int) -> list[str]:
    """All that this animal could be called, starting with another for each place in the class."""
    names = [str(replace(each, values={"animal": ANIMAL_NAMES[animal]})) for each in _NAMES]
    turn = place % len(names)
    return names[turn:] + names[:turn]
