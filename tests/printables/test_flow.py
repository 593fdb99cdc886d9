import pytest

from zeronine.core.phrase import say
from zeronine.printables.flow import beside, flow, picture, stack, text, together, with_next
from zeronine.printables.fonts import width_of
from zeronine.printables.orders import PrintSettings
from zeronine.printables.page import Box

ROOM = Box(50, 50, 200, 100)
WORDS = [f"word{number}" for number in range(200)]
LONG = " ".join(WORDS)


def flowed(block):
    return flow(block, lambda: (PrintSettings().page(say("Rules")), ROOM))


def words_on(page):
    return " ".join(mark.text for mark in page.marks).split()


def filler(height):
    return picture(height, lambda page, box: None)


@pytest.mark.parametrize(
    "block", [text(LONG), together(text(LONG)), beside((20, filler(30)), (0, text(LONG)))]
)
def test_a_long_text_goes_on_to_more_pages_whole_and_inside_their_room(block):
    pages = flowed(block)
    assert [word for page in pages for word in words_on(page)] == WORDS
    marks = [mark for page in pages for mark in page.marks]
    assert {mark.size for mark in marks} == {11}
    assert max(mark.y for mark in marks) <= ROOM.bottom
    assert max(mark.x + width_of(mark.text, mark.font, 11) for mark in marks) <= ROOM.right


def test_a_heading_is_never_the_last_thing_on_a_page():
    pages = flowed(stack(filler(80), with_next(text("Heading")), text("Body"), gap=2))
    assert [*map(words_on, pages)] == [[], ["Heading", "Body"]]


def test_what_is_to_stay_together_moves_to_the_next_page_as_one():
    pages = flowed(stack(filler(70), together(stack(text("a"), text("b"), text("c")))))
    assert [*map(words_on, pages)] == [[], ["a", "b", "c"]]


def test_a_gap_is_left_out_at_the_top_of_a_page():
    _, page = flowed(stack(filler(95), text("Next"), gap=30))
    assert page.marks[0].y < ROOM.y + 11
