import pytest

from zeronine.games import GAMES
from zeronine.tutor.listing import every_play


def listing_of(name, position, **rules):
    game = GAMES[name]
    view = game.rulebook.view_of(game.rulebook.read_rules(rules), position)
    return every_play(view, game.grader), view, game.grader


@pytest.mark.parametrize(
    ("name", "position", "count"),
    [
        ("zero-sum", {"hand": [3], "row": [4]}, range(1)),
        ("zero-sum", {"hand": [8, -6, 3, 1], "row": [-2, 5, -4, 7]}, range(3, 4)),
        ("get9", {"hand": [2, 3, 4, 5, 6, 12], "dice": "??"}, range(10, 21)),
        ("get9", {"hand": [1, 2, 3, 4, 5, 6, 8, 12], "dice": "??"}, range(21, 100)),
        ("get9", {"hand": [*range(13)], "dice": "??"}, range(101, 400)),
    ],
)
def test_the_biggest_come_first_and_then_the_plain_and_easy(name, position, count):
    listing, view, grader = listing_of(name, position)
    every = list(view.plays())

    def rank(play):
        return -len(play.cards), grader.is_tricky(play), grader.difficulty(play)

    assert len(every) in count
    assert (listing.count, listing.more) == (min(len(every), 100), len(every) >= 100)
    assert [*map(rank, listing.plays)] == sorted(map(rank, every))[:20]


def test_millions_of_plays_are_not_all_looked_at():
    hand = [*range(-10, 0), *range(1, 11)] * 2
    listing, _, _ = listing_of("zero-sum", {"hand": hand, "row": [1, -2, 3, -4]})
    assert len(listing.plays) == 20
    assert listing.count == 100
    assert listing.more is True
    assert len(listing.plays[0].cards) == 40
