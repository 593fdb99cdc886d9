"""Renders pages for `static/documents.js`, which has their styles and pictures already."""

from pathlib import Path

from jinja2 import BaseLoader
from markupsafe import Markup

from zeronine.offline.routes import ADDRESSES
from zeronine.pages import rendering

TEMPLATE_FOLDERS = [*rendering.TEMPLATE_FOLDERS, Path(__file__).with_name("templates")]
SPRITE_PREFIX = "art-"


class DeviceAssets:
    """The `Assets` of `pages/assets.py`."""

    sprite = f"#{SPRITE_PREFIX}"

    def picture(self, name: str) -> str:
        return f"picture:{name}"

    def styles(self, *names: str) -> Markup:
        return Markup('<template data-styles="{}"></template>').format(" ".join(names))

    def head(self, language: str) -> Markup:
        return Markup()


def renderer(loader: BaseLoader) -> rendering.Renderer:
    return rendering.Renderer(loader, ADDRESSES, DeviceAssets(), on_device=True)
