"""Zero-Sum on paper. Its words speak of signs, not colours, so they hold in black and white."""

from dataclasses import replace

from zeronine.core.cards import Cards
from zeronine.core.phrase import say
from zeronine.printables.game_design import GameDesign, Note, PaperGame, Row, Step
from zeronine.printables.pictures import Arrow, Card, Pile
from zeronine.tutor.puzzle import Puzzle
from zeronine.zero_sum.playing.menu import SMALL_CARDS
from zeronine.zero_sum.rules.notation import Play, adding_first, read, show_card, show_sum
from zeronine.zero_sum.rules.options import Rules

_MARKING = say(
    "A Zero-Sum answer is right if it makes 0 from just one middle card and one or more cards "
    "of the hand, each used once. The cards may be written in any order."
)


def _card(value: int, chosen: bool = False) -> Card:
    return Card(show_card(value), value < 0, chosen)


def _rows(puzzle: Puzzle) -> list[Row]:
    if puzzle.kind == "gap":
        return [Row(say("Pick from"), [_card(card) for card in sorted(puzzle.choices, key=abs)])]
    hand = say("Owl's cards") if puzzle.kind == "steal" else say("Your cards")
    return [
        Row(say("Middle cards"), [_card(card) for card in puzzle.position["row"]]),
        Row(hand, [_card(card) for card in puzzle.position["hand"]]),
    ]


def _written(play: Play) -> str:
    return f"{show_sum(adding_first(play.cards))} = 0"


def _balanced(play: Play) -> str:
    cards = adding_first(play.cards)
    sides = ([card for card in cards if card > 0], [-card for card in cards if card < 0])
    return " = ".join(" + ".join(map(str, side)) for side in sides)


def _attempt(text: str) -> str:
    return show_sum(adding_first(read(text).cards))


def _paper_game(rules: Rules) -> PaperGame:
    stuck = (
        say("Only if you cannot make 0, draw one card, and your turn ends. With none left, pass.")
        if rules.must_play
        else say("If you find no play, draw one card, and your turn ends. With none left, pass.")
    )
    kit = say(
        "A Zero-Sum kit for two players, with cards to {highest}: 40 cards.", highest=rules.highest
    )
    steps = (
        say(
            "Shuffle. Deal four cards each, kept hidden, and four face up in the middle. "
            "The rest are the draw pile."
        ),
        say(
            "Take turns. Make 0 from just one middle card and one or more of your own. "
            "Cards with + add, and cards with − take away. Write the play down."
        ),
        say(
            "Those cards go on your score pile. Replace the middle card from the draw pile, "
            "then fill your hand up to four."
        ),
        stuck,
        say(
            "Stop when time is up, or when there is nothing to draw and nobody can make 0. "
            "The bigger score pile wins."
        ),
    )
    pack = (
        say("Or use the aces to 10s of an ordinary pack: black adds, and red takes away.")
        if rules.highest == Rules().highest
        else say("Or use the aces to 5s of two ordinary packs: black adds, and red takes away.")
    )
    return PaperGame(kit, [pack], steps)


def _steps(row: Cards, hand: Cards) -> tuple[Step, ...]:
    """The example plays the row's first card with the hand's last two."""
    play = Play(row[0], hand[-2:])
    return (
        Step(
            say("Deal"),
            say(
                "For 2 to 8 players. Shuffle one set of 20 cards for each player. Deal four each, "
                "kept hidden, and four face up in the middle. The rest are the draw pile."
            ),
            [Pile(), " ", *map(_card, row)],
        ),
        Step(
            say("Pick one middle card"),
            say("Take turns. Cards with + add. Cards with − take away. Use just one middle card."),
            [_card(row[0], True), *map(_card, row[1:])],
        ),
        Step(
            say("Make 0"),
            say(
                "Pick one or more of your own cards too. Together they must make 0. "
                "Say it out loud: {sum}.",
                sum=_written(play),
            ),
            [_card(card, card in play.hand_cards) for card in hand],
        ),
        Step(
            say("Keep the cards"),
            say(
                "They go on your score pile. From the draw pile, replace the middle card first. "
                "Then fill your hand up to four."
            ),
            [*map(_card, adding_first(play.cards)), Arrow(), Pile("3")],
        ),
        Step(
            say("Stuck? Draw"),
            say(
                "If you cannot make 0, draw one card. That ends your turn. "
                "When there are none left to draw, pass."
            ),
            [Pile(), Arrow(), _card(4)],
        ),
        Step(
            say("The biggest pile wins"),
            say(
                "The game ends when there is nothing to draw and nobody can make 0. "
                "Count your score pile. Equal piles share the win."
            ),
            [Pile("21", wins=True), " ", Pile("14")],
        ),
    )


_PLAY_AGAIN = Note(
    say("Play again"),
    say(
        "The first player has the better chance, so take turns to start. "
        "More cards mean more points: look for a longer sum before you play."
    ),
)
_PUBLISHED = GameDesign(
    credit=say("Zero-Sum is by Beast Academy (Art of Problem Solving)."),
    emblem="=0",
    deck_choice="players",
    card=_card,
    steps=_steps(row=(-2, 7, 1, -9), hand=(3, 5, 8, -6)),
    notes=(
        Note(
            say("With an ordinary pack"),
            say(
                "Take out the jacks, queens, kings and jokers. Black cards add, red cards take "
                "away, and an ace is 1. One pack is enough for two players."
            ),
        ),
        _PLAY_AGAIN,
    ),
    recording_columns=(
        (say("Middle card"), 0.18),
        (say("How I made 0"), 0.62),
        (say("Cards won"), 0.2),
    ),
    recording_example=("−2", "8 − 6 − 2 = 0", "3"),
    rows=_rows,
    allowances=lambda rules, puzzle: (),
    reminder=say("To make 0, use just one middle card, and one or more cards from the hand."),
    marking=lambda rules: [_MARKING],
    written=_written,
    attempt=_attempt,
    balanced=_balanced,
    paper_game=_paper_game,
)
_TO_FIVE = replace(
    _PUBLISHED,
    steps=_steps(row=(-2, 4, 1, -5), hand=(1, 4, 5, -3)),
    notes=(
        Note(
            say("Cards to 5"),
            say(
                "This smaller deck is our own house rule. A set is two each of +1 to +5 and −1 to "
                "−5. The aces to 5s of an ordinary pack make one set: black adds, red takes away."
            ),
        ),
        _PLAY_AGAIN,
    ),
    recording_example=("−2", "5 − 3 − 2 = 0", "3"),
)
DESIGN = replace(_PUBLISHED, kits={SMALL_CARDS: _TO_FIVE})
