"""A moment in a game, what one seat sees of it, and the moves that lead to the next."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.core.verdict import Refusal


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

    def plays(self, size: int | None = None) -> Iterator[Play]:
        """Each outcome open to this seat, most cards first; or those of just `size` cards."""

    def plays_after(self, play: Any) -> Iterator[Play]:
        """Those of its size that `plays` gives after this one, at a cost that has a limit."""

    def has_play(self) -> bool: ...

    def biggest_plays(self, most: int | None = None) -> Sequence[Play]:
        """Those with the most cards, less any that are tricky if some are not.

        Where there are too many to list at once, only the first `most` are looked at.
        """

    def judge(self, text: str) -> Play | Refusal: ...

    def position(self) -> Json:
        """Just what a play is judged against: a "hand", and whatever else the game needs.

        `Rulebook.view_of` turns it back into a view.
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
        """Make a move that is known to be allowed, such as a play that the solver gave.

        `play` is one of this game's own, from one of its views, or `None`.
        """
