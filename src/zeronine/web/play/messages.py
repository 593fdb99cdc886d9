"""The shapes that the table API takes and gives."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from zeronine.games import GAMES
from zeronine.tables.commands import Command
from zeronine.tables.options import LONGEST_CLOCK, Pace, Steals

_ACTIONS = tuple(
    dict.fromkeys(action for game in GAMES.values() for action in game.rulebook.actions)
)

Seconds = Annotated[int, Field(ge=1, le=LONGEST_CLOCK)]
CommandId = Annotated[str, Field(min_length=1, max_length=200)]


class TableOptions(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    pace: Pace = "instant"
    steals: Steals = "race"
    bots_wait: bool = False
    tell_no_play: bool = False
    coach: bool = False
    steal_seconds: Seconds | None = None
    turn_seconds: Seconds | None = None


class NewTable(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str
    rules: dict[str, Any] = {}
    seats: list[str]
    options: TableOptions | None = None


class Hello(BaseModel):
    model_config = ConfigDict(strict=True)

    token: str | None
    together: bool = False  # An answer carries the view that follows it, which saves a message.


class MoveMessage(BaseModel):
    model_config = ConfigDict(strict=True)

    id: CommandId
    prompt: str | int
    action: Literal[_ACTIONS]  # type: ignore[valid-type]  # Only the games know them.
    text: str | None = None
    seat: SkipJsonSchema[int | None] = None
    takes_questions: SkipJsonSchema[bool] = False

    @model_validator(mode="after")
    def _a_play_has_text(self) -> Self:
        if self.action == "play" and self.text is None:
            raise ValueError('A play needs a "text".')
        return self

    def command(self, holder: str) -> Command:
        move = (self.action, self.text, self.seat)
        return Command(holder, self.id, str(self.prompt), *move, None, self.takes_questions)


def first_fault(faults: Sequence[Any]) -> str:
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return "The request is not JSON."
    place = ".".join(str(part) for part in fault["loc"] if part not in ("body", "query"))
    text = f"{place[:60] or 'The request'}: {fault['msg'].removeprefix('Value error, ')}"
    return text.encode(errors="replace").decode()
