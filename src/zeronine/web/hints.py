"""Answers a request for a hint, at a table or on a position alone."""

from typing import Annotated

from fastapi import HTTPException, Request, Response
from pydantic import BaseModel, Field

from zeronine.core.cards import BIGGEST_HAND
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.state import View
from zeronine.core.verdict import Refusal
from zeronine.tables.commands import take_hint
from zeronine.tables.table import Outcome, Table
from zeronine.tutor.helping import RUNGS, hint_at
from zeronine.web.pages import json_response
from zeronine.web.site import site_of

_MOST_CARDS_INLINE = 14  # Past this, a hint can take long enough to hold up other tables.


class HintRequest(BaseModel):
    rung: Annotated[int, Field(ge=1, le=RUNGS)]
    chosen: dict[str, Annotated[tuple[int, ...], Field(max_length=BIGGEST_HAND)]] = {}


class TableHint(HintRequest):
    prompt: str
    seat: int


async def hint_for(request: Request, table_id: str, holder: str, wanted: TableHint) -> Response:
    """The hint is noted before it is shown, so a fact reached with it is never counted as known."""
    site = site_of(request)
    site.limits.count_coaching(request, holder)
    judged_at: list[Table] = []

    def decide(table: Table, now: float) -> Outcome:
        judged_at.append(table)
        return take_hint(table, holder, wanted.seat, wanted.prompt, wanted.rung, now)

    answer = await site.runner.change(table_id, decide)
    if isinstance(answer, Refusal):
        raise HTTPException(409, str(answer.phrase))
    table = judged_at[-1]
    assert table.state is not None
    (game, rules, *_), view = table.setup, table.state.view(wanted.seat)
    in_hand = str(table.offer.play) if table.offer else None
    return await hint_response(
        request, game, game.rulebook.write_rules(rules), view, wanted, in_hand
    )


async def hint_response(
    request: Request,
    game: AnyGame,
    rules: Json,
    view: View,
    wanted: HintRequest,
    in_hand: str | None = None,
) -> Response:
    position = view.position()
    job = (game.name, rules, position, wanted.chosen, wanted.rung, in_hand)
    if len(position["hand"]) > _MOST_CARDS_INLINE:
        return json_response(await site_of(request).runner.workers.run_urgently(hint_at, *job))
    return json_response(hint_at(*job))
