"""Hints and reviews, at a table or on a position alone."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from zeronine.core.coach import Chosen
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.play import Play
from zeronine.core.record import RecordError
from zeronine.core.record_file import parse_record
from zeronine.core.state import View
from zeronine.core.verdict import Refusal
from zeronine.home.errors import NotNowError
from zeronine.home.live_tables import LiveTables
from zeronine.home.ports import Jobs
from zeronine.home.visitor import Visitor
from zeronine.tables.commands import take_hint
from zeronine.tables.table import Outcome, Table
from zeronine.tutor.helping import RUNGS, explained, hint_at
from zeronine.tutor.review import review

_MOST_CARDS_INLINE = 14  # Past this, a hint can take long enough to hold up other tables.


@dataclass(frozen=True, slots=True)
class HintRequest:
    rung: int  # From 1, the gentlest.
    chosen: Chosen = field(default_factory=dict)
    built: Json | None = None  # How the chosen cards lie on the tray.
    guided: bool = False  # It is for "Show me", and the child has not asked for a hint.


class Position(NamedTuple):
    """Cards to work on, with no table behind them."""

    game: AnyGame
    rules: object
    view: View

    @classmethod
    def from_json(cls, game: AnyGame, rules: Json, position: Json) -> "Position":
        """Raises `ValueError` naming what cannot be."""
        read = game.rulebook.read_rules(rules)
        return cls(game, read, game.rulebook.view_of(read, position))

    @classmethod
    def typed_in(cls, game: AnyGame, fields: Mapping[str, str]) -> "Position":
        """From the form for real cards. Raises `ValueError` naming what cannot be."""
        rules = game.menu.chosen_rules({**game.menu.first_choices, **fields})
        return cls(game, rules, game.rulebook.view_of(rules, game.menu.read_position(fields)))


class Checked(NamedTuple):
    words: Phrase
    play: Play | None = None  # If the answer is right.


class Coaching:
    def __init__(self, tables: LiveTables, jobs: Jobs) -> None:
        self._tables, self._jobs = tables, jobs

    async def hint_at_table(
        self, visitor: Visitor, table_id: str, seat: int, prompt: str, wanted: HintRequest
    ) -> Json:
        """It is noted before it is shown, so a fact reached with it never counts as known."""
        visitor.spend("coaching")
        judged_at: list[Table] = []
        asked = (visitor.holder, seat, prompt, wanted.rung)

        def allow(table: Table, now: float) -> Outcome:
            judged_at.append(table)
            outcome = take_hint(table, *asked, now, guided=wanted.guided)
            # The last hint is noted with its play, which is not known yet.
            is_last = wanted.rung >= RUNGS and outcome.entries
            return Outcome(table, (), table.seq) if is_last else outcome

        await self._change(table_id, allow)
        table = judged_at[-1]
        assert table.state is not None
        position = Position(table.setup.game, table.turn_rules, table.state.view(seat))
        hint = await self._hint(position, wanted, str(table.offer.play) if table.offer else None)
        if wanted.rung >= RUNGS:
            shown = tuple(hint["play"]["cards"]) if hint["play"] else ()
            await self._change(
                table_id,
                lambda table, now: take_hint(table, *asked, now, guided=wanted.guided, shown=shown),
            )
        return hint

    async def _change(self, table_id: str, decide: Callable[[Table, float], Outcome]) -> None:
        answer = await self._tables.change(table_id, decide)
        if isinstance(answer, Refusal):
            raise NotNowError(answer.phrase)

    async def hint(
        self, visitor: Visitor, position: Position, wanted: HintRequest, in_hand: str | None = None
    ) -> Json:
        """`in_hand` is a right play that has been found already. Hints then lead past it."""
        visitor.spend("coaching")
        return await self._hint(position, wanted, in_hand)

    def check(self, visitor: Visitor, position: Position, text: str) -> Checked:
        visitor.spend("coaching")
        play = position.view.judge(text)
        if isinstance(play, Refusal):
            return Checked(explained(position.game, position.view, text, play).phrase)
        return Checked(say("Yes! That takes {count} cards.", count=len(play.cards)), play)

    async def review_table(self, visitor: Visitor, table_id: str) -> tuple[Table, Json] | None:
        """A review shows every hand, so there is none until the game is over."""
        table = (await self._tables.seated(table_id, visitor.holder)).table
        if not table.over or table.state is None:
            return None
        record = table.record().to_json()
        return table, await self._review(visitor, record, table.moves_made_for_people())

    async def review_file(self, visitor: Visitor, content: bytes) -> Json:
        """Raises `RecordError` naming what is wrong with a saved game."""
        record = parse_record(content)
        if isinstance(record, dict) and {"animal", "turns"} <= record.keys():
            raise RecordError(say("That is saved progress, not a game. Open it from My progress."))
        return await self._review(visitor, record)

    async def _review(
        self, visitor: Visitor, record: object, left_out: Collection[int] = ()
    ) -> Json:
        visitor.spend("review")
        return await self._jobs.run(review, record, left_out)

    async def _hint(self, position: Position, wanted: HintRequest, in_hand: str | None) -> Json:
        game, cards = position.game, position.view.position()
        rules = game.rulebook.write_rules(position.rules)
        job = (game.name, rules, cards, wanted.chosen, wanted.rung, in_hand, wanted.built)
        if len(cards["hand"]) > _MOST_CARDS_INLINE:
            return await self._jobs.run_urgently(hint_at, *job)
        return hint_at(*job)
