"""Games against a character, and what they add to her album."""

import pytest

from tests.clients import good_move
from tests.work import calls_in
from zeronine.games import GAMES
from zeronine.home import albums, live_tables
from zeronine.home.challenges import Challenge
from zeronine.home.choices import Choices
from zeronine.tables.animals import REGION_ANIMALS
from zeronine.tutor.trail.route import REGIONS, game_of
from zeronine.tutor.trail.standing import Standing

MEADOW = Challenge.closing(REGIONS["meadow"])
ZERO_SUM, GET9 = GAMES["zero-sum"], GAMES["get9"]


def begin(family, challenge=MEADOW, once=None):
    visitor = family.visitor
    return family.run(family.home.challenges.begin(visitor, visitor.learner, challenge, once))


def ordinary(family, game, *seats, **answers):
    choices = Choices.read(game, [*answers.items(), *(("seat", kind) for kind in seats)])
    return family.run(family.home.playing.begin(family.visitor, choices))


def table_of(family, table_id):
    return family.run(family.home.tables.room(table_id)).table


def finish(family, table_id, *, tries=True):
    while not (view := family.view(table_id))["over"]:
        if view["actions"]:
            move = good_move(view) if tries else {"action": view["actions"][-1]}
            family.move(table_id, move["action"], move.get("text"))
        else:
            family.clock.time += 1
            family.run(family.home.tables.make_due_moves(table_id))
    return table_id


def awards(family):
    return family.run(family.home.trail.standing(family.visitor.learner)).awards


def album(family):
    return family.run(family.home.albums.of(family.visitor, family.visitor.learner))


def test_each_region_seats_her_against_its_character_under_its_rules(family):
    assert tuple(region.character for region in REGIONS.values()) == REGION_ANIMALS
    ordinary(family, GET9, "fox", "hard", level="advanced", pace="slow", even="yes", coach="no")
    usual = dict(family.preferences.values)
    for region in REGIONS.values():
        table = table_of(family, begin(family, Challenge.closing(region)))
        seats = [(seat.animal, seat.bot) for seat in table.seats]
        assert seats == [("fox", None), (region.character, region.bot)]
        assert table.setup.rules == game_of(region).menu.chosen_rules(region.choices)
    options = table.setup.options
    assert (options.pace, options.even, options.coach) == ("slow", False, True)
    assert family.preferences.values == usual


def test_she_has_one_game_going_with_a_character_and_her_brother_another(family):
    hers = begin(family, once="a")
    assert begin(family, once="b") == hers
    family.tap("bear")
    assert begin(family, once="a") != hers


def test_a_loss_is_played_and_the_rematch_can_still_win(family):
    lost = finish(family, begin(family), tries=False)
    assert awards(family) == {"match:meadow": 1}
    again = family.run(family.home.playing.again(family.visitor, lost))
    assert begin(family) == again
    assert table_of(family, finish(family, again)).setup.origin == "trail"
    assert awards(family) == {"match:meadow": 2, "beat:snail": 1}


def test_the_ladder_has_her_usual_rules_until_the_trail_is_behind_her(family):
    plain = ordinary(family, GET9, "fox", "easy", level="intermediate")
    ladder = begin(family, Challenge.on_the_ladder(GET9, "easy", Standing({})))
    assert ladder != plain
    assert table_of(family, ladder).setup.rules == table_of(family, plain).setup.rules
    done = Standing({f"match:{key}": 2 for key in REGIONS})
    table = table_of(family, begin(family, Challenge.on_the_ladder(GET9, "expert", done)))
    assert (table.seats[1].animal, table.setup.rules.level) == ("dragon", "advanced")


@pytest.fixture
def earlier(family, monkeypatch):
    """Fox beat Mouse and then lost to Koala twice, in a release that had no awards."""
    with monkeypatch.context() as patch:
        patch.setattr(live_tables, "winnings", lambda table: ())
        for bot in ("easy", "medium", "medium"):
            table_id = ordinary(family, ZERO_SUM, "fox", bot, pace="instant")
            finish(family, table_id, tries=bot == "easy")
            family.clock.time += 1
    assert awards(family) == {}
    return family


def test_earlier_games_are_looked_at_once_and_count_for_who_played_them(earlier):
    assert calls_in(lambda: album(earlier))["_earned"] == 3
    assert calls_in(lambda: album(earlier))["finished"] == 0
    assert album(earlier).beaten == ["mouse"]
    earlier.tap("bear")
    assert album(earlier).beaten == []


def test_only_so_many_earlier_games_are_replayed(earlier, monkeypatch):
    monkeypatch.setattr(albums, "MOST_REPLAYED", 2)
    assert calls_in(lambda: album(earlier))["_earned"] == 2
