"""Renders templates, in the reader's language, with one host's addresses and assets."""

from collections.abc import Mapping
from pathlib import Path
from unicodedata import bidirectional

from jinja2 import BaseLoader, Environment, StrictUndefined

from zeronine.core.game import AnyGame
from zeronine.core.ids import new_id
from zeronine.core.phrase import ENGLISH, Phrase, reader
from zeronine.games import GAMES
from zeronine.pages.addresses import Addresses
from zeronine.pages.assets import Assets
from zeronine.pages.dates import time_of_day
from zeronine.pages.replies import Page
from zeronine.tables.animals import ANIMAL_NAMES
from zeronine.tutor.rank import RANKS, bests_of, rank_of
from zeronine.words.languages import LANGUAGES

# A game's templates lie beside its scripts, in static/games/.
TEMPLATE_FOLDERS = [Path(__file__).with_name(each) for each in ("templates", "static")]


class Renderer:
    def __init__(
        self, loader: BaseLoader, addresses: Addresses, assets: Assets, *, on_device: bool = False
    ) -> None:
        self.templates = templates = Environment(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            extensions=["jinja2.ext.i18n"],
        )
        templates.install_gettext_callables(  # type: ignore[attr-defined]
            lambda template: reader.get().gettext(template),
            lambda singular, plural, count: reader.get().ngettext(singular, plural, count),
            newstyle=True,
        )
        templates.globals.update(
            url_for=addresses.url_for,
            offers=addresses.offers,
            on_device=on_device,  # With no server behind the pages.
            assets=assets,
            new_id=new_id,
            every_topic=_every_topic,
            games=GAMES,
            ranks=RANKS,
            rank_of=rank_of,
            bests_of=bests_of,
            animal_names=ANIMAL_NAMES,
            languages=LANGUAGES,
            reader=reader.get,
        )
        templates.filters.update(isolated=_isolated, worded=_worded, time_of_day=time_of_day)
        self._by_language = {ENGLISH.language: templates}

    def html(self, page: Page) -> str:
        language = reader.get().language
        if language not in self._by_language:
            # Jinja runs an imported template once and keeps its words, so each needs its own.
            self._by_language[language] = self.templates.overlay()
        return self._by_language[language].get_template(page.template).render(page.values)


def _every_topic(game: AnyGame) -> Mapping[str, Phrase]:
    return game.puzzles.topics(game.menu.rules_of_level([*game.menu.levels][-1]))


def _isolated(name: str) -> str:
    """A right-to-left name must not reorder the sentence around it."""
    return f"\u2068{name}\u2069" if {"R", "AL"} & {*map(bidirectional, name)} else name


def _worded(phrases: Mapping[str, Phrase]) -> dict[str, str]:
    return {key: str(phrase) for key, phrase in phrases.items()}
