"""Joins a script and all that it imports into one file, as the page asks for it.

A board has some forty modules, and a browser fetches six at a time: on a poor link that alone
takes over a second. The sources stay plain ES modules with no build step, but must keep to the
forms below, which are the ones that Prettier writes. Each module still runs once on a page, however
many joined files hold it.
"""

import posixpath
import re
from collections.abc import Callable, Collection

Source = Callable[[str], str]

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (default )?((?:async )?function|class|const) (\w+)", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


def modules_of(entry: str, source: Source) -> list[str]:
    """Each after those that it imports."""
    ordered: list[str] = []

    def visit(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"These modules import each other: {' '.join(importers)}.")
        if name not in ordered:
            for _, relative in _IMPORT.findall(source(name)):
                visit(_resolved(name, relative), (*importers, name))
            ordered.append(name)

    visit(entry, ())
    return ordered


def joined_script(entry: str, source: Source, loaded: Collection[str] = ()) -> str:
    """`loaded` are modules that the page will have run already."""
    parts = [
        _wrapped(name, source(name)) for name in modules_of(entry, source) if name not in loaded
    ]
    start, end = (
        "const modules = (window.modules ??= {});",
        f'export default modules["{entry}"].default;',
    )
    return "\n".join([start, *parts, end])


def without_comments(text: str) -> str:
    return _COMMENT_LINES.sub("", text)


def _wrapped(name: str, text: str) -> str:
    def imported(found: re.Match[str]) -> str:
        names, module = found[1], f'modules["{_resolved(name, found[2])}"]'
        return f"const {names.replace(' as ', ': ')} = {module};" if names else ""

    exports = [
        f"default: {each}" if default else each for default, _, each in _EXPORT.findall(text)
    ]
    body = _EXPORT.sub(r"\2 \3", _IMPORT.sub(imported, without_comments(text)))
    body = body.replace("import.meta.url", f'new URL("../{name}", import.meta.url)')
    return f'modules["{name}"] ??= (() => {{\n{body}\nreturn {{ {", ".join(exports)} }};\n}})();'


def _resolved(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative)).rpartition(
        "pages/static/"
    )[2]
