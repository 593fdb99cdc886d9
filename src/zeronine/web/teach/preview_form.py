"""What the preview of a class list sends back. It carries the list, so the server keeps none."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping

from starlette.datastructures import FormData
from starlette.exceptions import HTTPException

from zeronine.classroom.lists.columns import Columns
from zeronine.classroom.lists.layout import Choices
from zeronine.classroom.lists.preview import Answer, Verdict
from zeronine.classroom.lists.sheet import MOST_ROWS
from zeronine.classroom.lists.text import ENCODINGS
from zeronine.web.teach.forms import number_in, text_in

_COLUMNS = ("first_column", "last_column", "preferred_column")
_LONGEST_NAME = 250  # A name of the reader's own can be longer than a typed one.


def packed(content: bytes) -> str:
    return urlsafe_b64encode(content).decode()


def list_in(form: FormData) -> bytes:
    try:
        return urlsafe_b64decode(text_in(form, "list"))
    except ValueError:
        raise HTTPException(400) from None


def fields_of(choices: Choices) -> dict[str, str]:
    """As the form's controls show them."""
    values = dict(zip(_COLUMNS, choices.columns or (None, None, None), strict=True))
    shown = {**values, "heading": choices.heading, "sheet": choices.sheet}
    return {name: "" if value is None else str(value) for name, value in shown.items()} | {
        "family_first": "on" if choices.family_first else "",
        "encoding": choices.encoding or "",
    }


def guesses_in(used: Choices, chosen: Choices) -> dict[str, str]:
    """The controls that show what was worked out. Sent back unchanged, they are no choice."""
    names = [name for name, value in chosen._asdict().items() if value is None]
    fields = fields_of(used)
    return {
        name: fields[name] for name in fields if ("columns" if name in _COLUMNS else name) in names
    }


def choices_in(form: FormData) -> Choices:
    def is_chosen(*names: str) -> bool:
        return any(text_in(form, name) != text_in(form, f"guessed_{name}") for name in names)

    def number(name: str) -> int | None:
        return number_in(text_in(form, name))

    encoding = text_in(form, "encoding")
    of_file = Choices(
        sheet=number("sheet") if is_chosen("sheet") else None,
        encoding=encoding if is_chosen("encoding") and encoding in ENCODINGS else None,
    )
    if not has_same_sheet(form):
        return of_file
    first, last, preferred = map(number, _COLUMNS)
    # A box that she has ticked and then cleared sends nothing, and has no guess beside it.
    has_switched = is_chosen("family_first") or (
        "list" in form and "guessed_family_first" not in form
    )
    return of_file._replace(
        columns=Columns(first, last, preferred)
        if first is not None and is_chosen(*_COLUMNS)
        else None,
        heading=number("heading") if is_chosen("heading") else None,
        family_first="family_first" in form if has_switched else None,
    )


def answers_in(form: FormData, stamp: str) -> Mapping[int, Answer]:
    """Who is who stands only for the class list that has this `stamp`."""
    if not has_same_sheet(form):
        return {}
    answers, is_current = {}, text_in(form, "stamp") == stamp
    for place in range(MOST_ROWS):
        was = text_in(form, f"was-{place}")
        if not was:
            break
        offered = given = Verdict(was[1:], was[0] == "+")
        if f"name-{place}" in form:
            name = text_in(form, f"name-{place}")[:_LONGEST_NAME]
            given = Verdict(name, f"keep-{place}" in form)
        who = text_in(form, f"who-{place}") if is_current else ""
        answers[place] = Answer(offered, given, who or None)
    return answers


def has_same_sheet(form: FormData) -> bool:
    return text_in(form, "sheet") == text_in(form, "shown_sheet")
