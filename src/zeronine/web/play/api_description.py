"""The OpenAPI description of the table API.

FastAPI knows the routes and the shapes that they parse. This adds what it cannot see: the token,
each game's rules, and the answers, which are built as plain JSON for speed.
"""

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.record import FORMAT
from zeronine.core.setup import FEWEST_PLAYERS, MOST_PLAYERS, usual_rules
from zeronine.games import GAMES
from zeronine.tables.autoplay import TABLE_BOTS
from zeronine.tables.view_shape import TableView
from zeronine.web.play.schemas import schema_of

_TEXT = {"type": "string"}
_NUMBER = {"type": "integer"}
_ABOUT = (
    "Play at a table over HTTP. Ignore keys, actions and reasons that you do not know. "
    "Bodies are read as JSON, whatever their Content-Type."
)
# A view's other keys are for our own pages, and may change.
_PROMISED = ("game", "rules", "seq", "prompt", "actions", "waiting", "scores", "over", "winners")
_TROUBLES = {
    401: "The token holds no seat at this table.",
    403: "The request came from another site's page.",
    404: "The table is unknown, or has expired.",
    409: "The game is not over.",
    413: "The body is too big.",
    422: "The request is malformed, or asks for a game that cannot be dealt.",
    429: "Too many requests. Wait for Retry-After seconds.",
    503: "Storage trouble. Send the same request again.",
}
# By operation: its status and shape when all is well, and its troubles.
_ANSWERS = {
    "create_table": (201, "Table", (403, 413, 422, 429, 503)),
    "view_table": (200, "View", (401, 404, 422, 429, 503)),
    "send_command": (200, "Answer", (401, 403, 404, 413, 422, 429, 503)),
    "table_record": (200, "Record", (401, 404, 409, 503)),
}


def description(app: FastAPI) -> Json:
    if app.openapi_schema is None:
        found = get_openapi(
            title=app.title, version=app.version, description=_ABOUT, routes=app.routes
        )
        for path in found["paths"].values():
            for operation in path.values():
                _complete(operation)
        parsed = found["components"]["schemas"]
        found["components"] = {
            "schemas": _requests(parsed) | _answers(),
            "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}},
        }
        app.openapi_schema = found
    return app.openapi_schema


def _complete(operation: Json) -> None:
    status, shape, troubles = next(
        answers for name, answers in _ANSWERS.items() if operation["operationId"].startswith(name)
    )
    operation["responses"] = {
        str(status): _response(f"The {shape.lower()}.", shape),
        **{str(each): _response(_TROUBLES[each], "Trouble") for each in troubles},
    }
    if 401 in troubles:
        operation["security"] = [{"seat": []}]


def _requests(parsed: Json) -> Json:
    table, move = parsed["NewTable"], parsed["MoveMessage"]
    table["properties"]["game"]["enum"] = list(GAMES)
    table["properties"]["seats"] |= {
        "items": _TEXT | {"enum": ["person", *TABLE_BOTS]},
        "contains": {"const": "person"},
        "minItems": FEWEST_PLAYERS,
        "maxItems": MOST_PLAYERS,
    }
    table["oneOf"] = [
        {"properties": {"game": {"const": name}, "rules": _rules(game)}}
        for name, game in GAMES.items()
    ]
    move["anyOf"] = [
        {"properties": {"action": {"not": {"const": "play"}}}},
        {"properties": {"text": _TEXT}, "required": ["text"]},
    ]
    return {name: shape for name, shape in parsed.items() if "ValidationError" not in name}


def _rules(game: AnyGame) -> Json:
    rules = {
        name: {"enum": list(game.menu.rule_choices[name])}
        if name in game.menu.rule_choices
        else {"examples": [usual]}
        for name, usual in usual_rules(game).items()
    }
    return {"type": "object", "properties": rules, "additionalProperties": False}


def _answers() -> Json:
    numbers, flag, rules = _list(_NUMBER), {"type": "boolean"}, {"type": "object"}
    position = _object({"hand": numbers}, row=numbers, dice=_TEXT, min_dice=_NUMBER)
    entry = _object({"seat": _NUMBER, "action": _TEXT}, text=_TEXT, dice=_TEXT)
    shapes = schema_of(TableView)["properties"]
    # A token's view is always through one seat's eyes, at a table that has been dealt.
    view = {key: shapes[key] for key in _PROMISED} | {"seat": _NUMBER, "position": position}
    record = {
        "format": _NUMBER | {"const": FORMAT},
        "game": _TEXT,
        "players": _NUMBER,
        "rules": rules,
        "deck": numbers,
        "log": _list(entry),
    }
    accepted = {"id": _TEXT, "ok": flag | {"const": True}, "seq": _NUMBER}
    refused = {"id": _TEXT, "ok": flag | {"const": False}, "reason": _TEXT, "message": _TEXT}
    return {
        "Table": _object({"table": _TEXT, "tokens": _list({"type": ["string", "null"]})}),
        "View": _object(view, min_dice=_NUMBER),
        "Answer": {"oneOf": [_object(accepted), _object(refused)]},
        "Record": _object(record),
        "Trouble": _object({"message": _TEXT}),
    }


def _response(about: str, shape: str) -> Json:
    schema = {"$ref": f"#/components/schemas/{shape}"}
    return {"description": about, "content": {"application/json": {"schema": schema}}}


def _object(always: Json, **sometimes: Json) -> Json:
    return {"type": "object", "properties": always | sometimes, "required": list(always)}


def _list(item: Json) -> Json:
    return {"type": "array", "items": item}
