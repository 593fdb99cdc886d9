"""The Get 9 teacher: this module is what `core.coach.Teacher` describes."""

from zeronine.get9.facts import facts, reachable_facts
from zeronine.get9.growing import can_grow, question
from zeronine.get9.hints import ladder
from zeronine.get9.slips import TITLES, slip

__all__ = ["can_grow", "facts", "ladder", "question", "reachable_facts", "slip", "slip_titles"]

slip_titles = TITLES
