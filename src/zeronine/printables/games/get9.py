"""Get 9 on paper."""

import re
from collections import Counter

from zeronine.core.phrase import Phrase, say, say_count
from zeronine.get9.rules.options import (
    A_DIE,
    B_DIE,
    BLANK,
    TARGET,
    WILD,
    Rules,
    allows_cross_sums,
    printed_operations,
)
from zeronine.get9.rules.play import SIGNS, Play, working
from zeronine.printables.fonts import BOLD
from zeronine.printables.game_design import GameDesign, Note, PaperGame, Row, Step
from zeronine.printables.page import Box, Page
from zeronine.printables.pictures import Arrow, Card, Die, Pile
from zeronine.tutor.puzzle import Puzzle

_TABLES = 12

_CROSS_SUM = re.compile(r"cs\(((?:[^()]|\([^()]*\))*)\)")


def _card(value: int) -> Card:
    return Card(str(value))


def _signs(faces: str) -> list[str]:
    return [face.translate(SIGNS).replace(BLANK, "") for face in faces]


def _chart(page: Page, area: Box) -> None:
    inks, side = page.inks, _TABLES + 1
    how = say(
        "To multiply, find one number along the top and the other down the side. "
        "Their row and column meet at the answer."
    )
    back = say(
        "To divide, go the other way. For 72 ÷ 8, run along row 8 until you reach 72, "
        "then go up to find 9."
    )
    square = area.below(6).top(area.width)
    for place, cell in enumerate(square.grid(side, side)):
        row, column = divmod(place, side)
        if row and column:
            page.box(cell, inks.wash if row % 2 == 0 else None, inks.faint, 0.6)
            if row == column:
                page.box(cell.inset(3), inks.gold, inks.gold or inks.soft, 0.8, 8)
            page.label(str(row * column), cell, 16, BOLD)
        else:
            page.box(cell.inset(1.5), inks.felt, inks.accent, 1.4, 8)
            page.label(str(row + column or "×"), cell, 19, colour=inks.on_felt)
    under = area.below(square.height + 24)
    for words, box in zip((how, back), under.grid(2, 1, 24), strict=True):
        page.paragraph(words, box, 13)


def _rows(puzzle: Puzzle) -> list[Row]:
    if puzzle.kind == "gap":
        return [Row(say("Pick from"), [_card(card) for card in puzzle.choices])]
    hand = say("Owl's cards") if puzzle.kind == "steal" else say("Your cards")
    return [
        Row(say("Dice"), [Die(sign) for sign in _signs(puzzle.position["dice"])]),
        Row(hand, [_card(card) for card in puzzle.position["hand"]]),
    ]


def _allowances(rules: Rules, puzzle: Puzzle) -> list[Phrase]:
    make = say("Make {target}.", target=rules.target)
    allowed = (
        (puzzle.kind == "all", make),
        (WILD in puzzle.position["dice"], say("A ? can be any sign.")),
        (allows_cross_sums(rules), say("You may add the digits of an answer.")),
        (rules.join, say("You may join two cards into one number.")),
    )
    if _CROSS_SUM.search(puzzle.line or ""):
        return [say("For a cross sum, add the digits of the answer.")]
    return [words for applies, words in allowed if applies and puzzle.kind != "gap"]


def _marking(rules: Rules) -> list[Phrase]:
    rule = say(
        "A Get 9 answer is right if it makes exactly {target}, with one die for each sign and no "
        "card or die used twice. The key shows one way for each set of cards: any other order, "
        "grouping or choice of dice that makes {target} with them is right too.",
        target=rules.target,
    )
    signs = (
        (
            allows_cross_sums(rules),
            say("Digits may be added: 6 × 6 = 36 also makes 3 + 6."),
        ),
        (rules.join, say("Here 1|8 is two cards joined to make 18.")),
    )
    return [rule, *(words for applies, words in signs if applies)]


def _written(play: Play) -> str:
    """Two calculations stop short of their cross sums, as the referee reads steps for just one."""
    lines = [working(calculation, bars=True) for calculation in play.calculations]
    return " & ".join(line.split(" → ")[0] for line in lines) if lines[1:] else lines[0]


