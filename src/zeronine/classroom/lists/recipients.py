"""The To line of an email, whose commas and quotes are not those of a CSV file."""

import re
from collections.abc import Iterator

_ADDRESS = re.compile(r"(?<![^\s<;,:])([^\s<>;,:\"@]+@[^\s<>;,\"@]+)>?")
_NAMED_ADDRESS = re.compile(r"[^\s;,] ?<[^\s<>@]+@[^\s<>]+>")
_ENDS_IN_ADDRESS = re.compile(r"@[^\s<>;,\"@]+>?[\s;,]*$")
_LABEL = re.compile(r"^\s*(?:to|b?cc|para|cco)\s*:", re.IGNORECASE)
_QUOTED = re.compile(r"[\"“'](.*)[\"”']")


def are_recipients(text: str) -> bool:
    """A table that has such addresses in a column shows itself by its other lines."""
    if "\t" in text or not _NAMED_ADDRESS.search(text):
        return False
    lines = (line for line in text.split("\n") if re.search("[;,|]", line))
    return all(map(_ENDS_IN_ADDRESS.search, lines))


def recipients_in(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each one's line, with their name and address. Either may be missing."""
    for number, line in enumerate(text.split("\n"), 1):
        *pairs, rest = _ADDRESS.split(_LABEL.sub("", line))
        for before, address in zip(pairs[::2], pairs[1::2], strict=True):
            *others, name = before.split(";")
            yield from ((number, [_unquoted(other)]) for other in others)
            yield number, [_unquoted(name), address]
        yield number, [_unquoted(rest)]


def _unquoted(name: str) -> str:
    name = name.strip(" ,;<")
    while quoted := _QUOTED.fullmatch(name[:200]):
        name = quoted[1]
    return name.replace('\\"', '"').strip('"' if name.count('"') == 1 else "")
