"""Renders answers: HTML pages, and JSON."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from unicodedata import bidirectional

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response

from zeronine import pages
from zeronine.core.game import AnyGame
from zeronine.core.phrase import ENGLISH, Phrase, reader
from zeronine.games import GAMES
from zeronine.tables.animals import ANIMAL_NAMES
from zeronine.web.assets import script_url, static_url, styles_url
from zeronine.words.languages import LANGUAGES

_templates = Environment(
    # A game's templates lie beside its scripts, in static/games/. No template is ever served raw.
    loader=FileSystemLoader(
        [
            Path(package).with_name(each)
            for package in (pages.__file__, __file__)
            for each in ("templates", "static")
        ]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    extensions=["jinja2.ext.i18n"],
)
_templates.install_gettext_callables(  # type: ignore[attr-defined]
    lambda template: reader.get().gettext(template),
    lambda singular, plural, count: reader.get().ngettext(singular, plural, count),
    newstyle=True,
)


def _every_topic(game: AnyGame) -> Mapping[str, Phrase]:
    return game.puzzles.topics(game.menu.rules_of_level([*game.menu.levels][-1]))


_templates.globals.update(
    every_topic=_every_topic,
    static=static_url,
    script_url=script_url,
    styles_url=styles_url,
    games=GAMES,
    animal_names=ANIMAL_NAMES,
    languages=LANGUAGES,
    reader=reader.get,
)


def _isolated(name: str) -> str:
    """A right-to-left name must not reorder the sentence around it."""
    return f"\u2068{name}\u2069" if {"R", "AL"} & {*map(bidirectional, name)} else name


def _worded(phrases: Mapping[str, Phrase]) -> dict[str, str]:
    return {key: str(phrase) for key, phrase in phrases.items()}


_templates.filters.update(isolated=_isolated, worded=_worded)


@cache
def _templates_in(language: str) -> Environment:
    """Jinja runs an imported template once and keeps its words, so each language needs its own."""
    return _templates if language == ENGLISH.language else _templates.overlay()


def render(template: str, /, status: int = 200, **values: object) -> HTMLResponse:
    page = _templates_in(reader.get().language).get_template(template)
    return HTMLResponse(page.render(values), status)


def prepare(*templates: str) -> None:
    """Compile these now, as their first use would."""
    for template in templates:
        _templates.get_template(template)


def json_response(content: object, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, media_type="application/json")


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise HTTPException(404)
    return GAMES[name]