def _gap_line(line: str) -> str:
    """With its cross sum in words."""
    found = _CROSS_SUM.search(line)
    if not found:
        return line
    before, after = line[: found.start()], line[found.end() :]
    is_whole = not before and after.startswith(" =")
    inner = f"({found[1]})" if is_whole else found[1]
    words = say("cross sum of {sum}", sum=inner)
    return f"{words}{after}" if is_whole else f"{before}({words}){after}"


def _attempt(text: str) -> str:
    return _gap_line(f"{text.translate(SIGNS)} =").removesuffix(" =").replace(" and ", " & ")


def _paper_game(rules: Rules) -> PaperGame:
    kit = (
        say("A Get 9 kit with the half deck: 39 cards, three of each from 0 to 12.")
        if rules.half_deck
        else say("A Get 9 kit with the full deck: 78 cards, six of each from 0 to 12.")
    )
    dice = [_paper_dice(faces, count) for faces, count in Counter(_thrown(rules)).items()]
    if fixed := _signs("".join(die[0] for die in rules.faces if die not in _thrown(rules))):
        scraps = say_count(
            "A scrap of paper marked {first}: this sign is there on every turn, with no throw.",
            "Two scraps of paper marked {first} and {last}: these are the signs on every turn, "
            "with no throw.",
            len(fixed),
            first=fixed[0],
            last=fixed[-1],
        )
        dice.insert(0, scraps)
    steps = (
        [say("Shuffle. Deal eight cards each, face up. The rest are the draw pile.")],
        _turn(rules),
        _play(rules),
        _rescue(rules),
        _steal(rules),
        [
            say(
                "Stop when time is up, or after the turn in which the draw pile or a hand runs "
                "out. The bigger score pile wins."
            )
        ],
    )
    worded = [" ".join(map(str, step)) for step in steps if step]
    return PaperGame(kit, dice, worded, not all(map(_letter_of, _thrown(rules))))


def _thrown(rules: Rules) -> list[str]:
    """A die with one sign on every face need not be."""
    return [die for die in rules.faces if len(set(die)) > 1]


def _letter_of(faces: str) -> str | None:
    """Of the kit's die that has these faces, or would if its blank were wild."""
    for letter, printed in (("A", A_DIE), ("B", B_DIE)):
        if sorted(faces) in (sorted(printed), sorted(printed.replace(BLANK, WILD))):
            return letter
    return None


def _paper_dice(faces: str, count: int) -> Phrase:
    """The kit has two A dice and two B dice. An ordinary die stands in for any other."""
    if letter := _letter_of(faces):
        if BLANK in faces:
            return say_count("One {letter} die.", "Two {letter} dice.", count, letter=letter)
        return say_count(
            "One {letter} die, with ? written on its blank face.",
            "Two {letter} dice, with ? written on their blank faces.",
            count,
            letter=letter,
        )
    meanings = (
        say(
            "{sign} for {numbers}",
            numbers=", ".join(str(n) for n, each in enumerate(faces, 1) if each == face),
            sign=say("blank") if face == BLANK else face.translate(SIGNS),
        )
        for face in dict.fromkeys(faces)
    )
    return say_count(
        "One ordinary die, as the kit has none with these signs. Write on the board: {meanings}.",
        "Two ordinary dice, as the kit has none with these signs. Write on the board: {meanings}.",
        count,
        meanings="; ".join(map(str, meanings)),
    )


def _turn(rules: Rules) -> list[Phrase]:
    faces = "".join(rules.faces)
    thrown = len(_thrown(rules))
    ends = rules.blank == "turn" or rules.dice == 1
    said = (
        (True, say("On your turn, draw one card.")),
        (rules.refill, say("Go on drawing until you have nine.")),
        (thrown > 0, say_count("Throw the die.", "Throw both dice.", thrown)),
        (WILD in faces, say("A ? can be any sign.")),
        (BLANK in faces and ends, say("A blank ends your turn, and nobody can steal.")),
        (BLANK in faces and not ends, say("A blank die cannot be used.")),
    )
    return [words for applies, words in said if applies]


def _play(rules: Rules) -> list[Phrase]:
    make = say_count(
        "Make {target} with two of your cards and the sign.",
        "Make {target} with three cards and both signs, grouped as you like. Or make it with two "
        "cards and one sign, once or twice.",
        rules.dice,
        target=rules.target,
    )
    said = (
        (True, make),
        (allows_cross_sums(rules), say("You may add the digits of an answer.")),
        (rules.join, say("You may join two cards into one number.")),
        (True, say("Write the play down, and put its cards on your score pile.")),
    )
    return [words for applies, words in said if applies]


