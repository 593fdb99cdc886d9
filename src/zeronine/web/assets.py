"""Scripts, styles, pictures and fonts, under an address that changes when they do."""

import gzip
import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

import font_fredoka_one
import font_source_sans_pro
import orjson
from fastapi import APIRouter, HTTPException, Request, Response

from zeronine.research.saved_page import STYLESHEET
from zeronine.words.languages import FOLDER, LANGUAGES, catalogue

router = APIRouter(include_in_schema=False)

_FOLDER = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_CATALOGUES = {f"words/{language}.js": language for language in LANGUAGES}
_IMPORT = re.compile(r'^(?:import|export) [^;]*?"(\.[^"]+)";', re.MULTILINE)


@cache
def _files() -> dict[str, bytes]:
    paths = {path.relative_to(_FOLDER).as_posix(): path for path in sorted(_FOLDER.rglob("*"))}
    paths["fredoka.ttf"] = Path(font_fredoka_one.font_files["FredokaOne"])
    paths["comparison.css"] = STYLESHEET
    paths["source-sans.ttf"] = Path(font_source_sans_pro.font_files_ttf["SourceSansPro"])
    paths["source-sans-bold.ttf"] = Path(
        font_source_sans_pro.font_files_ttf["SourceSansProSemibold"]
    )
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


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_content(name))


def static_url(name: str) -> str:
    return f"/static/{_edition()}/{name}"


@cache
def module_urls(entry: str) -> tuple[str, ...]:
    """A script and all that it imports, so that a page can fetch them in one round."""
    names = [entry]
    for name in names:
        for relative in _IMPORT.findall(_files()[name].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in names:
                names.append(imported)
    return tuple(map(static_url, names))


@router.get("/static/{edition}/{name:path}")
async def static_file(request: Request, edition: str, name: str) -> Response:
    if name not in _files() and name not in _CATALOGUES:
        raise HTTPException(404)
    lifetime = "max-age=31536000, immutable" if edition == _edition() else "no-store"
    headers = {"cache-control": lifetime, "vary": "accept-encoding"}
    content = _content(name)
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = _compressed(name), "gzip"
    return Response(content, headers=headers, media_type=_TYPES[posixpath.splitext(name)[1]])
