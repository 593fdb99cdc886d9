"""What shared code may know about a game. Each game package provides these shapes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from zeronine.core.cards import Cards, Shuffle
from zeronine.core.phrase import Phrase
from zeronine.core.verdict import Refusal

if TYPE_CHECKING:
    from zeronine.core.coach import Teacher
    from zeronine.core.puzzles import Puzzles
    from zeronine.core.tokens import Tokens

Json = dict[str, Any]
RulesT = TypeVar("RulesT")
PlayT = TypeVar("PlayT", bound="Play")


class Move(NamedTuple):
    """One entry of a record's log. `text` belongs to a play and `dice` to a throw."""

    seat: int
    action: str
    text: str | None = None
    dice: str | None = None

    def to_json(self) -> Json:
        entry: Json = {"seat": self.seat, "action": self.action}
        if self.text is not None:
            entry["text"] = self.text
        if self.dice is not None:
            entry["dice"] = self.dice
        return entry


class Play(Protocol):
    """A right answer, of two cards or more. `str(play)` is its canonical text."""

    @property
    def cards(self) -> Cards: ...

    def to_json(self) -> Json:
        """The play laid out for a page: at least its "cards", and as "shown" to a child."""


def first_of_one_size(plays: Iterator[PlayT], most: int | None) -> list[PlayT]:
    """The first play, and up to `most` that follow it with as many cards."""
    first = next(plays, None)
    if first is None:
        return []
    size = len(first.cards)
    return [first, *takewhile(lambda play: len(play.cards) == size, islice(plays, most))]


class View(Protocol):
    """All that one seat may know. Nothing else leaves a game."""

    @property
    def actions(self) -> tuple[str, ...]:
        """What this seat may do now. The last action is the one that gives the chance up."""

    @property
    def seat(self) -> int | None: ...

    @property
    def piles(self) -> tuple[Cards, ...]: ...

    @property
    def challenges_a_play(self) -> bool:
        """Whether acting now would take another player's right answer from them."""

    @property
    def shortfall(self) -> float:
        """The cards that this seat lacks for an even chance of winning. Below 0 if it is ahead."""

    def plays(self, size: int | None = None) -> Iterator[Play]:
        """Each outcome open to this seat, most cards first; or those of just `size` cards."""

    def has_play(self) -> bool: ...

    def biggest_plays(self, most: int | None = None) -> Sequence[Play]:
        """Those with the most cards, less any that are tricky if some are not.

        Where there are too many to list at once, only the first `most` are looked at.
        """

    def strongest_play(self, steps: int, shuffle: Shuffle) -> Play | None:
        """The play likeliest to win, after about `steps` of work. None if giving up is better."""

    def judge(self, text: str) -> Play | Refusal: ...

    def position(self) -> Json:
        """Just what a play is judged against: a "hand", and whatever else the game needs.

        `Game.view_of` turns it back into a view.
        """

    def to_json(self) -> Json: ...


class Applied(NamedTuple):
    state: "State"
    move: Move  # As a record stores it, with canonical text.
    play: Play | None = None


class State(Protocol):
    """A frozen moment in a game, hidden cards included."""

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that may act, in playing order. Empty once the game is over."""

    @property
    def turn(self) -> int:
        """Whose turn it is. It stays theirs while others try to steal."""

    @property
    def contested(self) -> bool:
        """Whether a steal window is open."""

    @property
    def piles(self) -> tuple[Cards, ...]: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def leaders(self) -> tuple[int, ...]:
        """Who would win if the game ended here."""

    @property
    def winners(self) -> tuple[int, ...]: ...

    def actions(self, seat: int) -> tuple[str, ...]: ...

    def view(self, seat: int | None) -> View:
        """What `seat` sees; with `None`, what anyone walking past sees."""

    def apply(self, move: Move) -> Applied | Refusal:
        """Check a move, and make it with `after`."""

    def after(self, seat: int, action: str, play: Any = None, dice: str = "") -> "State":
        """Make a move that is known to be allowed, such as a play that the solver gave."""


class Event(NamedTuple):
    """Something that everyone at the table saw happen."""

    kind: str
    seat: int
    cards: Cards = ()  # Those that went to the seat's score pile, or were drawn face up.
    play: Play | None = None
    dice: str = ""
    victim: int | None = None


class Coach(Protocol):
    """What a game knows of how hard its plays are to see."""

    def effort(self, play: Any) -> float:
        """How hard a play is to see. The easiest are near 0, and 1 stretches a beginner."""

    def is_tricky(self, play: Any) -> bool:
        """Whether the play needs a negative number or a fraction on the way."""


class Preset(NamedTuple):
    about: Phrase
    choices: Mapping[str, str]  # As the set-up form would give them.


class Game(Protocol[RulesT]):
    name: str
    title: str
    actions: tuple[str, ...]  # All that a seat is ever offered.
    first_choices: Mapping[str, str]  # What the set-up form holds for a first game.

    levels: Mapping[str, Phrase]  # Easiest first. A game without any has one, named "".

    presets: Mapping[int, Preset]  # By the school grade that each suits, from the lowest.

    def level_of(self, rules: RulesT) -> str: ...

    def rules_of_level(self, level: str) -> RulesT:
        """The published rules at this level; at the first, for a name that is not a level."""

    @property
    def coach(self) -> Coach: ...

    @property
    def teacher(self) -> "Teacher": ...

    @property
    def puzzles(self) -> "Puzzles": ...

    @property
    def tokens(self) -> "Tokens": ...

    def view_of(self, rules: RulesT, position: Mapping[str, Any]) -> View:
        """A position on its own, with a play to be made. A `ChoiceError` names any trouble."""

    def read_position(self, fields: Mapping[str, str]) -> Json:
        """What `view_of` takes, from cards and dice as people type them. Raises `ChoiceError`."""

    rule_choices: Mapping[str, Sequence[object]]  # For each rule with few values; usual first.
    variations: Mapping[str, Callable[[RulesT], RulesT]]  # Changes to the rules that have a name.

    def read_rules(self, fields: Mapping[str, object]) -> RulesT:
        """Rules from a record or a request. Raises `ValueError` naming what is wrong."""

    def write_rules(self, rules: RulesT) -> Json: ...

    def chosen_rules(self, choices: Mapping[str, str]) -> RulesT:
        """Rules from the set-up form. Raises `ValueError` naming what is wrong."""

    def most_players(self, rules: RulesT) -> int: ...

    def deck(self, rules: RulesT, players: int) -> Cards:
        """Every card of the game, in order."""

    def dice(self, rules: RulesT) -> Sequence[str]:
        """The faces of each die that a `throw` throws."""

    def deal(self, rules: RulesT, players: int, deck: Cards) -> State: ...

    def events(self, before: Any, applied: Applied) -> tuple[Event, ...]:
        """What the table saw when a move was applied to `before`."""

    def tell(self, event: Event, names: Sequence[str]) -> Phrase: ...
