"""`zeronine print`: kits, worksheets and units, as PDF files."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING, Annotated

import typer

from zeronine.cli.errors import UsageError
from zeronine.cli.options import GameName, game_named
from zeronine.cli.saving import saving
from zeronine.core.phrase import ChoiceError
from zeronine.core.setup import quoted
from zeronine.words.languages import CATALOGUES, speaking

if TYPE_CHECKING:
    from zeronine.printables.orders import Order

printing = typer.Typer(help="Make a PDF of a game's cards and rules, of puzzles, or of a unit.")

Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE.pdf", help="The file to write.")
]
Paper = Annotated[str, typer.Option(help="letter or a4.")]
Language = Annotated[str, typer.Option(help=f"Of the pages: {', '.join(CATALOGUES)}.")]
BlackAndWhite = Annotated[bool, typer.Option("--black-and-white", "--bw", help="Save ink.")]
Highest = Annotated[int | None, typer.Option(help="Zero-Sum: cards to 10, or to 5.")]


@printing.command()
def kit(
    game_name: GameName,
    output: Output = None,
    paper: Paper = "letter",
    black_and_white: BlackAndWhite = False,
    language: Language = "en",
    cards: Annotated[str, typer.Option(help="plain, counters or number-line.")] = "counters",
    backs: Annotated[bool, typer.Option("--backs", help="For printing on both sides.")] = False,
    players: Annotated[int, typer.Option(help="Zero-Sum: a set of 20 cards for each.")] = 2,
    half_deck: Annotated[bool, typer.Option("--half-deck", help="Get 9: 39 cards.")] = False,
    decks: Annotated[int, typer.Option(help="A class set: up to 20, each with a symbol.")] = 1,
    highest: Highest = None,
) -> None:
    """Everything needed to play: cards, any dice, the rules and a recording sheet."""
    from zeronine.printables.orders import KitOrder, PrintSettings

    with _choices_in_one_line():
        settings = PrintSettings(paper.lower(), not black_and_white)
        level = _level(game_name, "", highest)
        order = KitOrder(
            game_name, settings, cards.lower(), backs, decks, players, half_deck, level
        )
    _save(order, output or Path(f"{game_name}-kit.pdf"), language.lower())
    if backs:
        print("Print it at actual size on both sides, flipped on the long edge.")


@printing.command()
def worksheet(
    game_name: GameName,
    output: Output = None,
    paper: Paper = "letter",
    black_and_white: BlackAndWhite = False,
    language: Language = "en",
    level: Annotated[str, typer.Option(help="Get 9: beginner, intermediate or advanced.")] = "",
    topic: Annotated[str, typer.Option(help="Such as making-ten or times.")] = "",
    difficulty: Annotated[str, typer.Option(help="rising, easy, medium or hard.")] = "rising",
    pages: Annotated[int | None, typer.Option(help="Of six puzzles each: up to 20.")] = None,
    count: Annotated[int | None, typer.Option(help="Puzzles, in place of --pages.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same sheet.")] = None,
    name: Annotated[list[str] | None, typer.Option(help="A child's name. Repeat it.")] = None,
    names: Annotated[str, typer.Option(help="Several names, with commas between.")] = "",
    different: Annotated[
        bool, typer.Option("--different", help="Give each name its own puzzles.")
    ] = False,
    font: Annotated[Path | None, typer.Option(help="A TrueType font for the names.")] = None,
    highest: Highest = None,
    target: Annotated[
        int | None, typer.Option(help="Get 9: a number to make in place of 9.")
    ] = None,
) -> None:
    """Puzzles from easy to hard, with room to work and an answer key."""
    from zeronine.printables.orders import (
        PUZZLES_TO_A_PAGE,
        PrintSettings,
        WorksheetOrder,
        tidy_name,
    )
    from zeronine.printables.pdf import read_font

    if pages is not None and count is not None:
        raise UsageError("Give --pages or --count, not both.")
    if count is None:
        count = PUZZLES_TO_A_PAGE * (1 if pages is None else pages)
    with _choices_in_one_line():
        order = WorksheetOrder(
            game_name,
            PrintSettings(paper.lower(), not black_and_white),
            _level(game_name, level.lower(), highest),
            topic.lower(),
            difficulty.lower(),
            count,
            randrange(100_000) if seed is None else seed,
            tuple(filter(None, map(tidy_name, [*(name or ()), *names.split(",")]))),
            different,
            read_font(font) if font else None,
            target,
        )
    _save(order, output or Path(f"{game_name}-worksheet.pdf"), language.lower())
    if seed is None:
        print(f"For the same puzzles again, add --seed {order.seed}.")


@printing.command()
def unit(
    number: Annotated[str, typer.Argument(metavar="N", help="1, 2 or 3.")],
    output: Output = None,
    paper: Paper = "letter",
    black_and_white: BlackAndWhite = False,
    language: Language = "en",
    lesson: Annotated[str, typer.Option(help="Just one lesson, such as 3 or 1.3.")] = "",
) -> None:
    """Five lessons to teach on paper: plans, warm-up hands, exit tickets, checks and keys."""
    from zeronine.printables.orders import PrintSettings, UnitOrder

    key = f"{number}.{lesson}" if lesson.isdigit() else lesson
    with _choices_in_one_line():
        order = UnitOrder(number, PrintSettings(paper.lower(), not black_and_white), key)
    name = f"lesson-{key}" if key else f"unit-{number}"
    _save(order, output or Path(f"{name}.pdf"), language.lower())
    print("Print it on one side, so that no key is on the back of a child's sheet.")


def _level(game_name: str, level: str, highest: int | None) -> str:
    if highest is None:
        return level
    game = game_named(game_name)
    if "highest" not in game.menu.rule_choices:
        raise UsageError(f"{game.title} takes no --highest.")
    if level:
        raise UsageError("Give --level or --highest, not both.")
    try:
        return game.menu.level_of(game.rulebook.read_rules({"highest": highest}))
    except ValueError as error:
        raise UsageError(str(error)) from None


@contextmanager
def _choices_in_one_line() -> Iterator[None]:
    try:
        yield
    except ChoiceError as error:
        raise UsageError(str(error.phrase)) from None


def _save(order: "Order", file: Path, language: str) -> None:
    from zeronine.printables.pdf import order_pdf

    language = {each.lower(): each for each in CATALOGUES}.get(language.lower(), language)
    if language not in CATALOGUES:
        offered = ", ".join(CATALOGUES)
        raise UsageError(f"For language, choose one of {offered}, not {quoted(language)}.")
    with saving(file) as draft, speaking(language):
        result = order_pdf(order)
        draft.write_bytes(result.pdf)
    for name in result.unwritten:
        print(
            f"The font cannot draw {name!r}, so that sheet has a line to write it on. "
            "--font FILE.ttf supplies another font.",
            file=sys.stderr,
        )
    print(f"Saved {file}: {result.pages} pages.")
