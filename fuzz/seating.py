"""Hooks that seat most of schemathesis's requests at real tables, so they get past 401 and 404."""

from functools import cache
from random import Random

import schemathesis

from tests.clients import ApiTable, good_move, http
from zeronine.games import GAMES

_rng = Random(0)


@cache
def _tables(url):
    client = http(url)
    tables = [ApiTable(client, game) for game in (*GAMES, *GAMES)]
    for table in tables[: len(GAMES)]:
        table.play_to_the_end()
    return tables


@schemathesis.hook
def before_call(context, case, kwargs):
    if "table_id" not in (case.path_parameters or {}) or _rng.random() < 0.1:
        return
    # Where the id or the token is what is being tested, it stays as it was made.
    broken = {part.value for part, made in case.meta.components.items() if made.mode.is_negative}
    if broken & {"path", "header"}:
        return
    tables = _tables(case.operation.schema.get_base_url())
    place = _rng.randrange(len(tables))
    view = tables[place].view()
    if view["over"] and place >= len(GAMES):
        tables[place] = ApiTable(tables[place].client, view["game"])
        view = tables[place].view()
    table, seat = tables[place], next(iter(view["waiting"]), 0)
    case.path_parameters["table_id"] = table.id
    case.headers["Authorization"] = table.auth(seat)["authorization"]
    if isinstance(case.body, dict) and not broken and not view["over"]:
        case.body["prompt"] = view["prompt"]
        if _rng.random() < 0.3:  # So that the game moves on, with the id that was made up.
            move = good_move(table.view(seat))
            case.body |= {"action": move["action"], "text": move.get("text")}
