"""For the teacher's pages of a unit: headings, small hands, and keys from the solver."""

from collections.abc import Sequence

from zeronine.core.phrase import Phrase, say
from zeronine.core.play import Play
from zeronine.core.verdict import Refusal
from zeronine.printables.flow import Block, beside, picture, stack, text, with_next
from zeronine.printables.fonts import BOLD, DISPLAY, TEXT
from zeronine.printables.game_design import design_of
from zeronine.printables.inks import Inks
from zeronine.printables.page import LEFT, RIGHT, Box, Page
from zeronine.printables.pictures import Piece, draw_row
from zeronine.printables.rule_sheet import draw_number
from zeronine.tutor.units.shape import Hand, Question

HAND_WIDTH = 205
_ROW, _LABEL = 30, 38
MARKING = say(
    "The solver lists every set of cards that works, with one way to play each. Any one is "
    "enough. Any other way to make the number with those cards and signs is right too."
)


def heading(title: Phrase, aside: Phrase | str = "") -> Block:
    def draw(page: Page, box: Box) -> None:
        inks, baseline = page.inks, box.y + 14
        used = page.words(aside, (box.right, baseline), 10, BOLD, inks.soft, RIGHT, box.width / 2)
        page.words(title, (box.x, baseline), 14, DISPLAY, inks.accent, room=box.width - used - 8)
        page.line([(box.x, baseline + 5), (box.right, baseline + 5)], inks.gold or inks.ink, 1.2)

    return with_next(picture(21, draw))


def badge(number: int) -> Block:
    return picture(20, lambda page, box: draw_number(page, number, box))


def small_hand(hand: Hand) -> Block:
    """What is asked, and the cards and dice."""

    def row(label: Phrase, pieces: Sequence[Piece]) -> Block:
        def draw(page: Page, box: Box) -> None:
            page.paragraph(label, Box(box.x, box.y + 3, _LABEL - 3, 22), 8, TEXT, page.inks.soft)
            draw_row(page, pieces, box.after(_LABEL), page.inks.ink, LEFT)

        return picture(_ROW, draw)

    def line(page: Page, box: Box) -> None:
        page.words(design.gap_line(puzzle.line or ""), (box.x, box.y + 14), 13, room=box.width)

    puzzle, design = hand.single.puzzle, design_of(hand.game)
    return stack(
        text(" ".join(map(str, asked_of(hand))), font=BOLD),
        *([picture(20, line)] if puzzle.line else []),
        *(row(*each) for each in design.rows(puzzle)),
        gap=3,
    )


def asked_of(hand: Hand) -> list[Phrase]:
    """A task such as "Find all 3 plays" does not say what they must make."""
    single = hand.single
    return [single.aim, single.task] if hand.kind == "all" else [single.task]


def shown(hand: Hand, attempt: str) -> str:
    """A play with its total, or a slip as a child would write it."""
    design, play = design_of(hand.game), hand.view.judge(attempt)
    return design.attempt(attempt) if isinstance(play, Refusal) else design.written(play)


def key(questions: Sequence[Question], inks: Inks) -> Block:
    entries = [
        beside((20, badge(number)), (HAND_WIDTH, small_hand(each.hand)), (0, _answers(each, inks)))
        for number, each in enumerate(questions, 1)
    ]
    return stack(*entries, gap=10)


def _answers(question: Question, inks: Inks) -> Block:
    hand, design = question.hand, design_of(question.hand.game)
    plays, puzzle, notes = hand.answers, hand.single.puzzle, []
    if hand.kind == "gap":
        notes = [
            say("The missing card is {card}.", card=design.card(card).text)
            for card in sorted(set(puzzle.choices))
            if hand.view.judge(puzzle.filled(card)) in plays
        ]
    elif hand.kind == "biggest":
        size = len(plays[0].cards)
        notes = [say("The most is {cards} cards. A smaller play is not enough.", cards=size)]

    def also(play: Play) -> Phrase | str:
        return say("or {sum}", sum=design.balanced(play)) if design.balanced else ""

    return stack(
        text(question.skill, colour=inks.soft),
        *(text(also(play), 12, lead=design.written(play)) for play in plays),
        *(text(note) for note in notes),
        gap=1,
    )
