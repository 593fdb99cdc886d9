"""Scripts, styles, pictures and fonts, under an address that changes when they do."""

import gzip
import posixpath
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

import orjson
from fastapi import APIRouter, HTTPException, Request, Response

from zeronine import pages
from zeronine.printables import fonts
from zeronine.printables.pdf import FONT_FILES
from zeronine.research.saved_page import STYLESHEET
from zeronine.web.bundling import joined_script, modules_of, without_comments
from zeronine.words.languages import FOLDER, LANGUAGES, catalogue

router = APIRouter(include_in_schema=False)

_FOLDERS = [Path(package).with_name("static") for package in (pages.__file__, __file__)]
# Nothing else is served, which keeps the games' templates in.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_CATALOGUES = {f"words/{language}.js": language for language in LANGUAGES}
_MOST_JOINED = 10


@cache
def _files() -> dict[str, bytes]:
    paths = {
        path.relative_to(folder).as_posix(): path
        for folder in _FOLDERS
        for path in sorted(folder.rglob("*"))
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
    words = catalogue(_CATALOGUES[name])
    # Every language's plurals repeat by the hundred, so a table of them needs no code.
    given = {
        "forms": {english: words.forms[english] for english in sorted(words.for_scripts)},
        "plurals": "".join(str(int(words.plural_form(count))) for count in range(200)),
    }
    return b"window.catalogue = %b;" % orjson.dumps(given)


def _text(name: str) -> str:
    return _files()[name].decode()


@lru_cache(maxsize=100)
def _joined(kind: str, names: tuple[str, ...]) -> bytes:
    if kind == "styles.css":
        return "".join(without_comments(_text(name)) for name in names).encode()
    entry, *earlier = names
    loaded = {module for name in earlier for module in modules_of(name, _text)}
    return joined_script(entry, _text, loaded).encode()


@lru_cache(maxsize=200)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content)


def static_url(name: str) -> str:
    return f"/static/{_edition()}/{name}"


def styles_url(*names: str) -> str:
    return static_url(f"joined/styles.css?of={','.join(names)}")


def script_url(entry: str, *earlier: str) -> str:
    """It leaves out what the page's `earlier` scripts have brought."""
    return static_url(f"joined/script.js?of={','.join([entry, *earlier])}")


@router.get("/static/{edition}/{name:path}")
async def static_file(request: Request, edition: str, name: str, of: str = "") -> Response:
    suffix, names = posixpath.splitext(name)[1], tuple(of.split(","))
    are_files = all(each in _files() and each.endswith(suffix) for each in names)
    if (
        name in ("joined/styles.css", "joined/script.js")
        and are_files
        and len(names) <= _MOST_JOINED
    ):
        content = _joined(posixpath.basename(name), names)
    elif name in _files() or name in _CATALOGUES:
        content = _content(name)
    else:
        raise HTTPException(404)
    lifetime = "max-age=31536000, immutable" if edition == _edition() else "no-store"
    headers = {"cache-control": lifetime, "vary": "accept-encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = _compressed(content), "gzip"
    return Response(content, headers=headers, media_type=_TYPES[suffix])
