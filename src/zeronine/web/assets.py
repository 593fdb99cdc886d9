"""Scripts, styles, pictures and fonts, under an address that changes when they do."""

import gzip
import posixpath
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

import orjson
from fastapi import APIRouter, HTTPException, Request, Response
from markupsafe import Markup

from zeronine import pages
from zeronine.core.phrase import ENGLISH
from zeronine.pages.assets import script_words
from zeronine.printables import fonts
from zeronine.printables.pdf import FONT_FILES
from zeronine.research.saved_page import STYLESHEET
from zeronine.words.languages import CATALOGUES, catalogue
from zeronine.words.po_files import FOLDER

router = APIRouter(include_in_schema=False)

_FOLDERS = [Path(package).with_name("static") for package in (pages.__file__, __file__)]
# Nothing else is served, which keeps the games' templates in.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_CATALOGUES = {f"words/{language}.js": language for language in CATALOGUES}
_JOINED = "joined/styles.css"
_MOST_JOINED = 10


@cache
def _files() -> dict[str, bytes]:
    paths = {
        path.relative_to(folder).as_posix(): path
        for folder in _FOLDERS
        for path in sorted(folder.rglob("*"))
        if path.suffix != ".js" or path.parent.name == "built"
    }
    paths["fredoka.ttf"] = FONT_FILES[fonts.DISPLAY.name]
    paths["comparison.css"] = STYLESHEET
    paths["source-sans.ttf"] = FONT_FILES[fonts.TEXT.name]
    paths["source-sans-bold.ttf"] = FONT_FILES[fonts.BOLD.name]
    return {name: path.read_bytes() for name, path in paths.items() if path.suffix in _TYPES}


@cache
def _edition() -> str:
    catalogues = [file.read_bytes() for file in sorted(FOLDER.glob("*.po"))]
    return sha256(b"".join([*_files().values(), *catalogues])).hexdigest()[:10]


@cache
def _content(name: str) -> bytes:
    if name not in _CATALOGUES:
        return _files()[name]
    return b"window.catalogue = %b;" % orjson.dumps(script_words(catalogue(_CATALOGUES[name])))


@lru_cache(maxsize=200)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content)


def static_url(name: str) -> str:
    return f"/static/{_edition()}/{name}"


class ServedAssets:
    """The `Assets` of `pages/assets.py`."""

    @property
    def sprite(self) -> str:
        return static_url("art.svg#")

    def picture(self, name: str) -> str:
        return static_url(name)

    def styles(self, *names: str) -> Markup:
        joined = static_url(f"{_JOINED}?of={','.join(names)}")
        return Markup('<link rel="stylesheet" href="{}">').format(joined)

    def head(self, language: str) -> Markup:
        font = Markup('<link rel="preload" as="font" type="font/ttf" crossorigin href="{}">')
        script = Markup('<script type="module" src="{}"></script>')
        words = [] if language == ENGLISH.language else [f"words/{language}.js"]
        scripts = (script.format(static_url(name)) for name in [*words, "built/site.js"])
        return font.format(static_url("fredoka.ttf")) + Markup().join(scripts)


@router.get("/static/{edition}/{name:path}")
async def static_file(request: Request, edition: str, name: str, of: str = "") -> Response:
    suffix, names = posixpath.splitext(name)[1], tuple(of.split(","))
    are_files = all(each in _files() and each.endswith(suffix) for each in names)
    if name == _JOINED and are_files and len(names) <= _MOST_JOINED:
        content = b"".join(_files()[each] for each in names)
    elif name in _files() or name in _CATALOGUES:
        content = _content(name)
    else:
        raise HTTPException(404)
    lifetime = "max-age=31536000, immutable" if edition == _edition() else "no-store"
    headers = {"cache-control": lifetime, "vary": "accept-encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = _compressed(content), "gzip"
    return Response(content, headers=headers, media_type=_TYPES[suffix])
