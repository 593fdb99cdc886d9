"""Stored answers are matched to a ticket's or check's questions by their cards."""

from pathlib import Path

from zeronine.classroom.reports.marks import QUIZZES
from zeronine.tutor.single import code_of

RELEASED = Path(__file__).with_name("questions.txt")


def questions():
    return [
        f"{step} {place} {code_of(*question.hand.single)}"
        for step, quiz in QUIZZES.items()
        for place, question in enumerate(quiz.questions)
    ]


def test_a_released_question_keeps_its_cards_and_its_place():
    """Add a new question's line to the file. Never change one: past marks would be lost."""
    assert sorted(questions()) == sorted(RELEASED.read_text("utf-8").splitlines())
