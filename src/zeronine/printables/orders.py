"""Checked requests for a kit, worksheet or unit. A bad one raises `ChoiceError`."""

import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from zeronine.core.cards import Cards
from zeronine.core.game import AnyGame
from zeronine.core.phrase import ChoiceError, Phrase, say
from zeronine.core.setup import quoted
from zeronine.games import GAMES
from zeronine.printables.cards import TO_A_PAGE
from zeronine.printables.fonts import Font
from zeronine.printables.game_design import GameDesign, design_of
from zeronine.printables.inks import BLACK_AND_WHITE, COLOUR, Inks
from zeronine.printables.page import PAPERS, Page
from zeronine.printables.symbols import SYMBOLS
from zeronine.tutor.units.catalogue import UNITS
from zeronine.tutor.units.shape import Unit, UnitLesson

MOST_PAGES = 400
MOST_DECKS = SYMBOLS
PUZZLES_TO_A_PAGE = 6
MOST_PAGES_EACH = 20
MOST_PUZZLES = 600  # Different ones, in one file.
MOST_NAMES, LONGEST_NAME = 100, 60
MOST_SEED = 999_999_999

PAPER_NAMES = {"letter": say("Letter"), "a4": say("A4")}
CARD_STYLES = {
    "plain": say("Plain"),
    "counters": say("Counters"),
    "number-line": say("Number line"),
}
DIFFICULTIES: Mapping[str, tuple[Phrase, float, float]] = {
    "rising": (say("Easy to hard"), 0.15, 1.5),
    "easy": (say("Easy"), 0.1, 0.5),
    "medium": (say("Medium"), 0.5, 1.1),
    "hard": (say("Hard"), 1.1, 2.0),
}
DIFFICULTY_NAMES = {key: name for key, (name, _, _) in DIFFICULTIES.items()}


def _one_of(chosen: str, offered: Collection[str], setting: Phrase) -> None:
    if chosen not in offered:
        raise ChoiceError(
            say(
                "For {setting}, choose one of {offered}, not {chosen}.",
                setting=setting,
                offered=", ".join(offered),
                chosen=quoted(chosen),
            )
        )


def _require_level(game: AnyGame, level: str) -> None:
    levels = game.menu.levels
    if "" in levels and level not in levels:
        raise ChoiceError(
            say(
                "{game} has no levels but {offered}. Choose that, or leave the level out.",
                game=game.title,
                offered=", ".join(filter(None, levels)),
            )
        )
    if level:
        _one_of(level, levels, say("level"))


@dataclass(frozen=True, slots=True)
class PrintSettings:
    """The size of the paper, and whether to print in colour."""

    paper: str = "letter"
    colour: bool = True

    def __post_init__(self) -> None:
        _one_of(self.paper, PAPERS, say("paper"))

    @property
    def inks(self) -> Inks:
        return COLOUR if self.colour else BLACK_AND_WHITE

    def page(self, title: Phrase) -> Page:
        return Page(self.paper, self.inks, title)


