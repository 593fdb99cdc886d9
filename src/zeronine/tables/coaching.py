"""The coach at a table: the question before a play scores, teamwork, and who learned what."""

from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.play import Play
from zeronine.core.state import View
from zeronine.tables.table import Habits, Table
from zeronine.tutor.turns import Kind, ended_as, summarise

_LONGEST_QUIET = 7


def question_for(table: Table, seat: int, view: View, play: Play) -> Phrase | None:
    """At most one a turn. A child who needed hints has done enough."""
    coach = table.setup.game.coach
    if table.offer:
        return None
    if table.seats[seat].partner:
        return say("Can you grow it?") if coach.can_grow(view, play) else None
    if not table.coaches(seat) or table.tries.hints or table.habits_of(seat).quiet:
        return None
    return coach.question(view, play)


def habits_after(table: Table, seat: int, play: Play) -> Habits:
    """Each no in a row doubles the wait for the next question: 0, 1, 3, then 7 plays."""
    noes, quiet, found, grown = table.habits_of(seat)
    if table.offer is None:
        return Habits(noes, max(0, quiet - 1), found + 1, grown)
    if len(play.cards) > len(table.offer.play.cards):
        return Habits(0, 0, found + 1, grown + 1)
    return Habits(noes + 1, min(2**noes - 1, _LONGEST_QUIET), found + 1, grown)


def turns_of(table: Table, seat: int, play: Play | None) -> tuple[Json, ...]:
    """What this seat's learners are credited with, for the move that it is about to make."""
    place, lesson = table.seats[seat], table.setup.lesson
    if not (place.learner or place.partner_learner):
        return ()
    # A steal is made at its victim's level. To miss one there says nothing of what she needs.
    if not play and table.turn_rules != table.setup.game.rulebook.rules_for(table.rules, seat):
        return ()
    return tuple(
        {"learner": learner, "lesson": lesson, **turn}
        for learner, turn in summaries_of(table, seat, play)
        if learner
    )


def turns_cut_short(table: Table) -> tuple[Json, ...]:
    """The work of a pupil whose lesson stops their game, or plays on for them, in mid-turn."""
    if not (table.setup.lesson and table.is_mid_turn):
        return ()
    turns = turns_of(table, table.waiting[0], None)
    return tuple(turn if turn["found"] else ended_as(turn, "unfinished") for turn in turns)


def summaries_of(table: Table, seat: int, play: Play | None) -> list[tuple[str | None, Json]]:
    """Of the move that this seat is about to make, each with the learner whose work it is."""
    place, game, rules = table.seats[seat], table.setup.game, table.turn_rules
    if table.state is None or "play" not in (view := table.state.view(seat)).actions:
        return []
    # In a team, the first play is the finder's, and whatever was added to it is the partner's.
    offer = table.offer
    grew = [play] if play and offer and len(play.cards) > len(offer.play.cards) else []
    found, tries = [play] if play else [], table.tries
    if offer and (place.partner or not grew):
        found, tries = [offer.play], offer.tries
    elif offer:
        tries = tries._replace(wrong=offer.tries.wrong + tries.wrong)
    kind: Kind = "steal" if table.state.contested else "turn"
    turns = [(place.learner, summarise(game, rules, view, kind, found, tries))]
    if place.partner and offer:
        known = game.coach.facts(offer.play)
        turns.append(
            (place.partner_learner, summarise(game, rules, view, "grow", grew, table.tries, known))
        )
    return turns
