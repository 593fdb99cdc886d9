"""Gathers everything that goes into the site. This is the slow half of a build."""

import gzip
import json
import re
import shutil
import subprocess
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from jinja2 import FileSystemLoader

from scripts.static_site import NODE_MODULES, ROOT, SOURCE
from scripts.static_site.library import library
from scripts.static_site.licences import licences
from zeronine.games import GAMES
from zeronine.offline.rendering import SPRITE_PREFIX, TEMPLATE_FOLDERS, renderer
from zeronine.offline.routes import ADDRESSES
from zeronine.pages.replies import Page
from zeronine.pages.trail_map import whereabouts
from zeronine.printables import fonts
from zeronine.printables.orders import KitOrder, PrintSettings
from zeronine.printables.page import PAPERS
from zeronine.printables.pdf import FONT_FILES, order_pdf
from zeronine.tutor.trail.standing import Standing
from zeronine.words.languages import AMERICAN, CATALOGUES, LANGUAGES, speaking

RENDERER = renderer(FileSystemLoader(TEMPLATE_FOLDERS))

_PAGES, _OWN = SOURCE / "pages" / "static", SOURCE / "offline" / "static"
_FONTS = {
    "fredoka.ttf": fonts.DISPLAY,
    "source-sans.ttf": fonts.TEXT,
    "source-sans-bold.ttf": fonts.BOLD,
}
_IN_THE_SOURCE = """LICENSE *.md *.json pyproject.toml .gitattributes .gitignore .npmrc .prettier*
.ci/* .github/**/* benchmarks/* benchmarks/*/* docs/**/* examples/* fuzz/**/* requirements/*
scripts/**/* src/zeronine/**/* tests/**/*"""


@dataclass(frozen=True)
class Parts:
    files: dict[str, bytes]
    scripts: dict[str, str]
    styles: dict[str, str]
    sprite: str
    icon: bytes
    early: dict[str, dict[str, str]]
    source: bytes


def gather() -> Parts:
    # Pyodide's scripts import these only under Node.
    worker = _built(_OWN / "worker.js", "--format=esm", "--external:node:*", "--external:ws")
    packed = {
        "worker.bin": worker.encode(),
        "machine.bin": (NODE_MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes(),
        "library.bin": library(),
    }
    # Packed here, since not every host compresses, and a file cannot.
    files = {name: gzip.compress(content, mtime=0) for name, content in packed.items()}
    files |= {name: FONT_FILES[font.name].read_bytes() for name, font in _FONTS.items()}
    files |= {path.name: path.read_bytes() for path in sorted(_OWN.glob("icon-*.png"))}
    files |= _kits() | {"licences.txt": licences()}
    scripts = {
        "main": _built(_OWN / "main.js", "--format=esm"),
        "gate": _built(_OWN / "gate.js", "--target=es5"),
        "service_worker": _built(_OWN / "service_worker.js"),
    }
    styles = {
        path.relative_to(folder).as_posix(): _built(path, "--external:*.ttf")
        for folder in (_PAGES, _OWN)
        for path in sorted(folder.rglob("*.css"))
    }
    icon = (_PAGES / "icon.svg").read_bytes()
    early = _early_pages()
    first = _first_styles(styles, early)
    later = {name: text for name, text in styles.items() if name not in first}
    files["styles.json"] = json.dumps(later).encode()
    return Parts(files, scripts, first, _sprite(), icon, early, _source())


def _first_styles(styles: dict[str, str], early: dict[str, dict[str, str]]) -> dict[str, str]:
    """Those shown before Python comes, and any with a typeface, whose address is not known yet."""
    html = "".join(page for pages in early.values() for page in pages.values())
    named = " ".join(["gate.css device.css", *re.findall(r'data-styles="(.*?)"', html)]).split()
    return {name: text for name, text in styles.items() if name in named or ".ttf" in text}


def _built(entry: Path, *options: str) -> str:
    esbuild = shutil.which("esbuild", path=NODE_MODULES / ".bin") or "esbuild"
    usual = [
        "--bundle",
        "--minify",
        "--target=es2022,safari16.4",
        "--charset=utf8",
        "--log-level=error",
    ]
    return subprocess.check_output([esbuild, entry, *usual, *options], encoding="utf-8", cwd=ROOT)


def _kits() -> dict[str, bytes]:
    """There is no room for a third set, so the English on Letter paper is American."""
    kits = {}
    for language in LANGUAGES:
        for paper in PAPERS:
            with speaking(language, AMERICAN if paper == "letter" else None):
                for game in GAMES:
                    order = KitOrder(game, PrintSettings(paper))
                    kits[f"{game}-{paper}-{language}.pdf"] = order_pdf(order).pdf
    return kits


def _sprite() -> str:
    """It shares a document with the pages, which use some of its ids."""
    art = (_PAGES / "art.svg").read_text("utf-8")
    return re.sub(r'( id="| href="#)', rf"\1{SPRITE_PREFIX}", art)


def _early_pages() -> dict[str, dict[str, str]]:
    home = Page("home.html", unfinished={}, waiting=[], away=[], moved=None, most=0, learner=None)
    home.values |= whereabouts(Standing({}))
    pages = {ADDRESSES.url_for("home"): home}
    for game in GAMES.values():
        pages[ADDRESSES.url_for("rules", game.name)] = Page("rules.html", game=game)
    early = {}
    for language in CATALOGUES:
        with speaking(language):
            early[language] = {address: RENDERER.html(page) for address, page in pages.items()}
    return early


def _source() -> bytes:
    """For whoever knows zeronine only by this site, and wants the server."""
    paths = {path for pattern in _IN_THE_SOURCE.split() for path in ROOT.glob(pattern)}
    with ZipFile(content := BytesIO(), "w") as archive:
        for path in sorted(paths):
            if path.is_file() and "__pycache__" not in path.parts:
                text = path.read_bytes()
                entry = ZipInfo(f"zeronine/{path.relative_to(ROOT).as_posix()}")
                entry.create_system = 3  # Unix, so that the scripts can be run.
                entry.external_attr = (0o100755 if text.startswith(b"#!") else 0o100644) << 16
                archive.writestr(entry, text, ZIP_DEFLATED)
    return content.getvalue()
