"""The public surface, one promise a line: `python -m tests.promises.surface` prints it.

A line holds one fact, so that a compatible change only ever adds lines. Those that begin with
"needs" are demands on a caller, where it is a new line that breaks the promise.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import re
import tempfile
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, get_args, get_origin

import typer
from fastapi.routing import iter_route_contexts

import zeronine
from tests.clients import ApiTable, http
from tests.servers import ThreadServer
from zeronine.cli.main import app, run
from zeronine.core.verdict import Reason
from zeronine.games import GAMES
from zeronine.tutor.trail.route import STAGES
from zeronine.web.app import create_app

_POSITIONS = {
    "zero_sum": ("2 - 2", {"hand": [2], "row": [-2]}),
    "get9": ("6 + 3", {"hand": [6, 3], "dice": "+"}),
}
_PLAY_ATTRIBUTES = ("cards", "dice")
_RECORD = Path(__file__).with_name("releases") / "0.1.0" / "get9.json"
_JSON_COMMANDS = {
    "replay": ["replay", str(_RECORD)],
    "replay (a bad file)": ["replay", __file__],
    "solve": ["solve", "get9", "--hand", "6 3", "--dice", "+"],
    "check": ["check", "get9", "3 - 12", "--hand", "3 12", "--dice", "-"],
    "simulate": ["simulate", "get9", "--bots", "easy,easy", "--games", "4", "--jobs", "1"],
    "compare": ["compare", "get9", "usual", "join", "--games", "4", "--jobs", "1"],
}
# Printed, bookmarked or written on a whiteboard.
_KEPT_ADDRESS = re.compile(
    r"/|/healthz|/openapi.json|/join|/teach|/trail|/daily(/\{\w+\})*"
    r"|/(t|l|s|card|trail|puzzle)/\{\w+\}|/units|/question(/\{\w+\}){3}"
)


def surface():
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        ThreadServer.on_sqlite(Path(folder)) as server,
        http(server.url) as client,
    ):
        return {
            *_python(),
            *_command("zeronine", typer.main.get_command(app)),
            *_json_output(),
            *_described(client.get("/openapi.json").json()),
            *_played(client),
            *_addresses(server),
        }


def _python():
    for name in zeronine.__all__:
        yield f"python zeronine.{name}"
    for name, (text, position) in _POSITIONS.items():
        game = getattr(zeronine, name)
        for export in game.__all__:
            yield from _signature(f"{name}.{export}", getattr(game, export))
        for rule in dataclasses.fields(game.Rules):
            yield f"python {name}.Rules().{rule.name} is {getattr(game.Rules(), rule.name)!r}"
        verdict, play = game.check(text, **position), next(game.solve(**position))
        for field in dataclasses.fields(verdict):
            yield f"python {name}.check().{field.name}: {_kind(getattr(verdict, field.name))}"
        for attribute in _PLAY_ATTRIBUTES:
            if hasattr(play, attribute):
                yield f"python {name}.solve()[].{attribute}: {_kind(getattr(play, attribute))}"
    yield from (f"reason {reason}" for reason in Reason if reason != "asked")
    if find_spec("zeronine.research") and find_spec("zeronine.research.environments"):
        yield from _environments(import_module("zeronine.research.environments"))


def _environments(module):
    for export in module.__all__:
        yield from _signature(f"research.environments.{export}", getattr(module, export))
    for name in (f"{each.replace('-', '_')}_v{GAMES[each].tokens.VERSION}" for each in GAMES):
        made = module.env(name)
        agent = made.possible_agents[0]
        yield f"environment {name} agents {made.possible_agents}"
        yield f"environment {name} actions {made.action_space(agent).n}"
        yield f"environment {name} tokens {list(made.unwrapped.tokens)}"
        for key, space in made.observation_space(agent).items():
            yield f"environment {name} {key} {space.shape} {space.dtype}"
        for method in ("record", "bot_actions"):
            yield from _signature(f"{name}.unwrapped.{method}", getattr(made.unwrapped, method))


def _signature(name, function):
    yield f"python {name}"
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        how = f"argument {place}" if each.kind is each.POSITIONAL_OR_KEYWORD else "keyword"
        default = "" if each.default is each.empty else f" = {each.default!r}"
        yield f"python {name} {how} {'**' * (each.kind is each.VAR_KEYWORD)}{each.name}{default}"
        if not default and each.kind is not each.VAR_KEYWORD:
            yield f"needs python {name} {each.name}"


def _command(name, command):
    yield f"command {name}"
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        if each in arguments:
            spellings = [f"argument {arguments.index(each)}" + "..." * (each.nargs == -1)]
        else:
            spellings = [*each.opts, *each.secondary_opts]
        takes = "" if each in arguments or each.is_flag else " VALUE"
        yield from (f"command {name} {spelling}{takes}" for spelling in spellings)
        taken = each.type_descriptor.annotation
        for choice in get_args(taken) if get_origin(taken) is Literal else ():
            yield f"command {name} {spellings[0]} takes {choice}"
        if each.envvar:
            yield f"command {name} {spellings[0]} from ${each.envvar}"
        if each.required:
            yield f"needs command {name} {spellings[0]}"
    for word, below in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", below)


def _json_output():
    commands = typer.main.get_command(app).commands
    for name, arguments in _JSON_COMMANDS.items():
        if arguments[0] in commands:
            printed = io.StringIO()
            with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
                run([*arguments, "--json"])
            yield from _keys(f"json {name} ", json.loads(printed.getvalue()))


def _keys(path, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            if not key.isdigit():  # Such as the lengths in a histogram.
                yield f"{path}.{key}: {_kind(inner)}".removesuffix(": NoneType")
                yield from _keys(f"{path}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _keys(f"{path}[]", inner)


def _kind(value):
    return "number" if type(value) in (int, float) else type(value).__name__


def _described(description):
    shapes = description["components"]["schemas"]

    def fields(path, shape, is_sent):
        shape = shapes[shape["$ref"].rsplit("/", 1)[1]] if "$ref" in shape else shape
        kinds = shape.get("type", [])
        for kind in [kinds] if isinstance(kinds, str) else kinds:
            yield f"{path}: {kind}"
        for choice in shape.get("enum", ()):
            yield f"{path} takes {json.dumps(choice)}"
        for name, inner in shape.get("properties", {}).items():
            yield from fields(f"{path}.{name}", inner, is_sent)
        for name in shape.get("required", ()):
            yield f"needs {path}.{name}" if is_sent else f"{path}.{name} is always there"
        if "items" in shape:
            yield from fields(f"{path}[]", shape["items"], is_sent)
        for option in (*shape.get("anyOf", ()), *shape.get("oneOf", ())):
            alone = {key: each for key, each in option.items() if key != "required"}
            yield from fields(path, alone, is_sent)

    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            route = f"api {method.upper()} {_plain(path)}"
            for each in operation.get("parameters", ()):
                if each["in"] == "query":
                    yield from fields(f"{route} ?{each['name']}", each["schema"], True)
                    if each["required"]:
                        yield f"needs {route} ?{each['name']}"
            if body := operation.get("requestBody"):
                yield from fields(f"{route} body", _json_shape(body), True)
            for status, answer in operation["responses"].items():
                yield f"{route} {status}"
                if status < "300":
                    yield from fields(f"{route} {status} answer", _json_shape(answer), False)


def _json_shape(part):
    return part["content"]["application/json"]["schema"]


def _played(client):
    for name in GAMES:
        view = ApiTable(client, name).view()
        yield from _keys(f"view {name} ", {key: view[key] for key in ("rules", "position")})


def _addresses(server):
    yield from (f"address /trail/{key}" for key in STAGES)
    for route in iter_route_contexts(create_app(server.site).routes):
        methods = getattr(route, "methods", None)
        if not methods:
            yield f"api SOCKET {_plain(route.path_format)}"
        elif "GET" in methods and _KEPT_ADDRESS.fullmatch(route.path_format):
            yield f"address {_plain(route.path_format)}"


def _plain(path):
    return re.sub(r"\{\w+\}", "{}", path)


def in_order(lines):
    return sorted(lines, key=lambda line: (line.removeprefix("needs "), line))


if __name__ == "__main__":
    print("\n".join(in_order(surface())))
