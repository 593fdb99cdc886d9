"""The Get 9 coach: a `core.coach.Coach`."""

from zeronine.get9.teaching.curriculum import REMEDIES, TOWARD_BIGGER_PLAYS, standards
from zeronine.get9.teaching.facts import facts, reachable_facts
from zeronine.get9.teaching.growing import can_grow, question
from zeronine.get9.teaching.hints import ladder
from zeronine.get9.teaching.slips import TITLES, slip
from zeronine.get9.teaching.stickers import outline, sticker

__all__ = [
    "can_grow",
    "facts",
    "ladder",
    "outline",
    "question",
    "reachable_facts",
    "remedies",
    "slip",
    "slip_titles",
    "standards",
    "sticker",
    "toward_bigger_plays",
]

slip_titles = TITLES
remedies = REMEDIES
toward_bigger_plays = TOWARD_BIGGER_PLAYS
