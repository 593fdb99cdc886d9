"""Get 9: throw the dice, then use their operations on your cards to reach exactly 9.

`game.py` puts the game together. Beneath it, each of these imports only those listed before it:
`rules/`, `solving/`, `playing/`, `teaching/`. `expert.py` plays to win, and `tokens.py` spells
plays for learning programs. The package imports only `core` and the standard library, and has no
clock, random source or files. Its pages are in `pages/`, and its print-outs in `printables/`.
"""

from zeronine.get9.rules.options import Rules
from zeronine.get9.rules.referee import check
from zeronine.get9.solving.solver import solve

__all__ = ["Rules", "check", "solve"]
