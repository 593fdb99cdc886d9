"""Addresses by the names of their routes, so that no path is typed anywhere but in its route."""

import re
from urllib.parse import quote, urlencode

_PARAMETER = re.compile(r"\{\w+(?::path)?\}")
_LOCAL = re.compile(r"(/[\w-][\w.~%+-]*)+(\?[\w.~%+=&-]*)?", re.ASCII)


class Addresses:
    """The routes that one host offers. `prefix` goes before each of their paths."""

    def __init__(self, prefix: str = "") -> None:
        self._prefix = prefix
        self._pieces: dict[str, list[str]] = {}

    def add(self, name: str, path: str) -> None:
        pieces = _PARAMETER.split(path)
        if self._pieces.setdefault(name, pieces) != pieces:
            raise ValueError(f"Two paths have the name {name}.")

    def offers(self, name: str) -> bool:
        return name in self._pieces

    def is_local(self, address: str) -> bool:
        """Whether it is a plain address of this host, and so safe to lead to."""
        path = address.removeprefix(self._prefix)
        return address.startswith(self._prefix) and _LOCAL.fullmatch(path) is not None

    def url_for(self, name: str, /, *parameters: str, **query: object) -> str:
        """`parameters` fill the path's gaps in order. Empty parts of the query are left out."""
        start, *after_each = self._pieces[name]
        filled = zip(parameters, after_each, strict=True)
        path = start + "".join(quote(each, safe="") + after for each, after in filled)
        asked = query and urlencode({key: value for key, value in query.items() if value})
        return f"{self._prefix}{path}?{asked}" if asked else self._prefix + path
