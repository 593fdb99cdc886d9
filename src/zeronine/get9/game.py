"""The parts of Get 9, put together for shared code."""

from zeronine.core.game import Game
from zeronine.get9 import coach, expert, grader, narrator, puzzles, rulebook, tokens
from zeronine.get9.menu import Get9Menu
from zeronine.get9.play import Play
from zeronine.get9.rules import Rules
from zeronine.get9.state import State
from zeronine.get9.view import View

GET9: Game[Rules, View, Play, State] = Game(
    name="get9",
    title="Get 9",
    rulebook=rulebook,
    menu=Get9Menu(),
    narrator=narrator,
    grader=grader,
    expert=expert,
    coach=coach,
    puzzles=puzzles,
    tokens=tokens,
)
