"""The bots as characters: each that a child can choose always has the same animal's face and name.

What each one says is in `pages/static/board/remarks.js`.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from zeronine.core.phrase import Phrase, say
from zeronine.tables.animals import SPARE_ANIMALS


class Character(NamedTuple):
    animal: str
    about: Phrase  # How it plays, in a child's words.


# By bot: the one that keeps level with her, and then from the weakest to the strongest.
CHARACTERS: Mapping[str, Character] = {
    "buddy": Character("owl", say("Plays like you")),
    "easy": Character("mouse", say("Just learning")),
    "medium": Character("koala", say("Pretty good")),
    "hard": Character("penguin", say("Very good")),
    "expert": Character("dragon", say("The champion")),
}
LADDER = ("easy", "medium", "hard", "expert")  # The summit's opponents, in order.


def faces_for(bot: str, players: Collection[str] = ()) -> tuple[str, ...]:
    """The animals that a bot may go by, best first, at a table with these kinds of player.

    A second bot of one kind takes a spare animal, and never another character's. A bot with no
    character borrows the buddy's, unless the buddy is playing.
    """
    spare = SPARE_ANIMALS[::-1]
    if bot in CHARACTERS:
        return (CHARACTERS[bot].animal, *spare)
    return spare if "buddy" in players else (CHARACTERS["buddy"].animal, *spare)
