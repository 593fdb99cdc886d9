"""Get 9: throw the dice, then use their operations on your cards to reach exactly 9."""

from zeronine.get9.referee import check
from zeronine.get9.rules import Rules
from zeronine.get9.solver import solve

__all__ = ["Rules", "check", "solve"]