def _rescue(rules: Rules) -> list[Phrase]:
    """Wild signs can find a plain play only where the dice have more than one operation."""
    if not rules.rescue:
        return []
    draw = say("Lucky turn, our house rule: if there is no play, draw until there is one.")
    if set("".join(rules.faces)) == {WILD}:
        return [draw]
    if len(printed_operations(rules)) == 1:
        return [draw, say("On that turn, any sign may be used.")]
    return [
        say(
            "Lucky turn, our house rule: if there is no play, any sign may be used. "
            "If there is still none, draw until there is one."
        )
    ]


def _steal(rules: Rules) -> list[Phrase]:
    passing = say(
        "If you pass, your partner may make a play with your cards and signs, and keep those cards."
    )
    one_sign = say(
        "If you use just one sign, your partner may steal with both, and takes your play too."
    )
    return [passing, one_sign] if rules.dice == 2 else [passing]


DESIGN = GameDesign(
    credit=say("Get 9 is by GameKraft."),
    emblem=f"={TARGET}",
    deck_choice="half_deck",
    stealing=say("A steal must use both dice."),
    card=_card,
    steps=(
        Step(
            say("Deal"),
            say(
                "For 2 to 8 players, or 2 to 4 with the half deck. Shuffle, and deal eight cards "
                "face up to each player. The rest are the draw pile."
            ),
            [Pile(), " ", *map(_card, (0, 2, 3, 4, 6, 7, 11, 12))],
        ),
        Step(
            say("Draw a card and throw"),
            say(
                "On your turn, draw one card and throw the dice. The wild face (?) can be any "
                "sign. Any blank face ends your turn, and nobody can steal."
            ),
            [Die(sign) for sign in _signs(B_DIE)],
        ),
        Step(
            say("Make 9"),
            say(
                "Make exactly 9 with your cards, using one die for each sign. Those cards go on "
                "your score pile, and are not replaced. If you cannot, pass."
            ),
            [_card(11), Die("−"), _card(2), "= 9"],
        ),
        Step(
            say("Two dice? Use both!"),
            say(
                "Make one long sum with three cards, in any order. "
                "Or make 9 two times with four cards, such as 11 − 2 and 6 + 3."
            ),
            [_card(11), Die("−"), _card(4), Die("+"), _card(2), "= 9"],
        ),
        Step(
            say("Steal what was missed"),
            say(
                "If a player passes, make 9 with their cards and dice, and take those cards. If "
                "they use just one of two dice, use both to steal, and take their play too."
            ),
            [_card(6), Die("+"), _card(3), Arrow(), Pile("2")],
        ),
        Step(
            say("The biggest pile wins"),
            say(
                "The game ends after the turn in which the last card is drawn, or a player has no "
                "cards. In a tie, fewer cards left face up wins."
            ),
            [Pile("18", wins=True), " ", Pile("12")],
        ),
    ),
    notes=(
        Note(
            say("Three levels"),
            say(
                "Beginner: one or two A dice. Intermediate: one or two B dice. Advanced: two B "
                "dice, and you may add the digits of an answer: 6 × 6 = 36, then 3 + 6 = 9."
            ),
        ),
        Note(
            say("If you all agree"),
            say(
                "Join two cards into one number: 1 and 8 make 18. Or play our Lively way: blanks "
                "are wild, and you keep drawing until you have nine cards."
            ),
        ),
    ),
    recording_columns=((say("Dice"), 0.18), (say("How I made 9"), 0.62), (say("Cards won"), 0.2)),
    recording_example=("−  +", "11 − 4 + 2 = 9", "3"),
    dice={"A": _signs(A_DIE), "B": _signs(B_DIE)},
    dice_uses={"A": say("Beginner"), "B": say("Intermediate and Advanced")},
    chart=_chart,
    chart_title=say("Multiplication chart"),
    rows=_rows,
    allowances=_allowances,
    reminder=say(
        "Use one die for each sign, and each card just once. With two dice you may "
        "use one, make one long sum, or make the number two times."
    ),
    marking=_marking,
    written=_written,
    attempt=_attempt,
    paper_game=_paper_game,
    gap_line=_gap_line,
)
