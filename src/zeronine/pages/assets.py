"""How a template reaches styles, scripts and pictures, whichever host shows the page.

A template says which it wants, by their names under `static/`: styles with `assets.styles(...)`,
and a script with the `script` macro of `parts.html`. The host decides how they arrive.
"""

from collections.abc import Sequence
from typing import Protocol, TypedDict

from markupsafe import Markup

from zeronine.core.phrase import Catalogue


class Assets(Protocol):
    """What a host gives its templates, as the global `assets`."""

    @property
    def sprite(self) -> str:
        """What goes before the name of a picture in `art.svg` to make the `href` of a `<use>`.

        A host that puts the sprite in the document must prefix its ids: pages use some of them.
        """

    def picture(self, name: str) -> str:
        """The address of an image file, such as `icon.svg`."""

    def styles(self, *names: str) -> Markup:
        """Elements for the head that apply these style sheets, in this order."""

    def head(self, language: str) -> Markup:
        """Elements for every page's head, that bring whatever the host has not loaded already.

        That is the fonts, the `script_words` of this language, and the code that calls
        `mountPage` in `static/lib/mounting.js`.
        """


class ScriptWords(TypedDict):
    """The part of a catalogue that scripts use: `Catalogue` in `static/lib/words.js`."""

    forms: dict[str, Sequence[str]]
    plurals: str


def script_words(words: Catalogue) -> ScriptWords:
    # Every language's plurals repeat by the hundred, so a table of them needs no code.
    return {
        "forms": {english: words.forms[english] for english in sorted(words.for_scripts)},
        "plurals": "".join(str(int(words.plural_form(count))) for count in range(200)),
    }