@dataclass(frozen=True, slots=True)
class KitOrder:
    game_name: str
    settings: PrintSettings = PrintSettings()
    cards: str = "counters"
    backs: bool = False
    decks: int = 1
    players: int = 2
    half_deck: bool = False
    level: str = ""  # In a game whose levels have different cards.

    def __post_init__(self) -> None:
        _one_of(self.game_name, GAMES, say("game"))
        _one_of(self.cards, CARD_STYLES, say("cards"))
        _require_level(self.game, self.level)
        if self.half_deck and design_of(self.game).deck_choice != "half_deck":
            raise ChoiceError(
                say("{game} has no half deck. Choose the number of players.", game=self.game.title)
            )
        if not 1 <= self.decks <= MOST_DECKS:
            raise ChoiceError(say("Choose from 1 to {most} decks.", most=MOST_DECKS))
        most = self.game.rulebook.most_players(self._rules)
        if not 1 <= self.players <= most:
            raise ChoiceError(say("Choose from 1 to {most} players for this deck.", most=most))
        if self.pages > MOST_PAGES:
            raise ChoiceError(
                say(
                    "That is {pages} pages, and the most is {most}. Choose fewer decks.",
                    pages=self.pages,
                    most=MOST_PAGES,
                )
            )

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def _rules(self) -> object:
        if self.half_deck:
            return self.game.rulebook.read_rules({"half_deck": True})
        return self.game.menu.rules_of_level(self.level)

    @property
    def design(self) -> GameDesign:
        design = design_of(self.game)
        return design.kits.get(self.level, design)

    @property
    def deck(self) -> Cards:
        return self.game.rulebook.deck(self._rules, self.players)

    @property
    def pages(self) -> int:
        design = design_of(self.game)
        each = -(-len(self.deck) // TO_A_PAGE) + len(design.dice)
        return (self.decks * each + 2 + bool(design.chart)) * (1 + self.backs)


@dataclass(frozen=True, slots=True)
class WorksheetOrder:
    game_name: str
    settings: PrintSettings = PrintSettings()
    level: str = ""  # Left empty, the game's usual one.
    topic: str = ""
    difficulty: str = "rising"
    count: int = PUZZLES_TO_A_PAGE
    seed: int = 1
    names: tuple[str, ...] = ()
    different: bool = False  # Whether each name has puzzles of its own.
    font: Font | None = None  # Tried first for the names.
    target: int | None = None  # None for the published one.

    def __post_init__(self) -> None:
        _one_of(self.game_name, GAMES, say("game"))
        _one_of(self.difficulty, DIFFICULTIES, say("difficulty"))
        _require_level(self.game, self.level)
        if self.target is not None:
            self._check_target()
        if self.topic and self.topic not in self.game.puzzles.topics(self.rules):
            self._refuse_topic()
        if not 0 <= self.seed <= MOST_SEED:
            raise ChoiceError(say("Choose a seed from 0 to {most}.", most=MOST_SEED))
        self._check_size()

    def _check_target(self) -> None:
        game, menu = self.game, self.game.menu
        if not menu.targets:
            raise ChoiceError(say("This game has no other targets."))
        usual = menu.rules_of_level(self.level)
        if self.target not in (offered := menu.targets[menu.level_of(usual)]):
            listed = ", ".join(map(str, offered))
            raise ChoiceError(
                say("At this level, choose one of these targets: {targets}.", targets=listed)
            )
        topics = game.puzzles.topics(usual)
        if self.topic in topics and self.topic not in game.puzzles.topics(self.rules):
            raise ChoiceError(
                say(
                    "“{topic}” has too few ways to make {target}. Choose another target or topic.",
                    topic=topics[self.topic],
                    target=str(self.target),
                )
            )

    def _refuse_topic(self) -> None:
        for level, name in self.game.menu.levels.items():
            topics = self.game.puzzles.topics(self.game.menu.rules_of_level(level))
            if self.topic in topics:
                raise ChoiceError(
                    say(
                        "“{topic}” starts at the {level} level. Choose that, or another topic.",
                        topic=topics[self.topic],
                        level=name,
                    )
                )
        _one_of(self.topic, self.game.puzzles.topics(self.rules), say("topic"))

    def _check_size(self) -> None:
        most = MOST_PAGES_EACH * PUZZLES_TO_A_PAGE
        if not 1 <= self.count <= most:
            raise ChoiceError(
                say(
                    "Choose from 1 to {pages} pages, which is up to {puzzles} puzzles.",
                    pages=MOST_PAGES_EACH,
                    puzzles=most,
                )
            )
        if len(self.names) > MOST_NAMES:
            raise ChoiceError(say("Give at most {most} names.", most=MOST_NAMES))
        if any(len(name) > LONGEST_NAME for name in self.names):
            raise ChoiceError(say("A name can have at most {most} letters.", most=LONGEST_NAME))
        if self.different and len(self.names) * self.count > MOST_PUZZLES:
            raise ChoiceError(
                say(
                    "One file holds at most {most} different puzzles. Choose fewer pages or names.",
                    most=MOST_PUZZLES,
                )
            )
        if (pages := len(self.names) * -(-self.count // PUZZLES_TO_A_PAGE)) > MOST_PAGES:
            raise ChoiceError(
                say(
                    "That is {pages} pages, and the most is {most}. Choose fewer pages or names.",
                    pages=pages,
                    most=MOST_PAGES,
                )
            )

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def rules(self) -> object:
        return self.game.menu.puzzle_rules(self.level, self.target)


@dataclass(frozen=True, slots=True)
class UnitOrder:
    number: str
    settings: PrintSettings = PrintSettings()
    lesson_key: str = ""  # Left empty, the whole unit.

    def __post_init__(self) -> None:
        _one_of(self.number, [*map(str, UNITS)], say("unit"))
        if self.lesson_key:
            _one_of(self.lesson_key, [lesson.key for lesson in self.unit.lessons], say("lesson"))

    @property
    def unit(self) -> Unit:
        return UNITS[int(self.number)]

    @property
    def lesson(self) -> UnitLesson | None:
        return next((each for each in self.unit.lessons if each.key == self.lesson_key), None)


Order = KitOrder | WorksheetOrder | UnitOrder


def tidy_name(name: str) -> str:
    """Accents are joined to their letters, which is how fonts hold them."""
    return " ".join(unicodedata.normalize("NFC", name).split())
