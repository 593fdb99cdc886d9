"""The class against the bot: pupils send in plays for one shared hand, and one is played."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.directions import class_holder
from zeronine.classroom.lessons.live_lessons import LiveLessons
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.play import Play
from zeronine.core.state import View
from zeronine.core.typing_in import LONGEST_TEXT
from zeronine.core.verdict import Refusal
from zeronine.home.errors import ConflictError
from zeronine.home.live_tables import Room
from zeronine.store import answers, learners, practice, proposals, pupil_devices, work
from zeronine.store.proposals import Proposal
from zeronine.tables.commands import PAUSED, Command, handle, prompt_of
from zeronine.tables.table import Answer, Outcome, Table
from zeronine.tutor.comebacks import Revisit, comebacks_of
from zeronine.tutor.helping import explained
from zeronine.tutor.turns import Kind, Tries, summarise


class Suggestion(NamedTuple):
    play: Play | None  # None for "there is no play".
    pupils: int


def open_hand(table: Table) -> View | None:
    """The class's view, if it has a play to look for."""
    seat = table.held_by(class_holder(table.setup.lesson or ""))[0]
    if table.state is None or seat not in table.waiting:
        return None
    view = table.state.view(seat)
    return view if "play" in view.actions else None


async def send_in(
    live: LiveLessons, room: Room, pupils: Sequence[str], prompt: str, text: str | None
) -> Phrase:
    """Each sender is credited at once, whatever becomes of the hand.

    A wrong answer is explained to its sender alone, and never reaches the projector.
    """
    table, view = room.table, open_hand(room.table)
    if view is None or prompt != prompt_of(table):
        return say("The game has moved on. Take another look.")
    if table.paused:
        return PAUSED
    lesson_id, key = table.setup.lesson or "", _key(room)
    judged = None if text is None else view.judge(text)

    def keep(db: Connection) -> None:
        # Touching a pupil holds their row, so two answers of theirs cannot overwrite each other.
        now = live.clock.now()
        here = [pupil for pupil in pupils if learners.touch(db, pupil, now)]
        sent = proposals.at_prompt(db, lesson_id, key)
        for pupil in here:
            before = _taken_back(db, _turn(table, view, pupil, Proposal()), sent.get(pupil))
            made = _after(before, judged, (text or "")[: LONGEST_TEXT + 1])
            proposals.keep(db, lesson_id, key, pupil, made._replace(counted=True))
            _credit(db, _turn(table, view, pupil, made) | {"at": now}, again=before.counted)

    with suppress(ConflictError):  # The class has just been deleted.
        await live.store.write(keep)
    if isinstance(judged, Refusal):
        lesson = (await live.room(lesson_id)).lesson
        if any(map(lesson.coaches, pupils)):
            return explained(table.setup.game, view, text or "", judged).phrase
        return judged.phrase
    if judged is None:
        return say("Sent! You can still send a play if you spot one.")
    return say("That’s right, and it is sent! You can still send a bigger one.")


async def sent_in(live: LiveLessons, room: Room) -> dict[str, Proposal]:
    lesson_id, key = room.table.setup.lesson or "", _key(room)
    return await live.store.read(lambda db: proposals.at_prompt(db, lesson_id, key))


def suggestions(view: View, sent: Mapping[str, Proposal]) -> list[Suggestion]:
    """Plays of the same cards are one answer. Their order does not tell who sent them."""
    alike: dict[tuple[int, ...], list[Play | None]] = {}
    for proposal in sent.values():
        if proposal.sent:
            play = _play_of(view, proposal)
            alike.setdefault(play.cards if play else (), []).append(play)
    return [
        Suggestion(min(alike[cards], key=str), len(alike[cards]))
        for cards in sorted(alike, key=lambda cards: (-len(cards), cards))
    ]


async def play_for_class(live: LiveLessons, room: Room, command: Command) -> Answer:
    """Any answer that is not `counted` yet is credited in the same commit as the move."""
    if open_hand(room.table) is None:
        return await live.tables.submit(room.id, command)
    asked, sent = prompt_of(room.table), await sent_in(live, room)

    def decide(table: Table, now: float) -> Outcome:
        outcome, view = handle(table, command, now), open_hand(table)
        if view is None or prompt_of(table) != asked or outcome.table.moves == table.moves:
            return outcome
        owed = [(pupil, made) for pupil, made in sent.items() if not made.counted]
        return outcome._replace(turns=tuple(_turn(table, view, *each) for each in owed))

    return await live.tables.change(room.id, decide)


def _taken_back(db: Connection, blank: Json, sent: Proposal | None) -> Proposal:
    """Remove the pupil's turn for this hand, and give what was in it.

    The turn is trusted over what was `sent`, as the teacher may have moved it here, or away.
    """
    if sent and not sent.counted:
        return sent
    pupil, hand = blank["learner"], answers.hand_of(blank)
    same = [
        each
        for each in answers.in_lesson(db, pupil, blank["lesson"])
        if answers.hand_of(each.turn) == hand
    ]
    if same and not sent:  # Any of this visit's are for an earlier hand with the same cards.
        going_on = pupil_devices.visits_of(db, pupil).values()
        same = [each for each in same if each.visit_id not in going_on]
    if not same:
        return Proposal()
    work.discard(db, [same[-1].id])
    details = same[-1].turn["details"]
    play, wrong = next(iter(details["plays"]), None), (each["text"] for each in details["wrong"])
    return Proposal(bool(play or (sent and sent.sent)), play, tuple(wrong), counted=True)


def _credit(db: Connection, turn: Json, *, again: bool) -> None:
    """A pupil has one turn for a hand, however often they answer. Finding a play undoes a miss."""
    if again:
        for missed in comebacks_of([turn | {"found": 0}]):
            practice.move_comeback(db, missed.learner, Revisit(missed.key, 0, None))
    learners.add_turns(db, [turn], comebacks_of([turn]))


def _key(room: Room) -> str:
    return f"{room.id} {prompt_of(room.table)}"


def _after(before: Proposal, judged: Play | Refusal | None, text: str) -> Proposal:
    if isinstance(judged, Refusal):
        return before._replace(wrong=Tries(0, before.wrong).after_wrong(text).wrong)
    # A right answer is not taken back by saying that there is none.
    return before._replace(sent=True, play=str(judged) if judged else before.play)


def _play_of(view: View, proposal: Proposal) -> Play | None:
    play = view.judge(proposal.play) if proposal.play else None
    return None if isinstance(play, Refusal) else play


def _turn(table: Table, view: View, pupil: str, proposal: Proposal) -> Json:
    assert table.state is not None
    (game, rules, *_), play = table.setup, _play_of(view, proposal)
    kind: Kind = "steal" if table.state.contested else "turn"
    tries = Tries(0, proposal.wrong)  # A hint on the projector is the teacher's, not theirs.
    turn = summarise(game, rules, view, kind, [play] if play else [], tries)
    return {"learner": pupil, "lesson": table.setup.lesson, **turn}
