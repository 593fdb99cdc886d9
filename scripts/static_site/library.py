"""The one archive from which Python imports everything in the browser."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import jinja2
import markupsafe

from scripts.static_site import SOURCE
from zeronine.offline.rendering import TEMPLATE_FOLDERS, renderer
from zeronine.pages.assets import script_words
from zeronine.words.po_files import own_names, read_catalogue

_NEED_A_SERVER = (
    "classroom",
    "cli",
    "research",
    "store",
    "web",
    "__main__.py",
    "pdf.py",
    "family_sheet.py",
)
_NOT_PYTHON = (
    "__pycache__",
    "static",
    "templates",
    "*.po",
    "*.typed",
    "*.pyi",
    "*.c",
    "*.so",
    "*.pyd",
)
_BUILDERS_OWN = ("shell.html", "too_old.html")

_READY_CATALOGUES = """
from zeronine.core.phrase import Catalogue

def own_names():
    return {names!r}

def read_catalogue(language):
    forms, plurals = {catalogues!r}[language]
    return Catalogue(language, forms, lambda n: int(plurals[n if n < 100 else 100 + n % 100]))
"""


def library() -> bytes:
    with TemporaryDirectory() as folder:
        source = Path(folder, "source")
        left_out = shutil.ignore_patterns(*_NEED_A_SERVER, *_NOT_PYTHON)
        for package in (SOURCE, *(Path(each.__file__).parent for each in (jinja2, markupsafe))):
            shutil.copytree(package, source / package.name, ignore=left_out)
        shutil.copy(Path(__file__).with_name("unpack.py"), source)
        (source / "zeronine" / "words" / "po_files.py").write_text(_catalogues(), encoding="utf-8")
        renderer(jinja2.FileSystemLoader(TEMPLATE_FOLDERS)).templates.compile_templates(
            source / "zeronine" / "offline" / "templates",
            filter_func=lambda name: name.endswith(".html") and name not in _BUILDERS_OWN,
            zip=None,
            ignore_errors=False,
        )
        subprocess.run(["node", Path(__file__).with_name("compile.mjs"), folder], check=True)
        return Path(folder, "library.zip").read_bytes()


def _catalogues() -> str:
    """Babel is too big to bring along, so its work is done now."""
    read = {language: read_catalogue(language) for language in own_names()}
    catalogues = {name: (each.forms, script_words(each)["plurals"]) for name, each in read.items()}
    return _READY_CATALOGUES.format(names=own_names(), catalogues=catalogues)
