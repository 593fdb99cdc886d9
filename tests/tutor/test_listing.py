from functools import partial

import pytest

from tests.work import calls_in
from zeronine.games import GAMES
from zeronine.tutor.listing import PAGE, best_plays, every_play, next_group


def listing_of(name, position, **rules):
    game = GAMES[name]
    view = game.rulebook.view_of(game.rulebook.read_rules(rules), position)
    return best_plays(view, game.grader), view, game.grader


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


def test_every_play_is_grouped_by_size_with_the_simplest_first():
    _, view, grader = listing_of("get9", {"hand": [1, 2, 3, 4, 5, 6, 7, 10, 12], "dice": "+-"})
    groups = every_play(view, grader)
    assert [(group.size, group.more_after) for group in groups] == [(2, None), (3, None), (4, None)]
    assert sum(len(group.shown) for group in groups) == len(list(view.plays())) > 20
    assert groups[0].shown[-2:] == ("10 − 1 = 9", "12 − 3 = 9")


@pytest.mark.parametrize(
    ("name", "position", "rules"),
    [
        ("zero-sum", {"hand": [*range(-6, 0), *range(1, 7), 2, -3], "row": [1, -2, 3, 3]}, {}),
        ("get9", {"hand": [*range(13)] * 2, "dice": "??"}, {"level": "advanced"}),
        ("get9", {"hand": [1, 1, 2, 3, 4, 6, 7, 8, 9, 12], "dice": "??"}, {"join": True}),
    ],
)
def test_paging_reaches_each_play_once(name, position, rules):
    _, view, grader = listing_of(name, position, **rules)
    groups = every_play(view, grader)
    assert any(group.more_after for group in groups)
    for group in groups:  # The list grows as pages are followed.
        if group.more_after:
            groups.append(next_group(name, rules, position, group.more_after))
    reached = sorted((group.size, shown) for group in groups for shown in group.shown)
    assert reached == sorted((len(play.cards), play.to_json()["shown"]) for play in view.plays())


def test_among_millions_of_plays_each_size_is_shown_and_a_late_page_is_as_cheap_as_an_early_one():
    position = {"hand": [*range(-10, 0), *range(1, 11)] * 2, "row": [1, -2, 3, -4]}
    _, view, grader = listing_of("zero-sum", position)
    groups = every_play(view, grader)
    assert [group.size for group in groups] == [*range(2, 41)]
    assert sum(len(group.shown) for group in groups) <= 400
    late = "[+3] +1 +1 +2 +2 +3 +3 +4 +4 +5 +5 -1 -1 -2 -2 -3 -3 -4 -4 -6 -7"
    page = partial(next_group, "zero-sum", {}, position, late)
    assert page().size == 21
    assert 0 < len(page().shown) <= PAGE
    assert calls_in(page).total() < 100_000
